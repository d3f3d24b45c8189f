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
export function handOver(receiverNow: () => Receiver): void {
  let isFromPage = false;
  const receive = (event: Event, data: DataTransfer | null, isForField: boolean) => {
    const text = data?.getData("text/plain") ?? "";
    // A spreadsheet offers its cells as a picture too.
    const files = text && data?.types.includes("text/html") ? [] : [...(data?.files ?? [])];
    if (files.length > 0) for (const file of files) receiverNow().file(file);
    else if (isLink(text)) followLink(text);
    else if (text.trim() && !isForField) receiverNow().text(text);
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
  addEventListener("paste", paste);
  addEventListener("drop", drop);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("dragstart", () => (isFromPage = true));
  addEventListener("dragend", () => (isFromPage = false));
}
