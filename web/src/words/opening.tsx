// Opens a file into the text boxes, and tells how that went.

import { signal } from "@preact/signals";
import { ask, type Blanks, type Texts } from "../engine/calls";
import { Job } from "../engine/job";
import type { Field } from "../state/draft";
import { LABELS } from "../ui/controls";
import { TextField } from "../ui/fields";
import { bytesOf } from "../ui/files";
import { Sentences, Trouble } from "../ui/messages";

type Boxes = { puzzle?: string; words: string; entries: string[]; as_typed: boolean };
type Opening = Blanks["opening"];

export const opening = new Job<void>("Reading the file");
const opened = signal<Texts & { reopen(how: Opening): void }>();
/** What was last asked of that file. */
const asked = signal(BLANKS.opening);

export function openFile(file: File, how: Partial<Opening>, take: (boxes: Boxes) => void): void {
  const input = { ...BLANKS.opening, ...how };
  asked.value = input;
  opening.run(async (signal) => {
    const texts = await ask("open_words", input, signal, await bytesOf(file));
    const { puzzle, words, entries } = texts;
    opened.value = { ...texts, reopen: (how) => openFile(file, how, take) };
    take({ words, entries, as_typed: input.as_typed, ...(input.is_puzzle && { puzzle }) });
  });
}

/** The file that the boxes were filled from, unless they have changed since. */
function sourceOf({ puzzle = "", words }: Boxes) {
  const last = opened.value;
  return last?.puzzle === puzzle && last.words === words ? last : undefined;
}

/** The boxes hold only one reading of a file, so another is had by reading it again. */
export function fieldOfFile<Name extends "column" | "as_typed" | "encoding">(
  boxes: Boxes,
  name: Name,
): Field<Opening[Name]> | undefined {
  const source = sourceOf(boxes);
  if (!source?.is_rewritten) return undefined;
  const set = (value: Opening[Name]) => source.reopen({ ...asked.value, [name]: value });
  return { name, value: asked.value[name], set };
}

export function OpeningMessages({ boxes }: { boxes: Boxes }) {
  const notes = sourceOf(boxes)?.notes ?? [];
  const changes = notes.flatMap((note) => note.remedies).flatMap((remedy) => remedy.changes);
  const isInDoubt = asked.value.encoding || changes.some(({ option }) => option === "encoding");
  const encoding = isInDoubt && fieldOfFile(boxes, "encoding");
  return (
    <>
      <Trouble job={opening} />
      <div class="stack" role="status">
        <Sentences class="note" texts={notes} />
      </div>
      {encoding && <TextField label={LABELS.encoding} field={encoding} placeholder="guessed" />}
    </>
  );
}
