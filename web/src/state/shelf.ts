// The recent works of one kind, which all tabs share.

import { signal } from "@preact/signals";
import { shared } from "./storage";

export const MOST_WORKS = 50;

export interface Shelved<Form> {
  /** The record of the first release has the empty ID. */
  id: string;
  /** When it last changed. Work from the first release has no time above 0. */
  time: number;
  states: Form[];
}

/** Counts the changes to any shelf, by this tab or another. */
export const shelfChanges = signal(0);
addEventListener("storage", () => shelfChanges.value++);

const shelves: Shelf<object>[] = [];

export class Shelf<Form extends object> {
  constructor(
    readonly kind: string,
    readonly blank: Form,
  ) {
    shelves.push(this);
  }

  /** The latest first. */
  all(): Shelved<Form>[] {
    const works = this.#ids().flatMap((id) => this.get(id) ?? []);
    return works.sort((one, other) => other.time - one.time);
  }

  get(id: string): Shelved<Form> | undefined {
    const { states = [], time = 0 } = shared.load(this.#nameOf(id), this.blank) ?? {};
    return states.length > 0 ? { id, time, states } : undefined;
  }

  /** Returns whether there was room. To make some, works give up their pasts, but never more. */
  put(work: Shelved<Form>): boolean {
    const isPut = this.add(work) || this.#squeezeIn(work);
    if (this.#ids().length > MOST_WORKS) {
      for (const { id } of this.all().slice(MOST_WORKS)) this.remove(id);
    }
    shelfChanges.value++;
    return isPut;
  }

  /** Returns whether there was room, and makes none. */
  add({ id, ...saved }: Shelved<Form>): boolean {
    return shared.save(this.#nameOf(id), saved);
  }

  remove(id: string): void {
    shared.remove(this.#nameOf(id));
    shelfChanges.value++;
  }

  #squeezeIn(work: Shelved<Form>): boolean {
    const all = shelves.flatMap((shelf) => shelf.all().map((other) => ({ shelf, other })));
    // The past in a record of the first release may hold other works.
    const withPast = all.filter(({ other }) => other.id && other.states.length > 1);
    for (const { shelf, other } of withPast.sort((a, b) => a.other.time - b.other.time)) {
      shelf.add({ ...other, states: other.states.slice(-1) });
      if (this.add(work)) return true;
    }
    return this.add({ ...work, states: work.states.slice(-1) });
  }

  #nameOf(id: string): string {
    return id ? `${this.kind}.${id}` : this.kind;
  }

  #ids(): string[] {
    const names = shared.names().map((name) => name.split("."));
    const own = names.filter(([kind, , more]) => kind === this.kind && more === undefined);
    return own.map(([, id = ""]) => id);
  }
}
