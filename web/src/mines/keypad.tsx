// Sets the cell at the cursor, by mouse or touch.

import { useEffect, useRef } from "preact/hooks";
import type { Content, View } from "../engine/calls";
import { isNarrow } from "../ui/screen";
import { edit } from "./actions";
import { nameOf, Swatch } from "./cell";
import { cursorOn } from "./input";
import { question } from "./state";

export function Keypad({ view }: { view: View }) {
  const cell = cursorOn(view);
  // On an upright phone, an explanation would cover the keys.
  const keypad = useRef<HTMLFieldSetElement>(null);
  const isAsked = !!question.value;
  useEffect(() => {
    const isPhone = isNarrow() && matchMedia("(height >= 35rem)").matches;
    if (isAsked && isPhone) keypad.current?.scrollIntoView({ block: "nearest" });
  }, [isAsked]);
  const key = (name: string, content: Content, swatch: Parameters<typeof Swatch>[0]) => (
    <button
      key={name}
      type="button"
      aria-label={name}
      title={name}
      onClick={() => edit(cell, content)}
    >
      <Swatch {...swatch} />
    </button>
  );
  return (
    <fieldset ref={keypad} class="keypad">
      <legend>Set {nameOf(cell)} to</legend>
      {key("Hidden", "hidden", { children: <small>hide</small> })}
      {key("Flag", "flag", { face: "flag" })}
      {key("Known mine", "mine", { face: "mine" })}
      {Array.from({ length: view.highest_clue + 1 }, (_, clue) =>
        key(String(clue), { clue }, { face: "open", number: clue, children: clue }),
      )}
    </fieldset>
  );
}
