// No work is lost: not to another tab, a link, a new game or a full store.

import { type App, expect, PAGE, test } from "./app";
import released from "./first-release.json" with { type: "json" };
import recorded from "./version-1.json" with { type: "json" };

const recent = (app: App) => app.page.locator(".recent li");

async function playExpert(app: App) {
  await app.deal("Expert", "1");
  await app.cell("r2c2").click({ button: "right" });
  await app.says("Mines left: 98");
}

test("each tab keeps its own game, and a new tab opens the latest", async ({ app, page }) => {
  const other = await app.newTab();
  await playExpert(app);
  await other.deal("Beginner", "5");
  await page.reload();
  await app.says("Mines left: 98 Seed 1");
  await other.page.reload();
  await other.says("Mines left: 10 Seed 5");
  await (await app.newTab()).says("Mines left: 10 Seed 5");
});

test("two tabs that go on with one board each keep theirs", async ({ app, page }) => {
  await app.field("Board").fill("1??\n???");
  await app.press("Recent");
  await app.press("Minesweeper");
  const other = await app.newTab();
  await other.cell("r2c3").press("f");
  await other.press("Recent");
  await page.reload();
  await expect(app.field("Board")).toHaveValue("1??\n???");
  await app.cell("r1c3").press("f");
  await expect(app.field("Board")).toHaveValue("1?F\n???\n");
  await expect(recent(other).locator(".thumbnail")).toHaveText(["1?F ???", "1?? ??F"]);
  await page.reload();
  await expect(app.field("Board")).toHaveValue("1?F\n???\n");
});

test("Back leaves a link for the game that it replaced, many moves later", async ({
  app,
  page,
}) => {
  await playExpert(app);
  await page.goto(PAGE + recorded.links.game);
  await app.says("The link has taken the place of your game.");
  for (let move = 0; move < 26; move++) {
    for (const left of [10, 9]) {
      await app.cell("r1c1").press("f");
      await app.says(`Mines left: ${left} Seed 7`);
    }
  }
  await page.reload();
  await app.says("Seed 7");
  await page.goBack();
  await app.says("Mines left: 98 Seed 1");
  await app.press("Undo");
  await app.says("Mines left: 99 Seed 1");
  await page.goForward();
  await app.says("Mines left: 9 Seed 7");
});

test("Back leaves a link that was pasted", async ({ app, page }) => {
  await app.field("Board").fill("?1");
  await app.receive("paste", PAGE + recorded.links.puzzle);
  await app.says("Found 1 of 2 words.");
  await page.goBack();
  await expect(app.field("Board")).toHaveValue("?1");
});

test("a game is not typed into, nor replaced without a word", async ({ app }) => {
  await app.field("Board").fill("?1");
  await playExpert(app);
  await app.field("Board").press("Space");
  await app.press("New no-guess game");
  await app.says("The new game has taken the place of your game.");
  await app.press("Bring mine back");
  await app.says("Mines left: 98 Seed 1");
  await app.press("Back to my board");
  await expect(app.field("Board")).toHaveValue("?1");
});

test("a board that is pasted during a game offers the way back", async ({ app }) => {
  await app.field("Board").fill("?1");
  await playExpert(app);
  await app.pasteInto("Board", "1?\n11");
  await app.shows("r1c2, mine");
  await app.press("Bring mine back");
  await app.says("Mines left: 98 Seed 1");
  await app.press("Back to my board");
  await expect(app.field("Board")).toHaveValue("?1");
});

test("Recent brings back each kind of work, in any tab", async ({ app }) => {
  await app.field("Board").fill("???\n121");
  await app.press("New");
  await expect(app.field("Board")).toHaveValue("");
  await playExpert(app);
  await app.press("Word search");
  await app.field("Puzzle").fill("C A T\nO W L\n\nWords: cat, owl");
  await app.press("New");
  await app.press("Worksheet");
  await app.field("Words").fill("otter\nheron");
  await app.press("New");
  const other = await app.newTab();
  for (const [caption, shown] of [
    ["Worksheet otter, heron", "2 words in"],
    ["Puzzle 3 × 2, cat, owl", "Found all 2 words."],
    ["Game 30 × 16, 99 mines, seed 1, unfinished", "Mines left: 98"],
    ["Board 3 × 2", "r1c2 is safe"],
  ]) {
    await other.press("Recent");
    await other.press(new RegExp(`^${caption}`));
    await other.says(shown);
  }
});

test("a work is listed once, and can be removed and put back", async ({ app, page }) => {
  for (const text of ["1?\n11", "???\n121", "1?\n11"]) await app.receive("paste", text);
  await app.press("Recent");
  await expect(recent(app)).toHaveText([/2 × 2/, /3 × 2/]);
  await app.button("Remove this board").first().click();
  await expect(recent(app)).toHaveText([/3 × 2/]);
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
    '"1?',
  );
  await app.press("Put it back");
  await expect(recent(app)).toHaveText([/2 × 2/, /3 × 2/]);
});

test("a text that is rubbed out stays whole under Recent", async ({ app, page }) => {
  await app.receive("paste", "1?\n11");
  await app.field("Board").press("ControlOrMeta+End");
  for (const _ of "1?\n11") await page.keyboard.press("Backspace");
  await page.keyboard.type("?1");
  await app.press("Recent");
  await expect(recent(app).locator(".thumbnail")).toHaveText(["?1", "1? 11"]);
});

test("each work that the first release saved is listed, and outlasts Undo", async ({
  app,
  page,
}) => {
  await page.evaluate((saved) => void Object.assign(localStorage, saved), released.saved);
  await page.reload();
  await app.press("Minesweeper");
  await app.press("Undo");
  await app.receive("paste", "?1");
  const other = await app.newTab();
  await other.press("Recent");
  for (const work of [
    /Board 2 × 1/,
    /Board 30 × 16/,
    /Board 3 × 2/,
    /seed 7, lost/,
    /seed 655428242/,
  ]) {
    await expect(recent(other).filter({ hasText: work })).toHaveCount(1);
  }
});

test("Undo that runs on into the work before rewinds neither", async ({ app, page }) => {
  await app.receive("paste", "1??\n???");
  await app.field("Total mines").fill("2");
  await app.receive("paste", "?1??");
  await app.field("Total mines").fill("1");
  for (let step = 0; step < 3; step++) await app.press("Undo");
  await page.reload();
  await app.press("Recent");
  await expect(recent(app)).toHaveText([/4 × 1, 1 mine/, /3 × 2, 2 mines/]);
});

test("Back brings back a board that a link replaced out of sight", async ({ app, page }) => {
  await app.field("Board").fill("?1");
  await app.press("Word search");
  await page.goto(PAGE + recorded.links.board);
  await app.shows("r1c2, 33%");
  await page.goBack();
  await app.says("Found all");
  await app.press("Minesweeper");
  await expect(app.field("Board")).toHaveValue("?1");
});

test("the last move of a lost game from a link can be taken back", async ({ app }) => {
  await app.visit(PAGE + released.links.game);
  await app.press("Take it back");
  await app.says("Mines left: 8 Seed 7");
});

test("the oldest of too many works goes", async ({ app }) => {
  for (let width = 1; width <= 51; width++) await app.receive("paste", "?".repeat(width));
  await app.press("Recent");
  await expect(recent(app)).toHaveCount(50);
  await expect(recent(app).last()).toContainText("2 × 1");
});

test("a full store costs the past of other works, and then says so", async ({ app, page }) => {
  const row = "?".repeat(2000);
  await app.receive("paste", row);
  await app.field("Total mines").fill("3");
  await app.press("Recent");
  await app.press("Minesweeper");
  await page.evaluate(() => {
    for (let size = 1 << 22; size > 8; size >>= 1) {
      try {
        localStorage.setItem(`filler${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await app.receive("paste", "?1");
  await app.press("Recent");
  await expect(recent(app)).toHaveText([/2 × 1/, /2000 × 1, 3 mines/]);
  await app.press("Minesweeper");
  await app.receive("paste", row + row);
  await app.says("no room to keep this once the tab is closed");
  await page.reload();
  await expect(app.field("Board")).toHaveValue(row + row);
});
