// The controls of the engine's options, for messages to name them and remedies to set them.

import type { Change } from "../engine/calls";
import type { Field } from "../state/draft";

/** A remedy is offered only if each of its options is here. */
export const LABELS = {
  mines: "Total mines",
  format: "Notation",
  rules: "Rules",
  trust_flags: "Trust flags",
  wrap: "Edges wrap",
  cropped: "Cropped edges",
  start: "First click",
  crop: "Part of the picture",
  directions: "Directions",
  column: "Column",
  encoding: "Encoding",
  keep_letters: "Keep accents only on",
  ignore_accents: "Ignore accents",
  level: "Level",
  width: "Width",
  height: "Height",
  pick: "Words per sheet",
  count: "Sheets",
  seed: "Seed",
  font: "Font for PDF",
};

export const labelOf = (option: string): string | undefined => Reflect.get(LABELS, option);

const setters = new WeakMap<Element, Field<never>["set"]>();

/** The properties that make an element the control of a field. */
export function controlOf({ name, set }: Pick<Field<never>, "name" | "set">) {
  return { name, ref: (control: Element | null) => void (control && setters.set(control, set)) };
}

/** Makes the changes, and leads to the first one's control. Of two with one name, the nearer counts. */
export function apply(changes: Change[], near: Element): void {
  for (const { option, value } of changes.toReversed()) {
    const named = `[name=${option}]`;
    const control = near.closest("section")?.querySelector(named) ?? document.querySelector(named);
    if (!(control instanceof HTMLElement)) continue;
    if (value !== null) setters.get(control)?.(value as never);
    control.closest("details")?.setAttribute("open", "");
    control.focus();
  }
}
