// Messages that float over the page: what has happened, and what is taking its time.

import { signal } from "@preact/signals";
import { slowJobs } from "../engine/job";
import { IconButton } from "./buttons";

const PASSING_MS = 3000;

export interface Offer {
  label: string;
  act(): void;
}

interface Notice {
  text: string;
  offers: Offer[];
}

interface Manner {
  offers?: Offer[];
  /** Whether it waits to be dismissed, as one with an offer does unless it is given a time. */
  stays?: boolean;
  ms?: number;
}

const notices = signal<readonly Notice[]>([]);

function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

/** Returns the means to take the notice away again. */
export function notify(text: string, { offers = [], stays, ms }: Manner = {}): () => void {
  const notice = { text, offers };
  notices.value = [...notices.peek().filter((other) => other.text !== text), notice];
  if (ms || (!stays && offers.length === 0)) setTimeout(() => dismiss(notice), ms ?? PASSING_MS);
  return () => dismiss(notice);
}

export function Notices() {
  const [slowest] = slowJobs.value;
  const accept = (notice: Notice, offer: Offer) => {
    offer.act();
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
          {notice.offers.map((offer) => (
            <button key={offer.label} type="button" onClick={() => accept(notice, offer)}>
              {offer.label}
            </button>
          ))}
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
