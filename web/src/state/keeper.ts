// Saves the steps of a draft: all of them for this tab, and those of each work on the shelf.

import { type Signal, signal } from "@preact/signals";
import { notify } from "../ui/notices";
import { asForm } from "./format";
import type { Kind } from "./kind";
import { worksAmong } from "./migration";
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

export class Keeper<Form extends object> {
  readonly shelf;

  constructor(readonly kind: Kind<Form>) {
    this.shelf = new Shelf(kind.name, kind.blank);
  }

  /** The steps of this tab. A new tab takes the latest work, and has it from then on. */
  load(): Step<Form>[] {
    const migrated = this.#migrate();
    const { states = [], works = [] } = ofTab.load(this.kind.name, this.kind.blank) ?? {};
    const own = [...new Set(works)].map((id) => ({
      id,
      states: states.filter((_, at) => works[at] === id),
    }));
    const shared = () => (migrated.length > 0 ? migrated : this.shelf.all().slice(0, 1));
    const steps = (own.length > 0 ? own : shared()).flatMap((work) => this.#stepsOf(work));
    if (own.length === 0 && steps.length > 0) this.#saveForTab(steps);
    return steps;
  }

  /** The steps of a work: those of this tab, unless the shelf has gone further with it. */
  find(id: string, steps: readonly Step<Form>[]): Step<Form>[] {
    const own = steps.filter(({ work }) => work.id.peek() === id);
    const [last, shelved] = [own.at(-1), this.shelf.get(id)];
    if (!last || !shelved) return shelved ? this.#stepsOf(shelved) : own;
    const isUndone = shelved.states.some((form) => this.#json(form) === this.#json(last.form));
    const isBehind = isUndone || this.#json(shelved.states.at(-1)) !== last.work.known;
    return isBehind ? this.#stepsOf(shelved, last.work) : own;
  }

  /** The ID of a work that has just this form, so that the shelf does not get it twice. */
  twinOf(form: Form): string | undefined {
    const json = this.#json(form);
    return this.shelf.all().find(({ states }) => this.#json(states.at(-1)) === json)?.id;
  }

  /** Saves the steps for this tab. */
  save(steps: readonly Step<Form>[]): void {
    if (!this.#saveForTab(steps))
      warnOnce("The browser will not save this, so a reload would lose it.");
  }

  /** Puts a work on the shelf, with those of the steps that are its own. */
  shelve(work: Work, steps: readonly Step<Form>[]): void {
    const states = steps.filter((step) => step.work === work).map(({ form }) => form);
    if (!this.#put(work, latest(states)))
      warnOnce("The browser has no room to keep this once the tab is closed.");
  }

  discard(id: string, left: readonly Step<Form>[]): void {
    this.shelf.remove(id);
    this.#saveForTab(left);
  }

  #put(work: Work, states: Form[]): boolean {
    const [there, json] = [this.shelf.get(work.id.peek()), this.#json(states.at(-1))];
    if (there && this.#json(there.states.at(-1)) !== work.known) {
      // Another tab has gone on with it. From the first change here, there are two works.
      if (json === work.known) return true;
      work.id.value = drawId();
    }
    const id = work.id.peek();
    if (!states.some((form) => this.kind.isOwn(form))) this.shelf.remove(id);
    else if (!this.shelf.put({ id, time: Date.now(), states })) return false;
    work.known = json;
    return true;
  }

  /** Parts the record of the first release into works. If they find no room, it stays one work. */
  #migrate(): Shelved<Form>[] {
    const old = this.shelf.get("");
    if (!old || old.time) return [];
    const parts = worksAmong(old.states, this.kind);
    // These times only keep their order.
    const works = parts.map((states, at) => ({ id: drawId(), time: at - parts.length, states }));
    const own = works.filter(({ states }) => states.some((form) => this.kind.isOwn(form)));
    const isWhole = own.every((work) => this.shelf.add(work));
    for (const { id } of isWhole ? [old] : own) this.shelf.remove(id);
    return isWhole ? works : [];
  }

  #stepsOf(
    { id, states }: Omit<Shelved<Form>, "time">,
    work: Work = { id: signal(id) },
  ): Step<Form>[] {
    work.known = this.#json(states.at(-1));
    return states.map((form) => ({ work, form }));
  }

  /** The form as it would come back from storage. */
  #json(form: Form | undefined): string {
    return JSON.stringify(asForm(form ?? {}, this.kind.blank));
  }

  #saveForTab(steps: readonly Step<Form>[]): boolean {
    const states = latest(steps.map(({ form }) => form));
    const works = steps.slice(-states.length).map(({ work }) => work.id.peek());
    return ofTab.save(this.kind.name, { states, works });
  }
}

const warnings = new Set<string>();

function warnOnce(text: string): void {
  if (!warnings.has(text)) notify(text, { stays: true });
  warnings.add(text);
}
