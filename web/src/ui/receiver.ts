import { useEffect } from "preact/hooks";
import { isLink, openLink } from "../state/links";

export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches("textarea, input[type=text]");

export interface Receiver {
  file(file: File): void;
  text(text: string): void;
  /** Whether text that is pasted into the view's main box replaces what is there. */
  replaces(): boolean;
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
        ? event.type === "drop" || receiver.replaces()
        : !isTextField(event.target);
      if (file) receiver.file(file);
      else if (isLink(text)) openLink(text);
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
