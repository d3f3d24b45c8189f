/** Whether the cards stand one above the other, as `layout.css` has them on a phone. */
export const isNarrow = (): boolean => matchMedia("(width < 60rem)").matches;
