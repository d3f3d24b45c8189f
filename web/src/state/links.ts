// A link carries one form in its fragment, which browsers never send anywhere.

import { batch, effect } from "@preact/signals";
import { fromBase64, gunzip, gzip, toBase64Url } from "../bytes";
import { copy } from "../ui/files";
import { notify } from "../ui/notices";
import type { Draft } from "./draft";
import { asForm, checkVersion, fault, VERSION } from "./format";
import { board, forms, settings } from "./forms";

const FRAGMENT = /#v(\d+)\.(.*)$/;
const MOST_BYTES = 2 << 20;

export const isLink = (text: string): boolean => FRAGMENT.test(text.trim());

export async function copyLink(draft: Draft<object>): Promise<void> {
  const spoiler_free = draft === board && settings.value.spoiler_free;
  const json = JSON.stringify({ view: draft.name, spoiler_free, form: draft.value });
  const data = toBase64Url(await gzip(new TextEncoder().encode(json)));
  showWhileTrue(`#v${VERSION}.${data}`, draft);
  await copy(location.href, "The link", "It is in the address bar.");
}

export async function openLink(link: string): Promise<void> {
  try {
    const [fragment = "", version, data = ""] = FRAGMENT.exec(link.trim()) ?? [];
    checkVersion(Number(version));
    const json = new TextDecoder().decode(await gunzip(fromBase64(data), MOST_BYTES));
    const { view, spoiler_free, form } = JSON.parse(json);
    const draft: Draft<object> | undefined = forms.find(({ name }) => name === view);
    if (!draft) throw new TypeError("no such view");
    const linked = asForm(form, draft.blank);
    batch(() => {
      replace(draft, linked);
      settings.update(spoiler_free === true ? { view, spoiler_free } : { view });
    });
    showWhileTrue(fragment, draft);
  } catch (thrown) {
    notify(`This link ${fault(thrown)}, so it was not opened. Nothing has changed.`, "stay");
  }
}

function replace(draft: Draft<object>, linked: object): void {
  const own = draft.value;
  if (!draft.holds(linked) && !draft.holds(draft.example)) {
    notify(`The link has taken the place of your ${draft.name}.`, {
      label: "Bring mine back",
      act: () => draft.update(own),
    });
  }
  draft.update(linked);
}

let stopWatching: (() => void) | undefined;

/** Keeps the link in the address bar until it is out of date, or a reload would go back to it. */
function showWhileTrue(fragment: string, draft: Draft<object>): void {
  const linked = draft.value;
  stopWatching?.();
  history.replaceState(null, "", fragment);
  stopWatching = effect(() => {
    const isTrue = draft.value === linked && settings.value.view === draft.name;
    if (!isTrue && location.hash) history.replaceState(null, "", location.href.split("#")[0]);
  });
}

export function followLinks(): void {
  const follow = () => location.hash && openLink(location.hash);
  addEventListener("hashchange", follow);
  follow();
}
