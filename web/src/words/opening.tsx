// Opens a file into the text boxes, and tells how that went.

import { signal } from "@preact/signals";
import { ask, type Contents, type Texts } from "../engine/calls";
import { Job } from "../engine/job";
import { bytesOf } from "../ui/files";
import { Sentences, Trouble } from "../ui/messages";

type Boxes = Partial<Omit<Texts, "notes">>;

export const opening = new Job<void>("Reading the file");
const opened = signal<Texts>();

export function openFile(file: File, contents: Contents, take: (boxes: Boxes) => void): void {
  opening.run(async (signal) => {
    const texts = await ask("open_words", contents, signal, await bytesOf(file));
    const { puzzle, words } = texts;
    opened.value = texts;
    take(contents === "list" ? { words } : { puzzle, words });
  });
}

/** The reader's notes stay for as long as the boxes hold what it read. */
export function OpeningMessages({ boxes: { puzzle = "", words } }: { boxes: Boxes }) {
  const last = opened.value;
  const notes = last?.puzzle === puzzle && last.words === words ? last.notes : [];
  return (
    <>
      <Trouble job={opening} />
      <div class="stack" role="status">
        <Sentences class="note" texts={notes} />
      </div>
    </>
  );
}
