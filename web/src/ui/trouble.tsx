// Why a job has no result, if it has none.

import { createPortal } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Refusal } from "../engine/calls";
import type { Job } from "../engine/job";
import { Button } from "./buttons";
import { FailureMessage } from "./messages";

interface Props {
  job: Pick<Job<unknown>, "failure" | "resume" | "doing">;
}

export function Trouble({ job }: Props) {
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

/** The same, but a failure that comes from a field of the form stands by that field. */
export function FormTrouble({ job }: Props) {
  const failure = job.failure.value;
  const [slot, setSlot] = useState<Element | null>(null);
  useLayoutEffect(() => {
    setSlot(failure ? slotFor(failure) : null);
  }, [failure?.message, failure?.option]);
  useLayoutEffect(() => slot?.closest("details")?.setAttribute("open", ""), [slot, failure]);
  const trouble = <Trouble job={job} />;
  return slot?.isConnected ? createPortal(trouble, slot) : trouble;
}

/** That of the option which the failure names, or else that of the field which is being changed. */
function slotFor({ option, line }: Refusal["failure"]): Element | null {
  const typedInto = line ? ".source textarea:focus" : ".source :is(input, select, textarea):focus";
  const name = option ?? document.querySelector(typedInto)?.getAttribute("name");
  return name ? document.querySelector(`.source .fault[data-for=${name}]`) : null;
}
