// Tells a tap on a cell from a long press, and from the second half of a double tap.

import { DOUBLE_TAP } from "../ui/presses";
import { nameOf } from "./cell";
import type { Cell } from "./state";

const LONG_PRESS_MS = 450;
/** A finger that moves less than this has stayed where it was. */
const SLIP_PIXELS = 12;
/** A second tap this near the first is on the same spot, even if a cell's border runs between. */
const SPOT_PIXELS = 26;

export function cellOf({ target }: Event): Cell | undefined {
  const place = (target as Element).closest<HTMLElement>("[data-place]")?.dataset.place;
  return place?.split(",").map(Number) as Cell | undefined;
}

const distance = (one: MouseEvent, other: MouseEvent): number =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

interface Meanings {
  /** `isRepeat` says that it came right after a tap at the same place. */
  tap(cell: Cell, isRepeat: boolean): void;
  /** A long press or a right click. */
  hold(cell: Cell): void;
}

/** Not every browser sends `contextmenu` for a long press, so it is timed here. */
export class Gestures {
  #press: { down: PointerEvent; cell: Cell; timer: number } | undefined;
  /** Whether the press has had its effect, so that what else it sends means nothing. */
  #isSpent = false;
  #isTouch = false;
  #lastTap: { event: MouseEvent; name: string } | undefined;

  constructor(public meanings: Meanings) {}

  readonly handlers = {
    onPointerDown: (down: PointerEvent) => {
      this.#letGo();
      [this.#isSpent, this.#isTouch] = [false, down.pointerType !== "mouse"];
      const cell = cellOf(down);
      if (!cell || !this.#isTouch || !down.isPrimary) return;
      this.#press = { down, cell, timer: setTimeout(() => this.#hold(cell), LONG_PRESS_MS) };
    },
    onPointerMove: (event: PointerEvent) => {
      if (!this.#press || distance(event, this.#press.down) < SLIP_PIXELS) return;
      this.#letGo();
      this.#isSpent = true;
    },
    onPointerUp: ({ timeStamp }: PointerEvent) => {
      // On a busy page the timer is late.
      const press = this.#press;
      if (press && timeStamp - press.down.timeStamp >= LONG_PRESS_MS) this.#hold(press.cell);
      this.#letGo();
    },
    onPointerCancel: () => this.#letGo(),
    onContextMenu: (event: MouseEvent) => {
      event.preventDefault();
      const cell = cellOf(event);
      if (cell && !(this.#isTouch && this.#isSpent)) this.#hold(cell);
    },
    onClick: (event: MouseEvent) => {
      const [cell, isSpent] = [cellOf(event), this.#isSpent && event.detail > 0];
      if (cell && !isSpent) this.meanings.tap(cell, this.#isRepeat(event, nameOf(cell)));
    },
  };

  #isRepeat(event: MouseEvent, name: string): boolean {
    const last = this.#lastTap;
    this.#lastTap = { event, name };
    if (!last || event.timeStamp - last.event.timeStamp > DOUBLE_TAP.ms) return false;
    return last.name === name || (this.#isTouch && distance(event, last.event) < SPOT_PIXELS);
  }

  #hold(cell: Cell): void {
    this.#letGo();
    this.#isSpent = true;
    this.meanings.hold(cell);
  }

  #letGo(): void {
    clearTimeout(this.#press?.timer);
    this.#press = undefined;
  }
}
