// Prints and saves what a word-search view shows.

import { signal } from "@preact/signals";
import { type PictureFormat, toPdf } from "../engine/calls";
import { Job } from "../engine/job";
import type { Draft } from "../state/draft";
import { copyLink } from "../state/links";
import { Button, FileButton, UndoButtons } from "../ui/buttons";
import { LABELS } from "../ui/controls";
import { bytesOf, download } from "../ui/files";
import { Trouble } from "../ui/trouble";

export const saving = new Job<void>("Making the file");
/** It is too large to be saved with the rest. */
const font = signal<File>();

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
