import { useEffect } from "preact/hooks";
import { followLink, isLink } from "../state/links";

export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches(":is(textarea, input[type=text]):read-write");

export const isMainBox = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches(".main-box");

export interface Receiver {
  file(file: File): void;
  text(text: string): void;
}

/** Hands over files, and the text that is pasted or dropped outside any field. */
export function useReceiver(receiver: Receiver): void {
  useEffect(() => {
    let isFromPage = false;
    const receive = (event: Event, data: DataTransfer | null, isForField: boolean) => {
      const text = data?.getData("text/plain") ?? "";
      // A spreadsheet offers its cells as a picture too.
      const files = text && data?.types.includes("text/html") ? [] : [...(data?.files ?? [])];
      if (files.length > 0) for (const file of files) receiver.file(file);
      else if (isLink(text)) followLink(text);
      else if (text.trim() && !isForField) receiver.text(text);
      else return;
      event.preventDefault();
    };
    const paste = (event: ClipboardEvent) =>
      receive(event, event.clipboardData, isTextField(event.target));
    const drop = (event: DragEvent) => {
      const isForField = isTextField(event.target) && !isMainBox(event.target);
      receive(event, event.dataTransfer, isForField || isFromPage);
      isFromPage = false;
    };
    const controller = new AbortController();
    addEventListener("paste", paste, controller);
    addEventListener("drop", drop, controller);
    addEventListener("dragover", (event) => event.preventDefault(), controller);
    addEventListener("dragstart", () => (isFromPage = true), controller);
    addEventListener("dragend", () => (isFromPage = false), controller);
    return () => controller.abort();
  }, [receiver]);
}
