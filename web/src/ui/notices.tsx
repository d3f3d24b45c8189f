// Messages that float over the page: what has happened, and what is taking its time.

import { signal } from "@preact/signals";
import { slowJobs } from "../engine/job";
import { IconButton } from "./buttons";

const PASSING_MS = 3000;

interface Notice {
  text: string;
  offer?: { label: string; act(): void };
}

const notices = signal<readonly Notice[]>([]);

function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

/** A notice goes by itself, unless it offers something or is told to stay. */
export function notify(text: string, offer?: Notice["offer"] | "stay"): void {
  const notice = { text, offer: offer === "stay" ? undefined : offer };
  notices.value = [...notices.value.filter((other) => other.text !== text), notice];
  if (!offer) setTimeout(() => dismiss(notice), PASSING_MS);
}

export function Notices() {
  const [slowest] = slowJobs.value;
  const accept = (notice: Notice) => {
    notice.offer?.act();
    dismiss(notice);
  };
  const cancel = () => {
    for (const job of slowJobs.value) job.cancel();
  };
  return (
    <section class="notices" aria-label="Notices" aria-live="polite">
      {notices.value.map((notice) => (
        <div class="notice" key={notice.text}>
          <p>{notice.text}</p>
          {notice.offer && (
            <button type="button" onClick={() => accept(notice)}>
              {notice.offer.label}
            </button>
          )}
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
      {slowest && (
        <div class="notice busy">
          <p>{slowest.doing}…</p>
          <button type="button" onClick={cancel}>
            Cancel
          </button>
        </div>
      )}
    </section>
  );
}
