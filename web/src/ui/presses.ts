// The second tap of a double tap must not land on whatever the first one put under the finger.

/** Two presses are a double tap if they are this close, in time and on the screen. */
export const DOUBLE_TAP = { ms: 400, pixels: 40 };

const PRESSABLE = "button, summary, [role=gridcell]";

let last: { control: Element; x: number; y: number; time: number } | undefined;
let isTouch = false;
/** Whether the press that is going on is a stray one. */
let isSpent = false;

function isStray({ target, clientX, clientY, timeStamp }: MouseEvent): boolean {
  if (!last || !(target instanceof Element)) return false;
  const isSoon = timeStamp - last.time < DOUBLE_TAP.ms;
  if (!isSoon || Math.hypot(clientX - last.x, clientY - last.y) > DOUBLE_TAP.pixels) return false;
  if (last.control.contains(target)) return last.control.matches(".once");
  const [wasOnGrid, isOnGrid] = [last.control, target].map((it) => !!it.closest("[role=grid]"));
  const hasMoved = !last.control.contains(document.elementFromPoint(last.x, last.y));
  // A mouse is quick enough to mean the button that has just come.
  return hasMoved && (isTouch || (isOnGrid === true && !wasOnGrid));
}

/** Counts the last press as made just now, since what it asked for has only now come. */
export function renewLastPress(): void {
  if (last) last.time = performance.now();
}

export function ignoreStrayPresses(): void {
  const judge = (event: MouseEvent) => {
    // Keys and scripts click too, at no place.
    if (event.type === "click" && event.detail === 0) return;
    if (event.type === "pointerdown") {
      [isSpent, isTouch] = [false, (event as PointerEvent).pointerType !== "mouse"];
    }
    isSpent ||= isStray(event);
    if (isSpent) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      const control = (event.target as Element).closest(PRESSABLE);
      const [x, y] = [event.clientX, event.clientY];
      last = control ? { control, x, y, time: event.timeStamp } : undefined;
    }
    if (event.type === "click") isSpent = false;
  };
  for (const type of ["pointerdown", "mousedown", "contextmenu", "click"] as const) {
    addEventListener(type, judge, { capture: true });
  }
  addEventListener("keydown", () => (last = undefined));
}
