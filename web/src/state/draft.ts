import { batch, computed, signal } from "@preact/signals";
import { Keeper, newWork, type Step, type Work } from "./keeper";
import { isSame, type Kind } from "./kind";

const MOST_STEPS = 500;
const SAVE_AFTER_MS = 100;
/** Typing without a pause this long is one step. */
const PAUSE_MS = 1500;

/** One field of a form, for a control to show and change. */
export interface Field<Value> {
  name: string;
  value: Value;
  set(value: Value): void;
}

/**
 * The works of one kind that this tab has had, as one line of steps that can be undone. The steps
 * of a work stand together in it. A method that puts one work in the place of another returns the
 * other, if it held something of the user's.
 */
export class Draft<Form extends object> {
  /** The settings that the last work had and this one did not get. */
  readonly leftBehind = signal<Partial<Form>>({});
  readonly #keeper;
  readonly #timeline;
  readonly #form = computed((): Form => this.#timeline.value.present.form);
  readonly #work = computed((): Work => this.#timeline.value.present.work);
  #typing = { field: "", until: 0 };
  #saving: number | undefined;

  constructor(
    readonly kind: Kind<Form>,
    readonly onSave: () => void,
  ) {
    this.#keeper = new Keeper(kind);
    const past = this.#keeper.load();
    const present = past.pop() ?? { work: newWork(), form: kind.example };
    this.#timeline = signal({ past, present, future: [] as Step<Form>[] });
    // A phone may end a hidden page without another word.
    for (const event of ["pagehide", "visibilitychange"])
      addEventListener(event, () => this.save());
  }

  get name(): string {
    return this.kind.name;
  }

  get shelf(): Keeper<Form>["shelf"] {
    return this.#keeper.shelf;
  }

  get value(): Form {
    return this.#form.value;
  }

  get work(): Work {
    return this.#work.value;
  }

  /** What the next work starts from. Settings that were made before there was a text are for it. */
  get next(): Form {
    return this.kind.awaitsText(this.value) ? this.value : this.kind.cleanAfter(this.value);
  }

  get canUndo(): boolean {
    return this.#timeline.value.past.length > 0;
  }

  get canRedo(): boolean {
    return this.#timeline.value.future.length > 0;
  }

  /** Whether the last step was typed into the work, which a text field can undo by itself. */
  get isTyped(): boolean {
    const { past, present } = this.#timeline.value;
    return !!this.#typing.field && past.at(-1)?.work === present.work;
  }

  field<Name extends keyof Form & string>(name: Name): Field<Form[Name]> {
    const set = (value: Form[Name]) => this.type({ ...this.value, [name]: value }, name);
    return { name, value: this.value[name], set };
  }

  /** Changes some fields of the work, as one step. */
  update(fields: Partial<Form>): void {
    const form = { ...this.value, ...fields };
    if (!isSame(form, this.value)) this.#go(this.#steps, { work: this.work, form });
  }

  /** The same, but it joins the last step if that was just typed into the same field. */
  type(form: Form, field: string): void {
    if (this.#isTyping(field)) this.#go(this.#timeline.value.past, { work: this.work, form });
    else this.update(form);
    this.#typing = { field, until: Date.now() + PAUSE_MS };
  }

  /** Begins a work with these fields. */
  start(fields: Partial<Form>): Work | undefined {
    const [before, form] = [this.value, { ...this.next, ...fields }];
    return batch(() => {
      if (this.kind.awaitsText(before)) return void this.update(form);
      const replaced = this.replace(form);
      if (this.value !== before) this.leftBehind.value = this.kind.settingsOf(before);
      return replaced;
    });
  }

  /** Begins a work by typing over a text. The last one gets back what was just rubbed out of it. */
  typeOver<Name extends keyof Form & string>(
    name: Name,
    text: Form[Name],
    kept?: Partial<Form>,
  ): void {
    const earlier = this.#timeline.value.past.at(-1)?.form;
    const length = (form: Form) => String(form[name]).length;
    const isRubbedOut = earlier && this.isTyped && length(earlier) > length(this.value);
    batch(() => {
      if (isRubbedOut && this.#isTyping(name)) this.retract();
      this.start({ ...this.next, ...kept, [name]: text });
    });
    this.#typing = { field: name, until: Date.now() + PAUSE_MS };
  }

  /** Goes over to a work that has this whole form. */
  replace(whole: Form): Work | undefined {
    const form = { ...this.kind.blank, ...whole };
    if (isSame(form, this.value)) return undefined;
    this.save();
    const replaced = this.kind.isOwn(this.value) ? this.work : undefined;
    const twin = this.kind.isOwn(form) ? this.#keeper.twinOf(form) : undefined;
    const isResumed = twin !== undefined && this.resume(twin) && isSame(form, this.value);
    if (!isResumed) this.#go(this.#stepsToKeep, { work: newWork(), form });
    return replaced;
  }

  /** Goes back to a work, with its past. Returns whether it is still to be had. */
  resume(id: string): boolean {
    this.save();
    const own = this.#keeper.find(id, this.#steps);
    const present = own.pop();
    const others = this.#stepsToKeep.filter(({ work }) => work.id.peek() !== id);
    if (present) this.#go([...others, ...own], present);
    return !!present;
  }

  /** Takes a work off the shelf, and out of this tab. */
  discard(id: string): void {
    const others = this.#steps.filter(({ work }) => work.id.peek() !== id);
    const clean = { work: newWork(), form: this.kind.cleanAfter(this.value) };
    const present = (this.work.id.peek() !== id && others.pop()) || clean;
    this.#timeline.value = { past: others, present, future: [] };
    this.#keeper.discard(id, this.#steps);
  }

  undo(): void {
    const { past, present, future } = this.#timeline.value;
    const previous = past.at(-1);
    if (!previous) return;
    this.#go(past.slice(0, -1), previous, [present, ...future]);
    // A work that is undone away stays on the shelf as far as it got.
    if (previous.work !== present.work) this.#keeper.shelve(present.work, [present, ...future]);
  }

  redo(): void {
    const [next, ...future] = this.#timeline.value.future;
    if (next) this.#go(this.#steps, next, future);
  }

  /** Undoes a step that was not meant, so that it cannot be redone. */
  retract(): void {
    const { past } = this.#timeline.value;
    const previous = past.at(-1);
    if (previous) this.#go(past.slice(0, -1), previous);
  }

  /** Saves now what would be saved in a moment. */
  save(): void {
    if (this.#saving === undefined) return;
    clearTimeout(this.#saving);
    this.#saving = undefined;
    // Undo may have run on into this work unnoticed, so the shelf waits for an edit.
    const isOverrun = this.#timeline.value.future.some(({ work }) => work !== this.work);
    if (!isOverrun) this.#keeper.shelve(this.work, this.#steps);
    this.#keeper.save(this.#steps);
    this.onSave();
  }

  get #steps(): Step<Form>[] {
    const { past, present } = this.#timeline.value;
    return [...past.slice(-MOST_STEPS), present];
  }

  /** A kind without an example starts with an empty form, which is nothing to go back to. */
  get #stepsToKeep(): Step<Form>[] {
    return this.#steps.filter(
      ({ form }) => !this.kind.isEmpty(form) || !isSame(form, this.kind.example),
    );
  }

  #isTyping(field: string): boolean {
    return this.#typing.field === field && Date.now() < this.#typing.until;
  }

  #go(past: Step<Form>[], present: Step<Form>, future: Step<Form>[] = []): void {
    batch(() => {
      if (present.work !== this.work) {
        this.save();
        this.leftBehind.value = {};
      }
      this.#typing = { field: "", until: 0 };
      this.#timeline.value = { past, present, future };
      this.#saving ??= setTimeout(() => this.save(), SAVE_AFTER_MS);
    });
  }
}
