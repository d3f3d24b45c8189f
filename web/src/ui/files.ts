// Files and the clipboard, in and out.

import { useEffect } from "preact/hooks";
import type { Bytes } from "../bytes";
import { Refusal } from "../engine/calls";
import { notify } from "./notices";

const MOST_MEBIBYTES = 96;

export async function bytesOf(file: File): Promise<Bytes> {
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
    notify(`The browser does not allow copying here. ${otherwise}`, "stay");
  }
}

export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches("textarea, input[type=text]");

export interface Receiver {
  file(file: File): void;
  text(text: string): void;
  /** Whether text that is pasted into the view's main box replaces what is there. */
  replaces(text: string): boolean;
}

/** Hands over what is pasted or dropped anywhere on the page. */
export function useReceiver(receiver: Receiver): void {
  useEffect(() => {
    const receive = (event: Event, data: DataTransfer | null) => {
      const text = data?.getData("text/plain") ?? "";
      // A spreadsheet offers its cells as a picture too.
      const file = text && data?.types.includes("text/html") ? undefined : data?.files[0];
      const isInMainBox = event.target instanceof Element && event.target.matches(".main-box");
      const isForPage = isInMainBox
        ? event.type === "drop" || receiver.replaces(text)
        : !isTextField(event.target);
      if (file) receiver.file(file);
      else if (text && isForPage) receiver.text(text);
      else return;
      event.preventDefault();
    };
    const controller = new AbortController();
    addEventListener("paste", (event) => receive(event, event.clipboardData), controller);
    addEventListener("drop", (event) => receive(event, event.dataTransfer), controller);
    addEventListener("dragover", (event) => event.preventDefault(), controller);
    return () => controller.abort();
  }, [receiver]);
}
