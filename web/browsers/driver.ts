// Runs a browser with a new profile, and sends it WebDriver commands.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { type BrowserName, downloadsIn, LAUNCHES } from "./launch";

const PATIENCE_MS = 20_000;

export interface Browser {
  /** A POST if the command has a body, and else a GET. */
  send<Value>(command: string, body?: object): Promise<Value>;
  downloads: string;
}

export type Borrower = (browser: Browser) => Promise<void>;

async function request(url: string, body?: object) {
  const response = await fetch(url, {
    method: body ? "POST" : "GET",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(3 * PATIENCE_MS),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message} ${JSON.stringify(body)}`);
  return value;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Returns the address that takes the browser's commands. */
async function connect(port: number, capabilities: object): Promise<string> {
  const host = `http://127.0.0.1:${port}`;
  await expect(() => request(`${host}/status`)).toPass({ timeout: PATIENCE_MS, intervals: [50] });
  const { sessionId } = await request(`${host}/session`, {
    capabilities: { alwaysMatch: { ...capabilities, timeouts: { implicit: PATIENCE_MS } } },
  });
  return `${host}/session/${sessionId}`;
}

export async function withBrowser(name: BrowserName, use: Borrower) {
  const home = mkdtempSync(join(tmpdir(), "gridsleuth-"));
  const downloads = downloadsIn(home);
  mkdirSync(downloads);
  const { driver, flags, capabilities } = LAUNCHES[name](home);
  const port = await freePort();
  const env = { ...process.env, HOME: home, TMPDIR: home, XDG_CONFIG_HOME: join(home, ".config") };
  const child = spawn(driver, [`--port=${port}`, ...flags], { env, detached: true });
  const closed = new Promise((resolve) => child.on("close", resolve));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  try {
    const address = await once(child, "spawn")
      .then(() => connect(port, capabilities))
      .catch((cause) => {
        throw new Error(`${name} did not start. .ci/web installs what it needs.\n${output}`, {
          cause,
        });
      });
    await use({ send: (command, body) => request(`${address}/${command}`, body), downloads });
  } finally {
    // The whole group, as a browser outlives its driver.
    if (child.pid && child.exitCode === null) process.kill(-child.pid, "SIGKILL");
    await closed;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
