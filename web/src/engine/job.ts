import { batch, signal } from "@preact/signals";
import { Refusal } from "./calls";

/** Work that is done sooner than this is not worth a word. */
const SLOW_MS = 300;

/** `show` gives a result to be going on with. */
type Work<T> = (signal: AbortSignal, show: (partial: T) => void) => Promise<T>;

interface Running<T> {
  work: Work<T>;
  controller: AbortController;
  slow: number;
  partial?: T;
}

/** The jobs that have kept the user waiting, and still do. */
export const slowJobs = signal<readonly Pick<Job<unknown>, "doing" | "cancel">[]>([]);

const unfinished = new Set<Promise<unknown>>();

/** Waits until no work is left, but no longer than `ms`. */
export async function calm(ms: number): Promise<void> {
  if (unfinished.size === 0) return;
  const late = new Promise((resolve) => setTimeout(resolve, ms, "late"));
  while (unfinished.size > 0 && (await Promise.race([late, ...unfinished])) !== "late");
}

/** Work of one sort, of which only the latest counts. The last result stays until the next. */
export class Job<T> {
  readonly result = signal<T>();
  readonly failure = signal<Refusal["failure"]>();
  readonly isWorking = signal(false);
  /** Takes the work up again, if it was cancelled. */
  readonly resume = signal<() => void>();
  #running: Running<T> | undefined;
  #queued: Promise<unknown> = Promise.resolve();

  constructor(readonly doing: string) {}

  /** Whether `result` answers what was last asked. */
  get isFresh(): boolean {
    return !this.isWorking.value && !this.failure.value && !this.resume.value;
  }

  /** Runs the work once all that was queued before it is over. */
  queue(work: Work<T>): void {
    this.#queued = this.#queued.then(() => this.run(work));
  }

  run(work: Work<T>): Promise<unknown> {
    const controller = new AbortController();
    const slow = setTimeout(() => (slowJobs.value = [...slowJobs.value, this]), SLOW_MS);
    const running: Running<T> = { work, controller, slow };
    batch(() => {
      this.#stop();
      this.#running = running;
      this.isWorking.value = true;
    });
    const settle = (result: T | undefined, failure?: Refusal["failure"]) => {
      if (!controller.signal.aborted) this.#settle(result, failure);
    };
    const show = (partial: T) => {
      running.partial = partial;
      this.result.value = partial;
    };
    const done = work(controller.signal, show)
      .then(settle, (thrown) => settle(this.result.peek(), failureOf(thrown)))
      .finally(() => unfinished.delete(done));
    unfinished.add(done);
    return done;
  }

  cancel(): void {
    const { work, partial } = this.#running ?? {};
    batch(() => {
      this.#settle(partial);
      this.resume.value = work && (() => this.run(work));
    });
  }

  clear(): void {
    this.#settle(undefined);
  }

  /** Forgets how the last work ended, and lets any that is running go on. */
  forget(): void {
    if (!this.#running) this.clear();
  }

  #settle(result: T | undefined, failure?: Refusal["failure"]): void {
    batch(() => {
      this.#stop();
      this.result.value = result;
      this.failure.value = failure;
    });
  }

  #stop(): void {
    this.#running?.controller.abort();
    clearTimeout(this.#running?.slow);
    this.#running = undefined;
    this.isWorking.value = false;
    this.resume.value = undefined;
    const slow = slowJobs.peek();
    if (slow.includes(this)) slowJobs.value = slow.filter((job) => job !== this);
  }
}

export function failureOf(thrown: unknown): Refusal["failure"] {
  if (thrown instanceof Refusal) return thrown.failure;
  const remedies = [{ text: "what you typed is kept", changes: [] }];
  return { message: `the work broke off (${thrown})`, remedies };
}
