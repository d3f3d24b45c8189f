import { signal } from "@preact/signals";
import { load, save } from "./storage";

const MOST_STEPS = 500;
const SAVE_AFTER_MS = 250;
/** Typing without a pause this long is one step. */
const PAUSE_MS = 1500;

/** One field of a form, for a control to show and change. */
export interface Field<Value> {
  name: string;
  value: Value;
  set(value: Value): void;
}

/** A form that the user works on. It can be undone, and it outlasts a reload. */
export class Draft<Form extends object> {
  readonly #timeline;
  #typing = { field: "", until: 0 };
  #saving: number | undefined;

  constructor(
    readonly name: string,
    readonly blank: Form,
    readonly example: Form = blank,
  ) {
    const past = load(name, blank);
    const present = past.pop() ?? example;
    this.#timeline = signal({ past, present, future: [] as Form[] });
    addEventListener("pagehide", () => this.#saving && this.#save());
  }

  get value(): Form {
    return this.#timeline.value.present;
  }

  get canUndo(): boolean {
    return this.#timeline.value.past.length > 0;
  }

  get canRedo(): boolean {
    return this.#timeline.value.future.length > 0;
  }

  holds(form: Form): boolean {
    return JSON.stringify(form) === JSON.stringify(this.value);
  }

  field<Name extends keyof Form & string>(name: Name): Field<Form[Name]> {
    const set = (value: Form[Name]) => this.type({ ...this.value, [name]: value }, name);
    return { name, value: this.value[name], set };
  }

  /** Changes some fields, as one step. */
  update(fields: Partial<Form>): void {
    const form = { ...this.value, ...fields };
    const { past, present } = this.#timeline.value;
    const step = present === this.blank ? [] : [present];
    if (!this.holds(form)) this.#go([...past.slice(-MOST_STEPS), ...step], form, []);
  }

  /** The same, but it joins the last step if that was just typed into the same field. */
  type(form: Form, field: string): void {
    if (this.#typing.field === field && Date.now() < this.#typing.until) {
      this.#go(this.#timeline.value.past, form, []);
    } else {
      this.update(form);
    }
    this.#typing = { field, until: Date.now() + PAUSE_MS };
  }

  undo(): void {
    const { past, present, future } = this.#timeline.value;
    const previous = past.at(-1);
    if (previous) this.#go(past.slice(0, -1), previous, [present, ...future]);
  }

  redo(): void {
    const { past, present, future } = this.#timeline.value;
    if (future[0]) this.#go([...past, present], future[0], future.slice(1));
  }

  #go(past: Form[], present: Form, future: Form[]): void {
    this.#typing.until = 0;
    this.#timeline.value = { past, present, future };
    this.#saving ??= setTimeout(() => this.#save(), SAVE_AFTER_MS);
  }

  #save(): void {
    const { past, present } = this.#timeline.value;
    this.#saving = undefined;
    save(this.name, [...past, present]);
  }
}
