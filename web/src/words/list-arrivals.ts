// How the list of a worksheet comes to the page: typed, pasted, dropped or opened.

import type { Recognised } from "../engine/calls";
import { worksheet } from "../state/forms";
import { changes } from "../state/kind";
import { announce } from "../state/replacing";
import { type Edit, hasLines } from "../ui/box";
import { notify } from "../ui/notices";
import type { Receiver } from "../ui/receiver";
import { type Boxes, joined, nameOf, opening, read, recognise } from "./opening";
import { receive as solve } from "./puzzle-arrivals";

export const receiver: Receiver = { file: receive, text: (text) => receive(new Blob([text])) };

function receive(file: Blob): void {
  opening.queue(async (signal) => {
    const seen = await recognise(file, {}, signal);
    if (isPuzzle(seen)) return takePuzzle(file, seen);
    await takeList(file, signal);
    if (seen.holds === "grid") offerToSolve(file);
  });
}

const isPuzzle = (seen: Recognised): boolean => seen.holds === "grid" && seen.own_words.length > 0;

async function takeList(file: Blob, signal: AbortSignal): Promise<void> {
  const before = worksheet.value;
  const boxes = await read(file, { as_typed: worksheet.next.as_typed }, signal);
  const work = worksheet.start({ ...changes(before, worksheet.value), ...boxes });
  const instead = [{ label: "Add it instead", act: () => add(boxes) }];
  announce({ by: nameOf(file, "list"), draft: worksheet, work, instead });
}

function offerToSolve(file: Blob): void {
  const act = () => solve(file);
  notify("This looks like a grid, and not like words to hide.", {
    offers: [{ label: "Solve it", act }],
  });
}

function add({ words, entries }: Boxes): void {
  const own = worksheet.value;
  worksheet.update({ words: joined(own.words, words), entries: [...own.entries, ...entries] });
}

/** The rows of a grid are no words to hide. */
function takePuzzle(file: Blob, { own_words: entries, title }: Recognised): void {
  const work = worksheet.start({
    words: joined(...entries),
    entries,
    title: worksheet.next.title || (title ?? ""),
  });
  const instead = [
    { label: "Solve it instead", act: () => solve(file) },
    { label: "It is all words", act: () => opening.queue((signal) => takeList(file, signal)) },
  ];
  announce({ by: "The list of that puzzle", draft: worksheet, work, instead });
  if (!work) notify("Only the list of that puzzle is taken.", { offers: instead });
}

export function editList({ text, pasted = "", isOver }: Edit): void {
  const before = worksheet.value;
  const isNew = pasted && (isOver || before.words === worksheet.kind.example.words);
  if (isNew) {
    const work = worksheet.start({ words: isOver ? text : pasted });
    announce({ by: "The pasted list", draft: worksheet, work });
  } else if (isOver) worksheet.typeOver("words", text);
  else if (hasLines(pasted)) worksheet.update({ words: text });
  else worksheet.field("words").set(text);
  if (!hasLines(pasted)) return;

  const [after, file] = [worksheet.value, new Blob([pasted])];
  opening.queue(async (signal) => {
    const seen = await recognise(file, {}, signal);
    if (seen.holds !== "grid" || worksheet.value !== after) return;
    if (!isPuzzle(seen)) return offerToSolve(file);
    if (after !== before) worksheet.retract();
    takePuzzle(file, seen);
  });
}
