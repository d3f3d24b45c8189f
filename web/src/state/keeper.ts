// Saves the steps of a draft: all of them for this tab, and those of each work on the shelf.

import { type Signal, signal } from "@preact/signals";
import { notify } from "../ui/notices";
import type { Kind } from "./kind";
import { Shelf, type Shelved } from "./shelf";
import { latest, ofTab } from "./storage";

/** One board, game, puzzle or worksheet, through all its changes. */
export interface Work {
  id: Signal<string>;
  /** Its form as this tab last saw it on the shelf, in JSON. */
  known?: string;
}

export interface Step<Form> {
  work: Work;
  form: Form;
}

const drawId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

export const newWork = (): Work => ({ id: signal(drawId()) });

const lastOf = (states: readonly object[]): string => JSON.stringify(states.at(-1));

export class Keeper<Form extends object> {
  readonly shelf;

  constructor(readonly kind: Kind<Form>) {
    this.shelf = new Shelf(kind.name, kind.blank);
  }

  /** The steps of this tab. A new tab takes the latest work, and has it from then on. */
  load(): Step<Form>[] {
    const { states = [], works = [] } = ofTab.load(this.kind.name, this.kind.blank) ?? {};
    const ids = [...new Set(works)];
    const own = ids.flatMap((id) =>
      stepsOf({ id, states: states.filter((_, at) => works[at] === id) }),
    );
    if (own.length > 0) return own;
    const [last] = this.shelf.all();
    const taken = last ? stepsOf(last) : [];
    if (last) this.#saveForTab(taken);
    return taken;
  }

  /** The steps of a work: those of this tab, unless another tab has gone on with it. */
  find(id: string, steps: readonly Step<Form>[]): Step<Form>[] {
    const own = steps.filter(({ work }) => work.id.peek() === id);
    const shelved = this.shelf.get(id);
    return shelved && lastOf(shelved.states) !== own[0]?.work.known ? stepsOf(shelved) : own;
  }

  /** The ID of a work that has just this form, so that the shelf does not get it twice. */
  twinOf(form: Form): string | undefined {
    const json = JSON.stringify(form);
    return this.shelf.all().find(({ states }) => lastOf(states) === json)?.id;
  }

  /** Saves the steps, and shelves the work of the last one. */
  save(steps: readonly Step<Form>[], work: Work): void {
    const states = steps.filter((step) => step.work === work).map(({ form }) => form);
    const isShelved = this.#shelve(work, latest(states));
    if (!this.#saveForTab(steps))
      warnOnce("The browser will not save this, so a reload would lose it.");
    else if (!isShelved) warnOnce("The browser has no room to keep this once the tab is closed.");
  }

  discard(id: string, left: readonly Step<Form>[]): void {
    this.shelf.remove(id);
    this.#saveForTab(left);
  }

  #shelve(work: Work, states: Form[]): boolean {
    const there = this.shelf.get(work.id.peek());
    if (there && lastOf(there.states) !== work.known) {
      // Another tab has gone on with it. From the first change here, there are two works.
      if (lastOf(states) === work.known) return true;
      work.id.value = drawId();
    }
    const id = work.id.peek();
    if (!states.some((form) => this.kind.isOwn(form))) this.shelf.remove(id);
    else if (!this.shelf.put({ id, time: Date.now(), states })) return false;
    work.known = lastOf(states);
    return true;
  }

  #saveForTab(steps: readonly Step<Form>[]): boolean {
    const states = latest(steps.map(({ form }) => form));
    const works = steps.slice(-states.length).map(({ work }) => work.id.peek());
    return ofTab.save(this.kind.name, { states, works });
  }
}

function stepsOf<Form extends object>({ id, states }: Omit<Shelved<Form>, "time">): Step<Form>[] {
  const work = { id: signal(id), known: lastOf(states) };
  return states.map((form) => ({ work, form }));
}

const warnings = new Set<string>();

function warnOnce(text: string): void {
  if (!warnings.has(text)) notify(text, { stays: true });
  warnings.add(text);
}
