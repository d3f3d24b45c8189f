// What the user can do to a board or a game. The engine does it; this only keeps the results.

import { batch, signal } from "@preact/signals";
import { ask, type Board, type Content, type Opened } from "../engine/calls";
import { failureOf, Job } from "../engine/job";
import { blankSize, board, deal, drawSeed, game, settings } from "../state/forms";
import { bytesOf, copy } from "../ui/files";
import { notify } from "../ui/notices";
import type { Receiver } from "../ui/receiver";
import { type Cell, cursor, draft, isPeeking, isPlaying } from "./state";

export const opening = new Job<void>("Reading the board");
export const dealing = new Job<void>("Making a board");

/** The last picture that was opened, and what was read from it. It is not saved. */
export const picture = signal<{ file: File; opened?: Opened }>();
export const crop = signal("");
/** Counts the times that the grid should take the focus. */
export const focusRequests = signal(0);

/** Whether the user has yet to touch the grid since a board came. Until then it may scroll by itself. */
export const isUntouched = signal(true);
/** Counts the boards that were pasted, dropped or opened. */
export const arrivals = signal(0);

export function showBoard(fields: Partial<Board>): void {
  batch(() => {
    board.update(fields);
    settings.update({ view: "board" });
    isUntouched.value = true;
    opening.clear();
    dealing.clear();
  });
}

/** What belongs to one text, and would mislead if it were left on the next. */
const OF_ONE_TEXT = { format: "", start: "", origin: null };

export function typeText(text: string): void {
  const before = draft.value.value.text;
  if (isPlaying.value || !isSmallChange(before, text)) showBoard({ ...OF_ONE_TEXT, text });
  else board.field("text").set(text);
  opening.clear();
}

/** Whether most of the text has stayed, at its start and its end. */
function isSmallChange(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return 2 * (start + end) > before.length;
}

function receive(fields: Partial<Board>): void {
  showBoard(fields);
  arrivals.value++;
}

export function openFile(file: File, part = ""): void {
  picture.value = file.type.startsWith("image/") ? { file } : undefined;
  crop.value = part;
  opening.run(async (signal) => {
    const input = { ...board.value, crop: part };
    const opened = await ask("open_board", input, signal, await bytesOf(file));
    picture.value = opened.region ? { file, opened } : undefined;
    receive(opened.board);
  });
}

export const receiver: Receiver = {
  file: openFile,
  text: (text) => receive({ ...OF_ONE_TEXT, text }),
  replaces: () => isPlaying.value || board.value.text === board.example.text,
};

export function startBlank(): void {
  opening.run(async (signal) => {
    showBoard(await ask("blank_board", blankSize.value, signal));
    goTo([0, 0]);
  });
}

export function startNewGame(): void {
  const input = { ...deal.value, seed: deal.value.seed.trim() || drawSeed() };
  dealing.run(async (signal) => showGame(await ask("new_game", input, signal)));
}

/** Plays the game again, or the board whose text holds its mines. */
export function startFromFirstClick(): void {
  dealing.run(async (signal) => showGame(await ask("start_game", draft.value.value, signal)));
}

function showGame(dealt: Board): void {
  batch(() => {
    game.update(dealt);
    isPeeking.value = false;
    settings.update({ view: "game" });
    // A seed that stayed would deal the same game next time.
    deal.update({ seed: "" });
    goTo([0, 0]);
  });
}

export function goTo(cell: Cell): void {
  cursor.value = cell;
  focusRequests.value++;
}

export function edit(cell: Cell, to: Content): void {
  inTurn((board) => ask("edit", { board, cell, to }));
}

export function play(cell: Cell, flag: boolean): void {
  inTurn((board) => ask("play", { board, cell, flag }));
}

let turn = Promise.resolve();

/** Each change waits for the one before, so that quick keys all count. */
function inTurn(change: (board: Board) => Promise<Board>): void {
  const target = draft.value;
  turn = turn
    .then(async () => {
      const before = target.value;
      const after = await change(before);
      if (target.value === before) target.update(after);
    })
    .catch(complain);
}

export function copyText(): void {
  ask("board_text", draft.value.value)
    .then((text) => copy(text, "The board", "Its text is in the box."))
    .catch(complain);
}

function complain(thrown: unknown): void {
  notify(`That cannot be done: ${failureOf(thrown).message}.`);
}
