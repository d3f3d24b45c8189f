// The box that holds a work's text. It tells an edit of the text from another text.

import { useRef, useState } from "preact/hooks";
import { TextBox } from "./fields";

/** A text is typed over if what is left of it is less than what goes, by this factor. */
const TYPED_OVER = 4;

export interface Edit {
  /** All that the box holds now. */
  text: string;
  /** What was put in, if it came from the clipboard. */
  pasted?: string;
  /** Whether the text from before is as good as gone. */
  isOver: boolean;
}

export const hasLines = (text: string): boolean => text.trim().includes("\n");

interface Selected {
  value: string;
  selectionStart: number;
  selectionEnd: number;
}

function editOf(before: Selected, text: string, inputType: string): Edit {
  const head = before.value.slice(0, before.selectionStart);
  const tail = before.value.slice(before.selectionEnd);
  const isInsertion =
    inputType.startsWith("insert") && text.startsWith(head) && text.endsWith(tail);
  const put = isInsertion ? text.slice(head.length, text.length - tail.length) : "";
  // A phone's keyboard pastes as if it typed.
  const isPasted = hasLines(put) || (inputType === "insertFromPaste" && put.trim());
  const [left, gone] = [(head + tail).trim().length, before.selectionEnd - before.selectionStart];
  const isOver = put.trim() ? gone > left * (hasLines(put) ? 1 : TYPED_OVER) : !text.trim();
  return { text, pasted: isPasted ? put : undefined, isOver: isOver && !!before.value.trim() };
}

interface MainBoxProps {
  label: string;
  name: string;
  value: string;
  class: string;
  rows: number;
  placeholder: string;
  readOnly?: boolean;
  onEdit(edit: Edit): void;
}

export function MainBox({ name, value, onEdit, class: look, ...rest }: MainBoxProps) {
  const before = useRef<Selected>(undefined);
  const taken = useRef<string>(undefined);
  // An edit may leave the form as it was, and then the box must be put back.
  const [, redraw] = useState<Edit>();
  return (
    <TextBox
      {...rest}
      class={`main-box ${look}`}
      field={{ name, value, set: (text) => onEdit({ text, isOver: false }) }}
      onBeforeInput={({ currentTarget: { value, selectionStart, selectionEnd } }) => {
        before.current = { value, selectionStart, selectionEnd };
      }}
      onInput={({ currentTarget, inputType = "insert" }) => {
        // Chromium tells of one insertion once for each of its lines.
        if (!before.current && currentTarget.value === taken.current) return;
        const whole = { value, selectionStart: 0, selectionEnd: value.length };
        const edit = editOf(before.current ?? whole, currentTarget.value, inputType);
        [before.current, taken.current] = [undefined, edit.text];
        onEdit(edit);
        redraw(edit);
      }}
    />
  );
}
