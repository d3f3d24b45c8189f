// A setting belongs to the board or the list that it was made for.

import { command, example, expect, test } from "./app";

const BOARD = "1?1\n???\n?2?\n???";

for (const way of ["on the page", "into the box", "over the text", "after New"]) {
  test(`a board that is pasted ${way} has no total from before`, async ({ app, page }) => {
    await app.field("Total mines").fill("2");
    await page.reload();
    await app.says("With Total mines: 2");
    if (way === "after New") await app.press("New");
    if (way === "on the page") await app.receive("paste", BOARD);
    else if (way === "over the text") await app.field("Board").fill(BOARD);
    else await app.pasteInto("Board", BOARD);
    await app.says("No cell is proven safe.");
    await expect(app.field("Total mines")).toHaveValue("");
  });
}

test("the settings of the last board are a click away, and so is clearing them", async ({
  app,
}) => {
  await app.field("Total mines").fill("2");
  await app.receive("paste", BOARD);
  await app.says("Not carried over: Total mines");
  await app.press("Use them here");
  await app.says("r1c2 is safe");
  await app.says("With Total mines: 2");
  await app.press("Clear settings");
  await app.says("No cell is proven safe.");
});

test("a setting that is made before the board is for that board", async ({ app }) => {
  await app.press("New");
  await app.field("Total mines").fill("2");
  await app.receive("paste", BOARD);
  await app.says("r1c2 is safe");
  await app.says("With Total mines: 2");
});

test("a screenshot is read without the options of the board before", async ({ app }) => {
  await app.unfold("Reading options");
  await app.field("Rules").selectOption("mosaic");
  for (const label of ["Trust flags", "Edges wrap", "Left"]) await app.field(label).check();
  await app.says("With Cropped edges: left · Rules: mosaic · Trust flags · Edges wrap");
  await app.openFile("a.png", example("screenshot.png"), "image/png");
  const { sentences } = JSON.parse(command("mines hint --json ../examples/screenshot.png").out);
  await app.says("99 mines are assumed");
  await app.says(sentences[0]);
  await expect(app.page.locator(".badge")).toHaveCount(0);
});

test("a picture that was refused leaves nothing for another of its name", async ({ app }) => {
  await app.openFile("image.png", example("screenshot.png").subarray(0, 99), "image/png");
  await app.says("still the one from before");
  await app.receive("paste", BOARD);
  await app.field("Total mines").fill("2");
  await app.openFile("image.png", example("screenshot.png"), "image/png");
  await app.says("99 mines are assumed");
});

test("a setting that a refused file asks for is for that file", async ({ app }) => {
  const file = Buffer.from("\ufeff0 1 M U\n0 1 1 U", "utf16le");
  await app.openFile("a.txt", file);
  await app.press(/^Symbols: /);
  await app.openFile("a.txt", file);
  await app.shows("r1c3, mine", "r1c4, safe");
});

test("next week's list gets the paper and the language, and nothing else", async ({
  app,
  page,
}) => {
  await app.press("Worksheet");
  await app.field("Words").fill("Español\tEnglish\ngato\tcat\nperro\tdog\noso\tbear");
  await app.field("Paper").selectOption("letter");
  await app.field("Language").selectOption("es");
  await app.unfold("Extras");
  await app.unfold("Class set and seed");
  const made = {
    Column: "English",
    "Words per sheet": "2",
    "Secret words": "yak",
    "Hidden message": "hi",
  };
  for (const [label, value] of Object.entries(made)) await app.field(label).fill(value);
  await app.says(
    "With Column: English · Hidden message: hi · Words per sheet: 2 · Secret words: yak",
  );
  await page.reload();
  await app.receive("paste", "Español\tEnglish\npera\tpear\nuva\tgrape\nfresa\tstrawberry");
  await expect(page.locator(".page").first()).toContainText(/pera.*uva.*fresa/s);
  for (const label of Object.keys(made)) await expect(app.field(label)).toHaveValue("");
  await expect(app.field("Paper")).toHaveValue("letter");
  await expect(app.field("Language")).toHaveValue("es");
});

test("a new puzzle is searched in all directions again", async ({ app }) => {
  await app.press("Word search");
  await app.unfold("Options");
  await app.field("↓ S").check();
  await app.says("With Directions: S");
  await app.receive("paste", "C A T\nO W L\n\nWords: cat, owl");
  await app.says("Found all 2 words.");
});

test("a title that is typed before the first list is for that list", async ({ app }) => {
  await app.press("Worksheet");
  await app.field("Title").fill("River");
  await app.field("Words").fill("otter\nheron");
  await app.says("2 words in");
  await expect(app.field("Title")).toHaveValue("River");
});
