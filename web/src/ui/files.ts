// Files and the clipboard, in and out.

import type { Bytes } from "../bytes";
import { Refusal } from "../engine/calls";
import { notify } from "./notices";

const MOST_MEBIBYTES = 96;

export async function bytesOf(file: Blob): Promise<Bytes> {
  if (file.size > MOST_MEBIBYTES << 20) {
    throw new Refusal({ message: `the file is larger than the limit of ${MOST_MEBIBYTES} MiB` });
  }
  return new Uint8Array(await file.arrayBuffer());
}

export function download(name: string, type: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** WebKit allows a write only during the click, so it starts before the text is ready. */
async function writeToClipboard(text: Promise<string>): Promise<void> {
  // Firefox has it from version 127.
  if (!globalThis.ClipboardItem) return navigator.clipboard.writeText(await text);
  const blob = text.then((it) => new Blob([it], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

/** A text that cannot be made is the caller's to report. */
export async function copy(text: Promise<string>, what: string, otherwise: string): Promise<void> {
  try {
    await writeToClipboard(text);
    notify(`${what} is copied.`);
  } catch {
    await text;
    notify(`The browser does not allow copying here. ${otherwise}`, { stays: true });
  }
}
