import { signal } from "@preact/signals";
import type { Field } from "./draft";
import { isSame } from "./kind";
import { ofTab, shared } from "./storage";

/** Choices that belong to no work. Each tab keeps its own, and a new tab gets the latest. */
export class Preferences<Form extends object> {
  readonly #form;

  constructor(
    readonly name: string,
    blank: Form,
  ) {
    const saved = (ofTab.load(name, blank) ?? shared.load(name, blank))?.states.at(-1);
    this.#form = signal(saved ?? blank);
    if (saved) ofTab.save(name, { states: [saved] });
  }

  get value(): Form {
    return this.#form.value;
  }

  holds(fields: Partial<Form>): boolean {
    return isSame({ ...this.value, ...fields }, this.value);
  }

  field<Name extends keyof Form & string>(name: Name): Field<Form[Name]> {
    const set = (value: Form[Name]) => this.update({ ...this.value, [name]: value });
    return { name, value: this.value[name], set };
  }

  update(fields: Partial<Form>): void {
    if (this.holds(fields)) return;
    this.#form.value = { ...this.value, ...fields };
    this.save();
  }

  save(): void {
    for (const store of [ofTab, shared]) store.save(this.name, { states: [this.#form.peek()] });
  }
}
