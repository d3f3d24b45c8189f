import { untracked, useSignalEffect } from "@preact/signals";
import type { Job } from "../engine/job";
import type { Draft } from "../state/draft";
import { opening } from "./opening";
import { saving } from "./output";

/** Keeps the job's result up to date with the form, for as long as the view is shown. */
export function useFollowing<Form extends object, Result>(
  draft: Draft<Form>,
  job: Job<Result>,
  work: (form: Form, signal: AbortSignal) => Promise<Result>,
  isEmpty: (form: Form) => boolean,
): void {
  useSignalEffect(() => {
    const form = draft.value;
    untracked(() => {
      opening.forget();
      saving.clear();
      if (isEmpty(form)) job.clear();
      else job.run((signal) => work(form, signal));
    });
  });
}
