/** A board with this share of mines, and of its safe cells open here and there. */
export function scattered(height: number, width: number, mined: number, open: number): string {
  let state = 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const mines = Array.from({ length: height }, () =>
    Array.from({ length: width }, () => random() < mined),
  );
  const count = (rows: boolean[][]) => rows.flat().filter(Boolean).length;
  const near = <T>(line: T[], at: number) => line.slice(Math.max(0, at - 1), at + 2);
  const clue = (row: number, column: number) =>
    count(near(mines, row).map((it) => near(it, column)));
  const rows = mines.map((line, row) =>
    line.map((isMine, column) => (isMine || random() > open ? "?" : clue(row, column))).join(""),
  );
  return `${height} ${width}\n${count(mines)}\n${rows.join("\n")}\n`;
}
