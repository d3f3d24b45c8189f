// A grid of letters with a ring round each word. One unit of the drawing is one cell.

import { useEffect, useRef } from "preact/hooks";
import type { Entry, Solved } from "../engine/calls";
import { isNarrow } from "../ui/screen";

const COLOURS = 6;
const RADIUS = 0.39;

export const ringColour = (place: number) => ({ "--ring": `var(--ring-${place % COLOURS})` });

function Ring({ ends: [[top, left], [bottom, right]] }: { ends: Entry["rings"][number] }) {
  const degrees = (Math.atan2(bottom - top, right - left) * 180) / Math.PI;
  return (
    <rect
      x={-RADIUS}
      y={-RADIUS}
      width={Math.hypot(bottom - top, right - left) + 2 * RADIUS}
      height={2 * RADIUS}
      rx={RADIUS}
      transform={`translate(${left} ${top}) rotate(${degrees})`}
    />
  );
}

export function Rings({ solved, chosen }: { solved: Solved; chosen: Entry | undefined }) {
  const { height, width, rows, entries } = solved;
  const drawing = useRef<SVGSVGElement>(null);
  useEffect(() => {
    const place = isNarrow() ? "center" : "nearest";
    const ring = drawing.current?.querySelector("[data-chosen=true] > *");
    ring?.scrollIntoView({ block: place, inline: place });
  }, [chosen?.word]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a large grid scrolls, by keys too
    <div class="letters" tabIndex={0} role="img" aria-label="The grid, with each word ringed">
      <svg
        ref={drawing}
        viewBox={`-0.6 -0.6 ${width + 0.2} ${height + 0.2}`}
        style={{ "--columns": width }}
        aria-hidden="true"
      >
        {entries.map((entry, place) => (
          <g
            key={entry.word}
            style={ringColour(place)}
            data-chosen={entry === chosen}
            opacity={chosen && chosen !== entry ? 0.12 : 1}
          >
            {entry.rings.map((ends) => (
              <Ring key={String(ends)} ends={ends} />
            ))}
            {entry.typos.map(([row, column]) => (
              <circle key={`${row},${column}`} cx={column} cy={row} r={RADIUS} />
            ))}
          </g>
        ))}
        {rows.map((letters, y) =>
          letters.map((letter, x) => (
            <text key={`${y},${x}`} x={x} y={y + 0.18}>
              {letter}
            </text>
          )),
        )}
      </svg>
    </div>
  );
}
