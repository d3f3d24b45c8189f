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

export async function copy(text: string, what: string, otherwise: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(`${what} is copied.`);
  } catch {
    notify(`The browser does not allow copying here. ${otherwise}`, { stays: true });
  }
}
