// Says what has taken the place of a work, and offers the way back.

import { batch, effect } from "@preact/signals";
import { notify, type Offer } from "../ui/notices";
import type { Draft } from "./draft";
import { settings, shown } from "./forms";
import type { Work } from "./keeper";

/** After that, the work is still under Recent. */
const OFFERED_MS = 15_000;

/** Shows a work again. Returns whether it is still to be had. */
export function bringBack(draft: Draft<object>, id: string): boolean {
  return batch(() => {
    const isBack = draft.resume(id);
    if (isBack) settings.update({ view: draft.name });
    return isBack;
  });
}

interface Replacement {
  /** What has come, to begin a sentence. */
  by: string;
  draft: Draft<object>;
  work: Work | undefined;
  /** What of the work was replaced, if not all. */
  part?: string;
  /** What else may have been meant. It is done with the old work back in place. */
  instead?: Offer[];
  /** What else has to come back with it. */
  restore?(): void;
}

let withdraw = (): void => {};

export function announce({
  by,
  draft,
  work,
  part = draft.name,
  instead = [],
  restore,
}: Replacement): void {
  withdraw();
  if (!work) return;
  const undoing = (label: string, then?: () => void) => ({
    label,
    act: () => bringBack(draft, work.id.value) && then?.(),
  });
  const offers = [
    undoing("Bring mine back", restore),
    ...instead.map(({ label, act }) => undoing(label, act)),
  ];
  const dismiss = notify(`${by} has taken the place of your ${part}.`, { offers, ms: OFFERED_MS });
  const come = shown.value.value;
  withdraw = effect(() => {
    if (shown.value.value !== come) dismiss();
    return dismiss;
  });
}
