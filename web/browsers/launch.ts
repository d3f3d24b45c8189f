// How each browser is started. Playwright cannot drive Debian's builds of them, but WebDriver can.

import { execSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inProject } from "../tests/app";

interface Launch {
  driver: string;
  flags: string[];
  capabilities: object;
}

export const downloadsIn = (home: string) => join(home, "Downloads");

function firefox(home: string): Launch {
  const installedByCi = inProject("target/geckodriver/bin/geckodriver");
  const lookUp = "command -v firefox-esr || command -v firefox";
  return {
    driver: existsSync(installedByCi) ? installedByCi : "geckodriver",
    // The default port would clash with that of another worker.
    flags: ["--websocket-port=0"],
    capabilities: {
      "moz:firefoxOptions": {
        binary: process.env.FIREFOX ?? String(execSync(lookUp)).trim(),
        args: ["--headless"],
        prefs: {
          "browser.download.folderList": 2,
          "browser.download.dir": downloadsIn(home),
          // A saved PDF would open in a tab of its own, and take the focus.
          "pdfjs.disabled": true,
          // As users have it. The driver would give all files one origin, and so one storage.
          "security.fileuri.strict_origin_policy": true,
          // The driver turns off most background services. These cut off the rest.
          "network.dns.disabled": true,
          "network.proxy.type": 0,
        },
      },
    },
  };
}

function webkit(home: string): Launch {
  mkdirSync(join(home, ".config"));
  writeFileSync(join(home, ".config/user-dirs.dirs"), `XDG_DOWNLOAD_DIR="${downloadsIn(home)}"\n`);
  return {
    driver: "WebKitWebDriver",
    flags: [],
    capabilities: {},
  };
}

export const LAUNCHES = { firefox, webkit };
export type BrowserName = keyof typeof LAUNCHES;
