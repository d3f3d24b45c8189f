// Each entry of the browser's history names the works of its time, for Back and Forward to lead to.

import { batch, computed, effect, signal } from "@preact/signals";
import type { Draft } from "./draft";
import { drafts, settings, shown } from "./forms";

const link = signal<{ fragment: string; form: object }>();

/** Keeps a link in the address bar until what is shown changes. */
export function showLink(fragment: string): void {
  link.value = { fragment, form: shown.value.value };
}

const fragment = computed(() =>
  link.value?.form === shown.value.value ? link.value.fragment : "",
);

/** Returns whether the work that the entry shows is still to be had. */
function returnToEntry(): boolean {
  const { view, works = {} } = history.state ?? {};
  const isBack = (draft: Draft<object>) =>
    draft.name in works &&
    (draft.work.id.value === works[draft.name] || draft.resume(String(works[draft.name])));
  return batch(() => {
    const isThere = drafts.filter(isBack).some(({ name }) => name === view);
    if (isThere) settings.update({ view });
    return isThere;
  });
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
  const works = Object.fromEntries(drafts.map(({ name, work }) => [name, work.id.value]));
  const entry = { view: shown.value.name, works };
  history.replaceState(entry, "", location.href.split("#")[0] + fragment.value);
}
