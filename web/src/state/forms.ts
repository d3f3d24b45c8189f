// Everything that is saved, and that a link can carry. The names are part of those formats.

import mask from "../../../examples/mask.txt";
import position from "../../../examples/position.txt";
import puzzleText from "../../../examples/puzzle.txt";
import words from "../../../examples/words.txt";
import { Draft } from "./draft";

const paper = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";

const blankBoard = BLANKS.board;
const blankPuzzle = { ...BLANKS.puzzle, paper };
const blankWorksheet = { ...BLANKS.worksheet, shape: "rectangle", paper, key: true, seed: "1" };

export const board = new Draft("board", blankBoard, { ...blankBoard, text: position });
export const game = new Draft("game", blankBoard);
export const puzzle = new Draft("puzzle", blankPuzzle, { ...blankPuzzle, puzzle: puzzleText });
export const worksheet = new Draft("worksheet", blankWorksheet, { ...blankWorksheet, words, mask });

export const settings = new Draft("settings", {
  /** The name of the form that is shown. */
  view: "board",
  theme: "",
  spoiler_free: false,
});

const beginner = { width: "9", height: "9", mines: "10" };
export const blankSize = new Draft("size", { ...BLANKS.size, ...beginner });
export const deal = new Draft("deal", { ...BLANKS.deal, ...beginner });

export const forms = [board, game, puzzle, worksheet];

/** Short enough to copy, as the command's are. */
export const drawSeed = (): string => String(Math.floor(Math.random() * 1e9));
