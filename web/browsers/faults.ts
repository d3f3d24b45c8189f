// WebDriver has no log, and WebKit prints none while it is driven, so the page keeps its own.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inProject } from "../tests/app";

/** The log is in `sessionStorage`, to outlast a reload. */
function logFaults() {
  sessionStorage.faults ??= "";
  const log = (fault: unknown) => (sessionStorage.faults += `${fault}\n`);
  addEventListener("error", (event) => log(event.message));
  addEventListener("unhandledrejection", (event) => log(event.reason));
  addEventListener("securitypolicyviolation", (event) => log(`blocked: ${event.blockedURI}`));
}

/** Runs in the page. It gives no text at all if the log was never started. */
export const loggedFaults = () => sessionStorage.getItem("faults");

/** Copies the built page, and returns the address of the copy. */
export function writeLoggingPage(path: string): string {
  const page = readFileSync(inProject("dist/gridsleuth.html"), "utf8");
  // After the content security policy, the script would be blocked.
  writeFileSync(path, page.replace("<meta http-equiv", `<script>(${logFaults})()</script>$&`));
  return pathToFileURL(path).href;
}
