/** Helpers that play in the window or a browser, waiting before each press until the app will accept it. */

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Key, type WebElement } from "selenium-webdriver";
import { onTestFinished } from "vitest";
import { HASTE_MS } from "../../ui/widgets/pace";
import type { Page } from "./page";
import { built } from "./target";

export const ROLL = '[data-move="roll"]';
export const HOLD = '[data-move="hold"]';
export const ATTACK = '[data-move="attack"]';
export const SWING = '[data-move="swing"]';
export const DEFEND = '[data-move="defend"]';
export const UNDO = '[data-move="undo"]';
export const REDO = '[data-move="redo"]';
export const REMATCH = '[data-move="rematch"]';
export const RETURN_MATCH = '[data-move="return-match"]';

/** Opens Hotseat with flags, such as `pig --dice 5,1`, and with the games of a data folder. */
export type Open = (flags?: string | string[], saved?: { dataDir?: string }) => Promise<Page>;

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "hotseat-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Writes a map file and returns its path. `rows` has the rows, separated by spaces. */
export function mapFile(rows: string): string {
  const path = join(scratchFolder(), "map.txt");
  writeFileSync(path, rows.replaceAll(" ", "\n"));
  return path;
}

export async function moves(app: Page): Promise<number> {
  return Number(await app.attribute(".table-screen", "data-moves"));
}

export function ready(app: Page): Promise<void> {
  return app.until('.table-screen[aria-busy="false"]');
}

declare global {
  interface Window {
    /** The page's time of the last click, key or command. */
    lastPress?: number;
  }
}

/** Waits until the table accepts moves, and would not ignore a press as a double click. */
export function readyForPress(app: Page): Promise<void> {
  const wouldCount = (haste: number) => {
    if (window.lastPress === undefined) {
      const note = () => {
        window.lastPress = performance.now();
      };
      note();
      for (const kind of ["click", "keydown"]) addEventListener(kind, note, { capture: true });
      // The app times a press from when it sends the command, which a busy page does late.
      new MutationObserver(() => document.querySelector('[aria-busy="true"]') && note()).observe(
        document.body,
        { subtree: true, attributeFilter: ["aria-busy"] },
      );
    }
    const rested = performance.now() - (window.lastPress ?? 0) > haste;
    return rested && !!document.querySelector('.table-screen[aria-busy="false"]');
  };
  return app.until(() => app.run(wouldCount, HASTE_MS), "the table to take a press");
}

/** Presses once, and fails unless that makes a move. */
export async function press(app: Page, act: () => Promise<void>): Promise<void> {
  await readyForPress(app);
  const before = await moves(app);
  await act();
  await app.until(async () => (await moves(app)) !== before, "the press to make a move");
  await ready(app);
}

export async function click(app: Page, ...controls: string[]): Promise<void> {
  for (const css of controls) {
    await app.until(`:is(${css}):not(:disabled, [aria-disabled="true"])`);
    if (app.touch && (await app.count(`.cell:is(${css})`)) > 0) {
      await readyForPress(app);
      await app.click(css);
      await app.until(".cell.tapped");
    }
    await press(app, () => app.click(css));
  }
}

export async function type(app: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await press(app, () => app.keys(key));
}

/** Clicks a control that leads to another screen or a dialog, which `shows` matches. */
export async function go(app: Page, css: string, shows: string): Promise<void> {
  await app.until(css);
  let clicked: WebElement | undefined;
  await app.until(async () => {
    // The app may ignore a click as a double click, so we repeat it. We reuse the same element, so
    // as never to click a matching one on the next screen. The element may vanish, or a dialog
    // cover it, while the last click takes effect.
    // While a browser waits for Rust, a repeated tap could land on the screen that is about to come.
    if (clicked && (await app.count("#waiting.shown")) > 0) return (await app.count(shows)) > 0;
    const control = clicked ?? (await app.driver.findElements({ css }))[0];
    // WebKitWebDriver does not scroll a panel that has a scroll bar of its own.
    await app.driver
      .executeScript('arguments[0].scrollIntoView({ block: "nearest" })', control)
      .catch(() => {});
    clicked = await (control && app.hit(control))?.then(
      () => control,
      () => clicked,
    );
    return (await app.count(shows)) > 0;
  }, `\`${css}\` to lead to \`${shows}\``);
}

export const cell = (name: string) => `[data-cell="${name}"]`;
export const box = (name: string) => `[data-box="${name}"]`;
export const row = (name: string) => `[data-row="${name}"] td`;
export const die = (number: number) => `[data-die="${number}"]`;

/** The elements that spill out of the window or of the board, or that need scrolling. */
export function spills(app: Page): Promise<string[]> {
  return app.run(() => {
    const found = [];
    for (const element of document.querySelectorAll("#app, .card-boxes, .board > div, .panel")) {
      const wide = element.scrollWidth > element.clientWidth + 1;
      const tall = element.matches("#app:has(.board), .card-boxes, .board > div");
      if (wide || (tall && element.scrollHeight > element.clientHeight + 1)) {
        found.push(element.className || element.id);
      }
    }
    return found;
  });
}

/** Runs the console on a data folder, and returns what it printed. */
export function cli(dataDir: string, args: string, input = ""): string {
  const env = { ...process.env, HOTSEAT_DATA_DIR: dataDir };
  return execFileSync(built("debug/hotseat-cli"), args.split(" "), { env, input }).toString();
}

/** A data folder with a finished game of each kind and an unfinished one, the latest. */
export function playedFolder(): string {
  const dataDir = scratchFolder();
  cli(dataDir, "pig --seats Ann,Bob --target 10 --dice 5,1,6,4", "r\nr\nr\nr\n");
  const map = mapFile("1d.2.. ...... ...... ...... ...... ......");
  cli(dataDir, `arena --seats bob,Cy --map ${map}`, `c1\n${"a\n".repeat(7)}`);
  cli(
    dataDir,
    `yahtzee --seats Ann,Cy --rules three-in-order --dice ${"1122312345".repeat(3)}`,
    "\n".repeat(6),
  );
  cli(dataDir, "pig --seats Cy,Ann --dice 4,3,2", "r\nr\n");
  return dataDir;
}

export const button = (name: string) => `[data-button="${name}"]`;

/** Asks for a player's first hint of the game, and confirms the dialog that this opens. */
export async function hint(app: Page): Promise<void> {
  await ready(app);
  await go(app, button("hint"), "[data-confirm]");
  await go(app, "[data-confirm]", ".hint");
}

/** Picks a value in the open settings. For a theme, also waits until it is applied. */
export async function choose(app: Page, setting: string, value: string): Promise<void> {
  const radio = `dialog input[name="${setting}"][value="${value}"]`;
  await app.until(radio);
  await app.run((css) => document.querySelector<HTMLElement>(css)?.click(), radio);
  if (setting === "theme") await app.until(`html[data-theme="${value}"]`);
}

export async function dismiss(app: Page): Promise<void> {
  await app.keys(Key.ESCAPE);
  await app.until(async () => (await app.count("dialog")) === 0, "the dialog to close");
}

export function isShown(app: Page, css: string): Promise<boolean> {
  const anyShown = (selector: string) =>
    [...document.querySelectorAll(selector)].some((match) => match.checkVisibility());
  return app.run(anyShown, css);
}

/** Uses one of the bar's tools, through the menu if the layout is a phone's. */
export async function tool(app: Page, name: string, shows: string): Promise<void> {
  await app.until(button(name));
  if (await isShown(app, button(name))) return go(app, button(name), shows);
  await go(app, button("more"), ".tool-menu");
  await go(app, `[data-tool="${name}"]`, shows);
}

export function openSettings(app: Page): Promise<void> {
  return tool(app, "settings", "dialog .gallery");
}

export async function setting(app: Page, name: string, value: string): Promise<void> {
  await openSettings(app);
  await choose(app, name, value);
  await dismiss(app);
}

/** Opens the side panel if it is closed. */
export async function showSide(app: Page): Promise<void> {
  if (!(await isShown(app, "#side"))) await go(app, ".side-toggle", ".side-open");
}

/** Picks an option in the drop-down inside `css`. WebKit's list of options cannot be clicked. */
export async function pick(app: Page, css: string, value: string | number): Promise<void> {
  await app.until(`${css} option[value="${value}"]`);
  await app.run(
    (selector, wanted) => {
      const select = document.querySelector<HTMLSelectElement>(`${selector} select`);
      if (select) select.value = wanted;
      select?.dispatchEvent(new Event("change"));
    },
    css,
    String(value),
  );
}

export const field = (name: string) => `[data-field="${name}"]`;

/** Opens Why by its button, and returns its sentences. */
export async function why(app: Page, inside = ""): Promise<string> {
  await go(app, `${inside} ${button("why")}`, "dialog");
  return app.text(".why-words");
}
