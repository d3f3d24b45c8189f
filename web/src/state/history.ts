// Each entry of the browser's history names a work, so that Back and Forward lead to it.

import { computed, effect, signal } from "@preact/signals";
import { draftNamed, shown } from "./forms";
import { bringBack } from "./replacing";

const link = signal<{ fragment: string; form: object }>();

/** Keeps a link in the address bar until what is shown changes. */
export function showLink(fragment: string): void {
  link.value = { fragment, form: shown.value.value };
}

const fragment = computed(() =>
  link.value?.form === shown.value.value ? link.value.fragment : "",
);

/** Returns whether the entry names a work that is still to be had. */
function returnToEntry(): boolean {
  const { view, id } = history.state ?? {};
  const draft = draftNamed(view);
  if (!draft) return false;
  const isShown = draft === shown.value && draft.work.id.value === id;
  return isShown || bringBack(draft, String(id));
}

export async function followHistory(open: (link: string) => Promise<void>): Promise<void> {
  const follow = async () => {
    const linked = location.hash;
    if (!returnToEntry() && linked) await open(linked);
    else if (linked) showLink(linked);
    mark();
  };
  addEventListener("popstate", follow);
  await follow();
  effect(mark);
}

function mark(): void {
  const entry = { view: shown.value.name, id: shown.value.work.id.value };
  history.replaceState(entry, "", location.href.split("#")[0] + fragment.value);
}
