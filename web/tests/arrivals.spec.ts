// What is pasted or opened goes where it was meant, and what it replaces can be had back.

import { example, expect, test } from "./app";

const GRID = "CATXS\nOWLQE\nEMUZA\nRRRRL\n";
const LIST = "cat\nowl\nemu\n";
const PUZZLE = `Birds\n\n${GRID}\nWords: owl, emu\n`;

test("a second board takes the place of the first, or is inserted if that was meant", async ({
  app,
  page,
}) => {
  await app.receive("paste", "???\n121\n");
  await app.pasteInto("Board", "000\n000");
  await expect(app.field("Board")).toHaveValue("000\n000");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(app.field("Board")).toHaveValue("???\n121\n");
  await app.pasteInto("Board", "000\n000");
  await app.says("The pasted board has taken the place of your board.");
  await app.press("Insert it instead");
  await expect(app.field("Board")).toHaveValue("???\n121\n000\n000");
  await app.pasteInto("Board", "4x3:0,0,m66b");
  await app.pasteInto("Board", "4x3:0,0,m66b");
  await expect(app.field("Board")).toHaveValue("4x3:0,0,m66b");
});

test.describe("under Word search", () => {
  test.beforeEach(({ app }) => app.press("Word search"));

  for (const [order, texts] of [
    ["a grid and then its list", [GRID, LIST]],
    ["a list and then its grid", ["cat, owl, emu", GRID]],
  ] as const) {
    test(`${order} are pasted`, async ({ app, page }) => {
      for (const text of texts) await app.receive("paste", text);
      await app.says("Found all 3 words.");
      await expect(page.locator(".letters rect")).toHaveCount(3);
    });

    test(`${order} are opened, as UTF-16 files`, async ({ app, page }) => {
      const files = texts.map((text, at) => {
        return { name: `${at}.txt`, mimeType: "", buffer: Buffer.from(`\ufeff${text}`, "utf16le") };
      });
      await page.locator("[type=file]").first().setInputFiles(files);
      await app.says("Found all 3 words.");
    });
  }

  test("words are added to the puzzle's own list, and a new puzzle brings its own", async ({
    app,
  }) => {
    await app.field("Words").fill("sea, moon");
    await app.says(/Found \w+ (of )?9 words/);
    await app.field("Also the puzzle’s own list of 7").uncheck();
    await app.says(/Found \w+ (of )?2 words/);
    await app.receive("paste", PUZZLE);
    await app.says("Found all 2 words.");
    await expect(app.field("Words")).toHaveValue("");
    await app.press("Bring mine back");
    await expect(app.field("Words")).toHaveValue("sea, moon");
  });

  for (const box of ["Words", "Puzzle"]) {
    test(`a whole puzzle in the ${box} box is a new puzzle`, async ({ app }) => {
      await app.receive("paste", "X Y Z\nD O G");
      await app.field("Words").fill("dog\n");
      await app.says("Found 1 of 1 word.");
      await app.pasteInto(box, PUZZLE);
      await app.says("Found all 2 words.");
      await expect(app.field("Puzzle")).toHaveValue(PUZZLE);
      await app.press("Bring mine back");
      await app.says("Found 1 of 1 word.");
    });
  }

  test("a grid that is corrected keeps its words", async ({ app }) => {
    await app.field("Puzzle").fill(GRID.replace("Z", "Q").replace("EMU", "EMV"));
    await app.field("Words").fill(LIST);
    await app.says("Found 2 of 3 words.");
    await app.field("Puzzle").fill(GRID);
    await app.says("Found all 3 words.");
  });

  test("a list in the wrong box, or beside an emptied one, waits for its grid", async ({ app }) => {
    await app.press("New");
    await app.pasteInto("Puzzle", LIST);
    await app.pasteInto("Puzzle", GRID);
    await expect(app.field("Words")).toHaveValue(LIST);
    await app.field("Puzzle").clear();
    await app.says("the grid for these words");
    await app.pasteInto("Puzzle", GRID);
    await app.says("Found all 3 words.");
  });

  test("another list says what it replaces, and can be added instead", async ({ app }) => {
    for (const text of [GRID, LIST, "seal, cat"]) await app.receive("paste", text);
    await app.says("The pasted list has taken the place of your words.");
    await app.says("Found all 2 words.");
    await app.press("Add it instead");
    await app.says("Found all 4 words.");
  });

  test("words of one length that were taken for a grid can be a list after all", async ({
    app,
  }) => {
    for (const text of [GRID, "yak\ngnu\nelk"]) await app.receive("paste", text);
    await app.press("It is a list");
    await app.says("Found 0 of 3 words.");
    await expect(app.field("Puzzle")).toHaveValue(GRID);
  });
});

test.describe("under Worksheet", () => {
  test.beforeEach(({ app }) => app.press("Worksheet"));

  test("a whole puzzle gives its list and its title", async ({ app }) => {
    await app.field("Words").fill("otter\n");
    await app.pasteInto("Words", String(example("puzzle.txt")));
    await app.says("7 words in");
    await expect(app.field("Title")).toHaveValue("Space");
    await app.press("Solve it instead");
    await app.says("Found all 7 words.");
    await app.press("Worksheet");
    await expect(app.field("Words")).toHaveValue("otter\n");
  });

  test("a pasted list can be added to the one before", async ({ app }) => {
    await app.field("Words").fill("otter\nheron");
    await app.receive("paste", "vole\nbadger");
    await app.press("Add it instead");
    await app.pasteInto("Words", "newt\nkingfisher");
    await app.says("6 words in");
  });

  test("words that are added under cells outlast the choice of a column", async ({ app, page }) => {
    const sheet = page.locator(".page").first();
    await app.receive("paste", "Español\tEnglish\ngato\tcat\nperro\tdog\n");
    await app.says("2 words in");
    await app.field("Words").press("ControlOrMeta+End");
    await page.keyboard.type("otter, heron");
    await app.unfold("Extras");
    await app.field("Column").fill("English");
    await expect(sheet).toContainText(/cat.*dog/s);
    await app.says("4 words in");

    const table = "\ufeffEspañol;English\noso;bear\nlobo;wolf\n";
    await app.openFile("a.csv", Buffer.from(table, "utf16le"));
    await expect(app.field("Words")).toHaveValue("oso\nlobo\n");
    await app.pasteInto("Words", "badger");
    await app.field("Column").fill("English");
    await expect(app.field("Words")).toHaveValue("bear\nwolf\nbadger\n");
  });
});
