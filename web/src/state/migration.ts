// The first release kept one line of steps for each kind, through all the works that it had.

import type { Kind } from "./kind";

/** The steps of each work in such a line, the latest last. */
export function worksAmong<Form extends object>(states: Form[], kind: Kind<Form>): Form[][] {
  const works: Form[][] = [];
  for (const form of states) {
    const [work, before] = [works.at(-1), works.at(-1)?.at(-1)];
    if (work && before && goesOn(before, form, kind)) work.push(form);
    else works.push([form]);
  }
  return works;
}

function goesOn<Form extends object>(before: Form, after: Form, kind: Kind<Form>): boolean {
  const [dealt, next] = [before, after].map((form: { game?: { id?: string } }) => form.game?.id);
  return dealt ? dealt === next : isSmallChange(kind.textOf(before), kind.textOf(after));
}

/** Whether most of the text has stayed, at its start and its end. */
function isSmallChange(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return 2 * (start + end) > before.length;
}
