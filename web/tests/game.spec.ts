import { type App, command, expect, test } from "./app";

/** Two mines, at r1c1 and r1c3, with the bottom two rows open. */
async function playSmallGame(app: App) {
  const id = command("mines convert --start r3c2 --to tatham", "*.*\n...\n...").out;
  await app.field("Board").fill(id);
  await app.press("Play it");
  await app.says("Mines left: 2");
}

test("a seed gives the command's game", async ({ app }) => {
  const generate = (options: string) =>
    command(`mines generate --kind no-guess --to contest ${options}`).out;
  await app.press("New no-guess game");
  const seed = (await app.page.getByText(/Seed \d+/).innerText()).replace(/\D/g, "");
  await expect(app.field("Board")).toHaveValue(generate(`--preset beginner --seed ${seed}`));
  await app.press("Expert");
  await app.field("Difficulty").selectOption("group");
  await app.field("Seed").fill("18446744073709551615");
  await app.press("Start this game");
  const options = "--preset expert --difficulty group --seed 18446744073709551615";
  await expect(app.field("Board")).toHaveValue(generate(options));
});

test("flags and a chord win, and the user's own board waits meanwhile", async ({ app, page }) => {
  await playSmallGame(app);
  await app.shows("r1c1, hidden");
  for (const _ of ["whether", "where", "why"]) await app.press(/^Hint/);
  await app.says("r1c2 is safe.");
  await app.cell("r2c1").click();
  await app.cell("r1c1").click({ button: "right" });
  await app.cell("r1c1").click();
  await page.reload();
  await app.shows("r1c1, flagged", "r1c2, hidden");
  await app.cell("r2c1").click();
  await app.says("You won!");
  await app.press("Back to my board");
  await expect(app.field("Board")).toHaveValue(/^3x3:/);
});

test("settings that give no game are shown, to be changed", async ({ app }) => {
  await app.press("New no-guess game");
  await app.field("Mines").fill("81");
  await app.press("Back to my board");
  await app.press("New no-guess game");
  await expect(app.page.getByRole("alert")).toContainText("81");
  await app.press("Intermediate");
  await app.press("Start this game");
  await app.says("Mines left: 40");
});

test("a mine loses, and the move can be taken back", async ({ app }) => {
  await playSmallGame(app);
  await app.cell("r1c2").press("f");
  await app.cell("r1c1").press("Enter");
  await app.says("You hit a mine.");
  await app.shows("r1c1, mine, hit", "r1c2, wrong flag", "r1c3, mine");
  await app.press("Take it back");
  await app.shows("r1c1, hidden");
});
