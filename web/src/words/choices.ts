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
