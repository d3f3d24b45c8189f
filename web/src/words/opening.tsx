// Opens a file into the text boxes, and tells how that went.

import { signal } from "@preact/signals";
import { ask, type Contents, type Texts } from "../engine/calls";
import { Job } from "../engine/job";
import type { Field } from "../state/draft";
import { bytesOf } from "../ui/files";
import { Sentences, Trouble } from "../ui/messages";

type Boxes = { puzzle?: string; words: string };

export const opening = new Job<void>("Reading the file");
const opened = signal<Texts & { file: File }>();
/** The column that was asked of that file. */
const column = signal("");

export function openFile(file: File, contents: Contents, take: (boxes: Boxes) => void): void {
  column.value = contents === "puzzle" ? "" : contents.list.column;
  opening.run(async (signal) => {
    const texts = await ask("open_words", contents, signal, await bytesOf(file));
    const { puzzle, words } = texts;
    opened.value = { ...texts, file };
    take(contents === "puzzle" ? { puzzle, words } : { words });
  });
}

/** The file that the boxes were filled from, unless they have changed since. */
function sourceOf({ puzzle = "", words }: Boxes) {
  const last = opened.value;
  return last?.puzzle === puzzle && last.words === words ? last : undefined;
}

/** The box holds only one column of a spreadsheet, so another is had by reading the file again. */
export function columnOfFile(
  boxes: Boxes,
  reopen: (file: File, column: string) => void,
): Field<string> | undefined {
  const source = sourceOf(boxes);
  if (!source?.is_rewritten) return undefined;
  return { name: "column", value: column.value, set: (name) => reopen(source.file, name) };
}

export function OpeningMessages({ boxes }: { boxes: Boxes }) {
  const notes = sourceOf(boxes)?.notes ?? [];
  return (
    <>
      <Trouble job={opening} />
      <div class="stack" role="status">
        <Sentences class="note" texts={notes} />
      </div>
    </>
  );
}
