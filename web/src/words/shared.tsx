// What the two word-search views have in common.

import { signal, untracked, useSignalEffect } from "@preact/signals";
import { ask, type Contents, type PictureFormat, type Texts, toPdf } from "../engine/calls";
import { Job } from "../engine/job";
import type { Draft } from "../state/draft";
import { copyLink } from "../state/links";
import { Button, FileButton, UndoButtons } from "../ui/buttons";
import { bytesOf, download } from "../ui/files";
import { LABELS, Trouble } from "../ui/messages";

export const DIRECTIONS = {
  E: "→ E",
  S: "↓ S",
  SE: "↘\ufe0e SE",
  NE: "↗\ufe0e NE",
  W: "← W",
  N: "↑ N",
  NW: "↖\ufe0e NW",
  SW: "↙\ufe0e SW",
};

export const PAPERS = { a4: "A4", letter: "Letter" };

export const opening = new Job<void>("Reading the file");
const saving = new Job<void>("Making the file");
/** It is too large to be saved with the rest. */
const font = signal<File>();

export function openFile(file: File, contents: Contents, take: (texts: Texts) => void): void {
  opening.run(async (signal) =>
    take(await ask("open_words", contents, signal, await bytesOf(file))),
  );
}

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
      opening.clear();
      saving.clear();
      if (isEmpty(form)) job.clear();
      else job.run((signal) => work(form, signal));
    });
  });
}

interface OutputProps {
  draft: Draft<object>;
  name: string;
  canSave: boolean;
  canPrint: boolean;
  drawn(format: PictureFormat, signal: AbortSignal): Promise<string>;
}

export function OutputBar({ draft, name, canSave, canPrint, drawn }: OutputProps) {
  const saveSvg = () =>
    saving.run(async (signal) =>
      download(`${name}.svg`, "image/svg+xml", await drawn("svg", signal)),
    );
  const savePdf = () =>
    saving.run(async (signal) => {
      const pages = await drawn("pdf", signal);
      const pdf = await toPdf(pages, signal, font.value && (await bytesOf(font.value)));
      download(`${name}.pdf`, "application/pdf", pdf);
    });
  const takeFont = (file: File) => {
    font.value = file;
    savePdf();
  };
  return (
    <div class="output stack">
      <div class="toolbar">
        <UndoButtons draft={draft} />
        <Button class="quiet" icon="link" label="Copy link" onClick={() => copyLink(draft)} />
        <div class="row end">
          <Button icon="save" label="Save SVG" isOff={!canSave} onClick={saveSvg} />
          <Button icon="save" label="Save PDF" isOff={!canSave} onClick={savePdf} />
          <Button class="primary" icon="print" label="Print" isOff={!canPrint} onClick={print} />
        </div>
      </div>
      <Trouble job={saving} />
      {(saving.failure.value || font.value) && (
        <div class="row">
          <FileButton name="font" label={LABELS.font} onFile={takeFont} />
          <p class="soft">{font.value?.name}</p>
        </div>
      )}
    </div>
  );
}
