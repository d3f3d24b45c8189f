// Works the page as a user does, by roles and labels, with the browser's own clipboard and downloads.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import type { Browser } from "./driver";

/** The key under which WebDriver gives the ID of an element. */
const ELEMENT_ID = "element-6066-11e4-a52e-4f735466cecf";
const CONTROL = "\uE009";
const ENTER = "\uE006";
const MOUSE_BUTTONS = { left: 0, right: 2 };
/** A press that comes sooner may be taken for the second half of a double click. */
const BETWEEN_PRESSES_MS = 500;
const NOTEPAD = new URL("notepad.html", import.meta.url).href;

const field = (label: string) => `//*[@id=//label[normalize-space()="${label}"]/@for]`;
const button = (name: string) =>
  `//button[normalize-space()="${name}" or @aria-label="${name}"][not(@aria-disabled="true")]`;
const cell = (place: string) => `//*[@role="gridcell"][starts-with(@aria-label,"${place},")]`;

// biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count
const visibleText = () => document.body.innerText;

export class App {
  private rested: Promise<void> | undefined;

  constructor(
    private readonly browser: Browser,
    private readonly address: string,
  ) {}

  /** The driver waits until there is one. */
  private find = (xpath: string) =>
    this.browser.send<Record<string, string>>("element", { using: "xpath", value: xpath });

  private async sendTo<Value>(xpath: string, command: string, body?: object) {
    const element = await this.find(xpath);
    return this.browser.send<Value>(`element/${element[ELEMENT_ID]}/${command}`, body);
  }

  run = <Value>(script: () => Value) =>
    this.browser.send<Value>("execute/sync", { script: `return (${script})()`, args: [] });

  private async unhurried(press: () => Promise<unknown>) {
    await this.rested;
    await press();
    this.rested = sleep(BETWEEN_PRESSES_MS);
  }

  private async withControl(letter: string) {
    const actions = [
      { type: "keyDown", value: CONTROL },
      { type: "keyDown", value: letter },
      { type: "keyUp", value: letter },
      { type: "keyUp", value: CONTROL },
    ];
    await this.browser.send("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  private async selectAll(label: string) {
    await this.sendTo(field(label), "click", {});
    await this.withControl("a");
  }

  press = (name: string) => this.unhurried(() => this.sendTo(button(name), "click", {}));
  openFile = (path: string) => this.sendTo('//input[@type="file"]', "value", { text: path });
  value = (label: string) => this.sendTo<string>(field(label), "property/value");
  reload = () => this.browser.send("refresh", {});
  back = () => this.browser.send("back", {});
  visit = (url: string) => this.browser.send("url", { url });

  says = (text: string) => expect.poll(() => this.run(visibleText)).toContain(text);
  holds = (label: string, text: string) => expect.poll(() => this.value(label)).toBe(text);

  /** Expects cells by their whole names, such as "r1c3, mine". */
  async shows(...names: string[]) {
    const namesOfCells = () =>
      Array.from(document.querySelectorAll("[role=gridcell]"), (it) => it.ariaLabel);
    await expect.poll(() => this.run(namesOfCells)).toEqual(expect.arrayContaining(names));
  }

  click(place: string, side: keyof typeof MOUSE_BUTTONS = "left") {
    return this.unhurried(async () => {
      const actions = [
        { type: "pointerMove", origin: await this.find(cell(place)), x: 0, y: 0 },
        { type: "pointerDown", button: MOUSE_BUTTONS[side] },
        { type: "pointerUp", button: MOUSE_BUTTONS[side] },
      ];
      await this.browser.send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    });
  }

  /** Types over what the field holds. */
  async type(label: string, text: string) {
    await this.selectAll(label);
    await this.sendTo(field(label), "value", { text: text.replaceAll("\n", ENTER) });
    await this.holds(label, text);
  }

  /** Pastes over what the field holds. */
  async paste(label: string) {
    await this.selectAll(label);
    await this.withControl("v");
  }

  async open() {
    await this.visit(this.address);
    await this.find('//*[@role="grid"]');
  }

  /** Copies the text from another page, and comes back. */
  async copyElsewhere(text: string) {
    await this.visit(NOTEPAD);
    await this.type("Notepad", text);
    await this.withControl("a");
    await this.withControl("c");
    await this.open();
  }

  /** Leaves the page, and returns what a paste into another gives. */
  async pasteElsewhere() {
    await this.visit(NOTEPAD);
    await this.paste("Notepad");
    await expect.poll(() => this.value("Notepad")).not.toBe("");
    return this.value("Notepad");
  }

  async downloaded(name: string) {
    const path = join(this.browser.downloads, name);
    // Firefox holds the name with an empty file until the download is whole.
    await expect.poll(() => existsSync(path) && readFileSync(path).length > 0, path).toBe(true);
    return readFileSync(path);
  }
}
