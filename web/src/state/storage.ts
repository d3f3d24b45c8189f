// Keeps each form, and some of its past, in `localStorage`.

import { download } from "../ui/files";
import { notify } from "../ui/notices";
import { asForm, checkVersion, fault, VERSION } from "./format";

const MOST_STATES = 50;
const MOST_CHARACTERS_OF_PAST = 300_000;

const keyOf = (name: string) => `gridsleuth.${name}`;

/** The saved states, the latest last. What cannot be read is set aside, and the user is told. */
export function load<Form extends object>(name: string, blank: Form): Form[] {
  let text: string | null = null;
  try {
    text = localStorage.getItem(keyOf(name));
    if (text === null) return [];
    const { version, states } = JSON.parse(text);
    checkVersion(version);
    return states.map((state: unknown) => asForm(state, blank));
  } catch (thrown) {
    if (text !== null) setAside(name, text, fault(thrown));
    return [];
  }
}

function setAside(name: string, text: string, fault: string): void {
  if (write(`${name}.unreadable.${Date.now()}`, text)) localStorage.removeItem(keyOf(name));
  notify(`What was saved of your ${name} ${fault}, so it has been set aside.`, {
    label: "Download it",
    act: () => download(`gridsleuth-${name}.json`, "application/json", text),
  });
}

export function save(name: string, states: readonly object[]): void {
  const kept = states.slice(-1);
  let room = MOST_CHARACTERS_OF_PAST;
  for (const state of states.slice(-MOST_STATES, -1).reverse()) {
    room -= JSON.stringify(state).length;
    if (room < 0) break;
    kept.unshift(state);
  }
  write(name, JSON.stringify({ version: VERSION, states: kept }));
}

let hasWarned = false;

function write(name: string, text: string): boolean {
  try {
    localStorage.setItem(keyOf(name), text);
    return true;
  } catch {
    if (!hasWarned) notify("The browser will not save this, so a reload would lose it.", "stay");
    hasWarned = true;
    return false;
  }
}
