// What a hint or an explanation adds to the cells.

import { computed } from "@preact/signals";
import type { NamedLook, Verdict } from "../engine/calls";
import { type Cell, isAsked, question, stepNumber, walk } from "./state";

export interface Mark {
  role?: "clue" | "result" | "earlier" | "example";
  verdict?: Verdict;
  /** A move gets a star, and a cell that was only asked about does not. */
  pointer?: "guess" | "move" | "asked";
}

export const overlay = computed(() => {
  /** By row, and then by column. */
  const marks = new Map<number, Map<number, Mark>>();
  const add = (cells: Cell[], mark: Mark) => {
    for (const [row, column] of cells) {
      const ofRow = marks.get(row) ?? new Map<number, Mark>();
      marks.set(row, ofRow.set(column, { ...ofRow.get(column), ...mark }));
    }
  };
  const shown = walk.result.value;
  // A hint that nobody asked for only points at its cell.
  const steps = (isAsked.value && shown?.steps) || [];
  const step = steps[stepNumber.value];
  for (const earlier of shown?.is_proof ? steps.slice(0, stepNumber.value) : []) {
    add(earlier.mines, { role: "earlier", verdict: "mine" });
    add(earlier.safe, { role: "earlier", verdict: "safe" });
  }
  const clues = step?.clues ?? (question.value && shown?.look_at) ?? [];
  add(clues, { role: "clue" });
  const role = shown?.is_proof ? "result" : "example";
  add(step?.mines ?? [], { role, verdict: "mine" });
  add(step?.safe ?? [], { role, verdict: "safe" });
  const cell: Cell | undefined = shown?.cell ?? undefined;
  const isMove = !(question.value && "cell" in question.value);
  if (cell) add([cell], { pointer: isMove ? (shown?.is_guess ? "guess" : "move") : "asked" });
  return {
    marks,
    move: isMove ? cell : undefined,
    /** The cell that an answer to a question needs in sight. */
    focus: question.value && (clues[0] ?? cell),
    /** A lost game keeps its mines in sight. */
    isProving: !!question.value && !!step && !!shown?.is_proof,
    isExample: !!step && !shown?.is_proof,
  };
});

/** A proof shows only what it has reached. */
export function overlaid(look: NamedLook, mark: Mark | undefined, isProving: boolean): NamedLook {
  if (!mark?.verdict && !isProving) return look;
  return { ...look, verdict: mark?.verdict ?? null, chance: null, heat: null };
}
