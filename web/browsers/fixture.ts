// Opens the built page in the project's browser. A script error or a blocked request fails the test.

import { writeFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { App } from "./app";
import { type Borrower, withBrowser } from "./driver";
import { loggedFaults, writeLoggingPage } from "./faults";
import type { BrowserName } from "./launch";

type Lender = (borrower: Borrower) => Promise<void>;

function withLender(name: BrowserName, use: (lend: Lender) => Promise<void>) {
  // WebKit has one storage for all files, and its driver never lets go of the right mouse button.
  if (name === "webkit") return use((borrower) => withBrowser(name, borrower));
  // Firefox is slow to start. It keeps storage by file, so each test's copy of the page starts anew.
  return withBrowser(name, (browser) => use((borrower) => borrower(browser)));
}

export const test = base.extend<{ app: App }, { lendBrowser: Lender }>({
  lendBrowser: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
    ({}, use, { project }) => withLender(project.name as BrowserName, use),
    { scope: "worker" },
  ],
  app: ({ lendBrowser }, use, info) =>
    lendBrowser(async (browser) => {
      const app = new App(browser, writeLoggingPage(info.outputPath("gridsleuth.html")));
      await browser.send("window/rect", { width: 1366, height: 900 });
      await app.open();
      await use(app);
      if (info.status !== "passed") {
        const picture = await browser.send<string>("screenshot");
        writeFileSync(info.outputPath("page.png"), picture, "base64");
      }
      expect(await app.run(loggedFaults), "the page's faults").toBe("");
    }),
});
