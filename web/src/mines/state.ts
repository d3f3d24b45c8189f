// What the Minesweeper view shows, and how that follows from the board.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { ask, type Board, type Depth, type Show, type View, type Walk } from "../engine/calls";
import { Job } from "../engine/job";
import { board, game, settings } from "../state/forms";

export type Cell = [row: number, column: number];

/** An analysis that takes longer than this shows what it has so far. */
const IMPATIENCE_MS = 150;
const FULL_HINT = { show: "why" } as const;

export const isPlaying = computed(() => settings.value.view === "game");
export const draft = computed(() => (isPlaying.value ? game : board));
/** It is blank while another view is shown, so that no work is spent on it. */
const shownBoard = computed(() =>
  settings.value.view === draft.value.name ? draft.value.value : board.blank,
);

/** Every game starts without spoilers, whatever the setting for other boards. */
export const isPeeking = signal(false);
export const isSpoilerFree = computed(() =>
  isPlaying.value ? !isPeeking.value : settings.value.spoiler_free,
);

export const cursor = signal<Cell>([0, 0]);
/** What the user wants to know: a cell's reasons, or so much of a hint. */
export const question = signal<{ cell: Cell } | { show: Show }>();
export const stepNumber = signal(0);

export const analysis = new Job<View>("Analysing");
export const walk = new Job<Walk>("Looking for a move");

function analyse(board: Board, quicker: Depth[], depth: Depth): void {
  analysis.run((signal, show) => {
    const meanwhile = async () => {
      for (const depth of quicker) show(await ask("view", { board, depth }, signal));
    };
    // The full analysis meets the same failures, and reports them.
    const impatience = setTimeout(() => meanwhile().catch(() => {}), IMPATIENCE_MS);
    return ask("view", { board, depth }, signal).finally(() => clearTimeout(impatience));
  });
}

effect(() => {
  const [board, hidesAnswer] = [shownBoard.value, isSpoilerFree.value];
  untracked(() => {
    question.value = undefined;
    if (!board.text.trim()) analysis.clear();
    else if (hidesAnswer) analyse(board, ["tiles"], "conflicts");
    else analyse(board, ["tiles", "verdicts"], "chances");
  });
});

/** Whether there is a position in which a next move makes sense. */
export const isOpenToQuestions = computed(() => {
  const view = analysis.result.value;
  const isOver = view?.progress === "won" || view?.progress === "lost";
  return !!view && !analysis.failure.value && !isOver && view.summary?.status !== "impossible";
});

// With spoilers, the best move is given unasked, but only after the board is drawn.
const wanted = computed(() => {
  if (!isOpenToQuestions.value) return undefined;
  return question.value ?? (!isSpoilerFree.value && analysis.isFresh ? FULL_HINT : undefined);
});

effect(() => {
  const [board, asked] = [shownBoard.value, wanted.value];
  batch(() => {
    walk.clear();
    stepNumber.value = 0;
    if (!asked) return;
    walk.run((signal) =>
      "cell" in asked
        ? ask("explain", { board, ...asked }, signal)
        : ask("hint", { board, ...asked }, signal),
    );
  });
});
