// Which cell of a game should be in sight.

import type { View } from "../engine/calls";
import { cellAt } from "./cell";
import type { Cell } from "./state";

/** The mine that lost the game. */
export function hitOf(view: View): Cell | undefined {
  if (view.progress !== "lost") return undefined;
  const at = view.cells.findIndex((look) => view.looks[look]?.alert === "hit");
  return at < 0 ? undefined : cellAt(view, at);
}

/** Of the open cells beside a hidden one, that which is nearest to the middle of them all. */
export function frontOf(view: View): Cell | undefined {
  const faceAt = (at: number) => view.looks[view.cells[at] ?? -1]?.face;
  const isAtFront = (at: number) => {
    const column = at % view.width;
    const beside = [column > 0 ? at - 1 : -1, column + 1 < view.width ? at + 1 : -1];
    const around = [...beside, at - view.width, at + view.width];
    return faceAt(at) === "open" && around.some((other) => faceAt(other) === "hidden");
  };
  const front = [...view.cells.keys()].filter(isAtFront).map((at) => cellAt(view, at));
  const mean = (axis: 0 | 1) => front.reduce((sum, cell) => sum + cell[axis], 0) / front.length;
  const middle = [mean(0), mean(1)] as const;
  const distance = ([row, column]: Cell) => Math.hypot(row - middle[0], column - middle[1]);
  return front.sort((one, other) => distance(one) - distance(other))[0];
}
