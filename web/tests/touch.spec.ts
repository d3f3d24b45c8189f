// On a phone, nothing happens but what the finger meant.

import type { Locator } from "@playwright/test";
import { type App, command, expect, PHONE, test } from "./app";

test.use(PHONE);

async function middleOf(target: Locator) {
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  if (!box) throw new Error("it is not shown");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Touches one spot, for so many milliseconds each time, with 60 between. */
async function touch({ page }: App, target: Locator, ...times: number[]) {
  const [point, browser] = [await middleOf(target), await page.context().newCDPSession(page)];
  // The events bring their own times, as those of a screen do, however busy the machine is.
  let timestamp = Date.now() / 1000;
  const send = async (type: "touchStart" | "touchEnd", ms: number) => {
    const touchPoints = type === "touchStart" ? [point] : [];
    await browser.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    timestamp += ms / 1000;
    await page.waitForTimeout(ms);
  };
  for (const ms of times) {
    await send("touchStart", ms);
    await send("touchEnd", 60);
  }
  await page.waitForTimeout(450);
}

const position = (app: App) => app.field("Board").inputValue();

async function flagWrongly(app: App) {
  await app.deal("Expert", "1");
  await app.cell("r2c2").press("f");
  await app.shows("r2c2, flagged");
}

test("the second tap of a double tap does not chord on the new number", async ({ app }) => {
  await flagWrongly(app);
  await touch(app, app.cell("r1c3"), 10, 10);
  await expect(app.cell("r1c3")).toHaveAccessibleName(/^r1c3, \d$/);
  await app.says("Mines left: 98");
  await touch(app, app.cell("r1c3"), 10);
  await app.says("You hit a mine.");
  await app.says("The flag at r2c2 was wrong, so the number at r1c3 opened");
});

test("a double tap across a border opens one cell", async ({ app, page }) => {
  await app.deal("Expert", "1");
  const { x, y } = await middleOf(app.cell("r1c3"));
  const browser = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [right, delay] of [
    [11, 0],
    [25, 0.11],
  ]) {
    const timestamp = start + delay;
    await browser.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: x + right, y }],
      timestamp,
    });
    await browser.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp,
    });
  }
  await app.cell("r16c30").press("f");
  await app.shows("r1c3, 1", "r1c4, hidden", "r16c30, flagged");
});

test("no way of flagging chords on a number", async ({ app }) => {
  await flagWrongly(app);
  await touch(app, app.cell("r1c3"), 10);
  await expect(app.cell("r1c3")).toHaveAccessibleName(/^r1c3, \d$/);
  const before = await position(app);
  await touch(app, app.cell("r1c3"), 800);
  await app.cell("r1c3").click({ button: "right" });
  await app.cell("r1c3").press("f");
  await app.button("Flag").tap();
  await touch(app, app.cell("r1c3"), 10);
  await app.cell("r16c30").press("f");
  await app.says("Mines left: 97");
  expect(await position(app)).toBe(before.replace(/\?\n$/, "F\n"));
});

for (const sendsMenu of [true, false]) {
  test(`a long press flags once, ${sendsMenu ? "with" : "without"} contextmenu`, async ({
    app,
    page,
  }) => {
    await app.deal("Expert", "1");
    await app.says("A long press sets a flag.");
    const [before, cell] = [await position(app), app.cell("r16c30")];
    const finger = { pointerType: "touch", isPrimary: true, detail: 1 };
    await cell.dispatchEvent("pointerdown", finger);
    await app.shows("r16c30, flagged");
    if (sendsMenu) await cell.dispatchEvent("contextmenu");
    await cell.dispatchEvent("pointerup", finger);
    await cell.dispatchEvent("click", finger);
    await page.waitForTimeout(300);
    expect(await position(app)).toBe(before.replace(/\?\n$/, "F\n"));
    await touch(app, cell, 800);
    expect(await position(app)).toBe(before);
  });
}

test("a double tap on a button does not fall through", async ({ app }) => {
  await app.deal("Expert", "1");
  await app.field("Seed").fill("2");
  await app.press("Back to my board");
  await touch(app, app.button("New no-guess game"), 10, 10, 10);
  await app.says("Seed 2");
  const dealt = command("mines generate --kind no-guess --to contest --preset expert --seed 2").out;
  expect(await position(app)).toBe(dealt);
  await app.press(/^Hint/);
  await app.cell("r9c9").press("w");
  await app.page.evaluate(() => scrollTo(0, 0));
  await touch(app, app.button("Done"), 10, 10);
  await expect(app.button("Done")).toHaveCount(0);
  expect(await position(app)).toBe(dealt);
});

test("cells fit a finger, and a reload keeps the zoom and the tool", async ({ app, page }) => {
  const size = async () => (await app.cell("r1c1").boundingBox())?.width;
  await app.deal("Expert", "1");
  expect(await size()).toBe(38);
  await expect(page.locator("[aria-selected=true][data-face=open]")).toBeInViewport();
  await app.button("Zoom out").tap();
  await app.button("Flag").tap();
  await page.reload();
  await expect(app.button("Flag")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(size).toBe(28);
});

test("a loss is in sight with its reasons, and a phone can ask why", async ({ app, page }) => {
  await app.deal("Beginner", "1");
  await app.button("Ask").tap();
  await touch(app, app.cell("r3c6"), 10);
  await app.says("r3c6 is a mine");
  await app.button("Open").tap();
  await touch(app, app.cell("r3c6"), 10);
  await app.says("You hit a mine.");
  for (const text of ["r3c6 was a proven mine.", /^r\dc\d was proven safe/]) {
    await expect(page.getByText(text)).toBeInViewport({ ratio: 1 });
  }
  await expect(page.locator(".step")).toBeInViewport();
  await app.button(/^Why was r\dc\d safe/).tap();
  await app.says(/r\dc\d is safe/);
});

test("a mine that is hit out of sight is brought into it", async ({ app, page }) => {
  await flagWrongly(app);
  await touch(app, app.cell("r1c3"), 10);
  await touch(app, app.cell("r1c3"), 10);
  await app.says("You hit a mine.");
  await app.press("Take it back");
  await app.cell("r16c30").focus();
  await app.press("Undo");
  await expect(page.locator("[role=gridcell][data-alert=hit]").first()).toBeInViewport({
    ratio: 1,
  });
});

test("an error stands by its field", async ({ app, page }) => {
  const standsBy = async (label: string, text: string | RegExp) => {
    const alert = page.getByRole("alert");
    await expect(alert).toContainText(text);
    const gap = (await middleOf(alert)).y - (await middleOf(app.field(label))).y;
    expect(gap > 0 && gap < 200).toBe(true);
  };
  await app.field("Total mines").fill("many");
  await standsBy("Total mines", "expected a whole number");
  await app.press("Worksheet");
  await app.unfold("Class set and seed");
  await app.field("Sheets").fill("500");
  await standsBy("Sheets", "at most 100");
  await app.unfold("Class set and seed");
  await app.field("Title").fill("Space");
  await expect(page.getByRole("alert")).toBeVisible();
  await app.field("Sheets").fill("1");
  await app.field("Width").fill("3");
  await app.field("Height").fill("3");
  await standsBy("Height", "3 wide and 3 high");
  await app.press("Clear settings");
  await app.unfold("Extras");
  await app.field("Column").fill("Away");
  await standsBy("Column", "there is no column");
});

test("a found word brings its ring into view", async ({ app, page }) => {
  const words =
    "ant bee cat dog eel fox gnu hen ibis jay koi lark mole newt owl pig quail ram seal toad";
  await app.press("Word search");
  await app.receive(
    "paste",
    command(`words generate ${words} --width 40 --height 40 --seed 1`).out,
  );
  for (const word of ["toad", "seal", "ram"]) {
    await app.button(new RegExp(`^${word}$`, "i")).tap();
    await expect(page.locator("[data-chosen=true] rect")).toBeInViewport({ ratio: 0.99 });
    await app.pause();
  }
});
