// The pages of a set of worksheets. A print has every one of them, or none.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Preview } from "../engine/calls";
import { worksheet } from "../state/forms";
import { Sentences } from "../ui/messages";

interface Props {
  preview: Preview;
  canPrint: boolean;
  isFaulty: boolean;
}

export function Pages({ preview, canPrint, isFaulty }: Props) {
  const { pages, shown } = preview;
  const rest = useRef<HTMLDivElement>(null);
  // The pages that would hold up the screen are there only while the browser prints.
  useLayoutEffect(() => {
    const show = (svgs: string[]) => {
      if (!rest.current) return;
      rest.current.innerHTML = svgs.map((svg) => `<div class="page">${svg}</div>`).join("");
    };
    const controller = new AbortController();
    addEventListener("beforeprint", () => show(pages.slice(shown)), controller);
    addEventListener("afterprint", () => show([]), controller);
    return () => {
      controller.abort();
      show([]);
    };
  }, [preview]);
  return (
    <>
      <div class="preview" inert={isFaulty} data-can-print={canPrint}>
        <div class="stack" role="status">
          <p class="soft">{preview.summary}</p>
          <Sentences class="note" texts={preview.notes} />
        </div>
        <div class="pages" data-paper={worksheet.value.paper}>
          {pages.slice(0, shown).map((svg, place) => (
            // The engine escapes all text in its SVG.
            <div key={place} class="page" dangerouslySetInnerHTML={{ __html: svg }} />
          ))}
          {shown < pages.length && <div ref={rest} class="rest" />}
        </div>
      </div>
      <p class="unprinted">
        These worksheets were not printed, as not all of their pages are ready.
        {!preview.is_whole && " Save them as a PDF, and print that."}
      </p>
    </>
  );
}
