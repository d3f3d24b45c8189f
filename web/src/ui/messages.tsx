// The engine's sentences. They are the command's, so they are told here what its options are called.

import type { Refusal } from "../engine/calls";
import type { Job } from "../engine/job";
import { Button } from "./buttons";

export const LABELS = {
  mines: "Total mines",
  format: "Notation",
  rules: "Rules",
  wrap: "Edges wrap",
  cropped: "Cropped edges",
  start: "First click",
  crop: "Part of the picture",
  directions: "Directions",
  column: "Column",
  "keep-letters": "Keep accents only on",
  "ignore-accents": "Ignore accents",
  level: "Level",
  width: "Width",
  height: "Height",
  pick: "Words per sheet",
  count: "Sheets",
  seed: "Seed",
  font: "Font for PDF",
};

const OPTION = new RegExp(`--(${Object.keys(LABELS).join("|")})\\b(?: N\\b)?`);

const raised = (digits: string) => digits.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(+digit));

function goTo(option: string): void {
  const control = document.querySelector<HTMLElement>(`[name=${option.replaceAll("-", "_")}]`);
  control?.closest("details")?.setAttribute("open", "");
  control?.focus();
}

/** Each option that the text names becomes a button that leads to its control. */
export function Prose({ text }: { text: string }) {
  const parts = text
    .replace(/`(.+?)`/g, "“$1”")
    .replace(/(--\w+)=(\S+)/, (_, option, list) => `${option}: ${list.replaceAll(",", ", ")}`)
    .replace(/(?<=× 10)\^(\d+)/, (_, power) => raised(power))
    .split(OPTION);
  return parts.map((part, place) =>
    place % 2 === 0 ? (
      part
    ) : (
      <button key={part} type="button" class="option" onClick={() => goTo(part)}>
        {LABELS[part as keyof typeof LABELS]}
      </button>
    ),
  );
}

export function Sentences({ texts, class: look }: { texts: string[]; class?: string }) {
  return texts.map((text) => (
    <p key={text} class={look}>
      <Prose text={text} />
    </p>
  ));
}

export function FailureMessage({ failure }: { failure: Refusal["failure"] }) {
  const { kind, line, column, message, excerpt } = failure;
  // Here the limit cannot be raised.
  const help = kind === "memory_limit" ? "the gridsleuth command can use more" : failure.help;
  return (
    <div class="failure" role="alert">
      <p class="headline">
        {line && `line ${line}, column ${column}: `}
        <Prose text={message} />
      </p>
      {excerpt && <pre aria-hidden="true">{excerpt}</pre>}
      <Sentences texts={help ? [help] : []} />
    </div>
  );
}

/** Why a job has no result, if it has none. */
export function Trouble({ job }: { job: Pick<Job<unknown>, "failure" | "resume" | "doing"> }) {
  if (job.resume.value) {
    return (
      <div class="row" role="status">
        <p class="note">{job.doing} was cancelled.</p>
        <Button label="Try again" onClick={job.resume.value} />
      </div>
    );
  }
  return job.failure.value ? <FailureMessage failure={job.failure.value} /> : null;
}
