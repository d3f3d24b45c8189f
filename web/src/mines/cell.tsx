// How one cell is drawn. No two states differ by colour alone.

import type { ComponentChildren } from "preact";
import type { NamedLook, View } from "../engine/calls";
import { Icon } from "../ui/icons";
import type { Cell } from "./state";

export type Look = Omit<NamedLook, "name">;

const PLAIN: NamedLook = {
  face: "hidden",
  number: null,
  verdict: null,
  chance: null,
  heat: null,
  alert: null,
  name: "",
};

export const nameOf = ([row, column]: Cell): string => `r${row + 1}c${column + 1}`;

export function lookAt(view: View, [row, column]: Cell): NamedLook {
  return view.looks[view.cells[row * view.width + column] ?? 0] ?? PLAIN;
}

export function attributesOf({ face, number, verdict, heat, alert }: Look) {
  return {
    class: "cell",
    "data-face": face,
    "data-number": number,
    "data-verdict": verdict,
    "data-heat": heat,
    "data-alert": alert,
  };
}

export function contentOf({ face, number, verdict, chance }: Look) {
  if (face === "open") return number === 0 ? null : (number ?? "·");
  if (face === "flag") return <Icon name="flag" />;
  const isMine = face === "mine" || verdict === "mine";
  const icon = (isMine || verdict) && <Icon name={isMine ? "mine" : "check"} />;
  // In Mosaic, a cell with a number is still to be decided.
  if (number !== null) {
    return (
      <>
        {number}
        {icon || <small>{chance}</small>}
      </>
    );
  }
  return icon || (chance && <small>{chance}</small>);
}

export function Swatch({ children, ...some }: Partial<Look> & { children?: ComponentChildren }) {
  const look = { ...PLAIN, ...some };
  return (
    <span {...attributesOf(look)} aria-hidden="true">
      {children ?? contentOf(look)}
    </span>
  );
}
