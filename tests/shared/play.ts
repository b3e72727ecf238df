/** Helpers that play in the window or a browser, waiting before each press until the app will accept it. */

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { expect, onTestFinished } from "vitest";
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

export interface Timing {
  /** Sits through every pause and animation, as a player does. */
  realTime?: boolean;
}

/** Opens Hotseat with flags, such as `pig --dice 5,1`, and with the games of a data folder. */
export type Open = (
  flags?: string | string[],
  how?: Timing & { dataDir?: string },
) => Promise<Page>;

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

const READY = '.table-screen[aria-busy="false"]';

/** Waits until the board takes moves: Rust has answered, and the pause between two turns is over. */
export function ready(app: Page): Promise<void> {
  return app.hurryUntil(READY);
}

const enabled = (css: string) => `:is(${css}):not(:disabled, [aria-disabled="true"])`;

/** Presses once, and fails unless that makes a move. */
export async function press(app: Page, act: () => Promise<void>): Promise<void> {
  await ready(app);
  const before = await moves(app);
  await act();
  await app.hurryUntil(`${READY}:not([data-moves="${before}"])`, "the press to make a move");
}

/** Makes a move with each control. A finger needs two taps for a cell: the first shows the route. */
export async function click(app: Page, ...controls: string[]): Promise<void> {
  for (const css of controls) {
    await press(app, async () => {
      const isCell = app.touch && (await app.count(`.cell:is(${css})`)) > 0;
      if (isCell) await go(app, css, `.tapped:is(${css})`);
      await app.click(enabled(css));
    });
  }
}

export async function type(app: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await press(app, () => app.keys(key));
}

/**
 * Clicks a control once, and fails unless that brings up something new, which `shows` matches. A first
 * game's guided turns are skipped, unless either selector names `.guided`.
 */
export async function go(app: Page, css: string, shows: string): Promise<void> {
  await app.hurryUntil('body:not(:has(.table-screen[aria-busy="true"]))', "the board to be ready");
  await app.until(enabled(css));
  expect(await app.count(shows), `\`${shows}\` before the click on \`${css}\``).toBe(0);
  await app.click(enabled(css));
  await app.until(`${shows}, .guided`, `\`${css}\` to lead to \`${shows}\``);
  if (shows.includes("guided") || css.includes("guided") || (await app.count(".guided")) === 0)
    return;
  await skipGuide(app);
  await app.until(shows);
}

export async function skipGuide(app: Page): Promise<void> {
  await app.click(button("skip"));
  await app.until("#app:not(:has(.guided))");
}

/** Runs `work` with the page's clock stopped, so that only its rests move the time. */
export async function withClockHeld(app: Page, work: () => Promise<void>): Promise<void> {
  await app.run("testClock.setHeld(true)");
  await work();
  await app.run("testClock.setHeld(false)");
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
  await go(app, button("hint"), "[data-confirm]");
  await go(app, "[data-confirm]", ".hint");
}

export function showAllThemes(app: Page): Promise<void> {
  return go(app, button("all-themes"), `.gallery:not(:has(${button("all-themes")}))`);
}

/** Picks a value in the open settings. For a theme or a language, also waits until it is applied. */
export async function choose(app: Page, setting: string, value: string): Promise<void> {
  if (setting === "language") {
    await pick(app, '[data-setting="language"]', value);
    return app.until(`html[lang="${value}"]`);
  }
  const radio = `dialog input[name="${setting}"][value="${value}"]`;
  if (setting === "theme" && !value.startsWith("own:") && (await app.count(radio)) === 0)
    await showAllThemes(app);
  await app.click(radio);
  await app.until(`${radio}:checked`);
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
  await app.until(`${button(name)}, .with-menu`);
  if ((await app.count(button(name))) > 0 && (await isShown(app, button(name))))
    return go(app, button(name), shows);
  await go(app, button("more"), ".tool-menu");
  await go(app, `[data-tool="${name}"]`, shows);
}

/** Seats the people at these edges of the screen, in the order of their seats. */
export async function sitAt(app: Page, ...edges: string[]): Promise<void> {
  await tool(app, "edges", ".edge-rows");
  for (const [index, edge] of edges.entries()) await choose(app, `edge-${index + 1}`, edge);
  await go(app, "[data-confirm]", "body:not(:has(dialog))");
}

/** Opens Share, and returns its link or code. */
export async function share(app: Page): Promise<string> {
  await tool(app, "share", ".share");
  return app.run(() => document.querySelector<HTMLTextAreaElement>("#link")?.value ?? "");
}

/** Goes from Home to History, and gives it a link or a code. */
export async function pasteLink(app: Page, text: string, shows: string): Promise<void> {
  await go(app, button("clock"), ".filters");
  await go(app, button("link"), "#link");
  // A paste is one edit, and typing a link key by key would take seconds.
  await app.run((pasted) => document.execCommand("insertText", false, pasted), text);
  await go(app, "dialog .btn-primary", shows);
}

export function openSettings(app: Page): Promise<void> {
  return tool(app, "settings", "dialog .gallery");
}

export async function setting(app: Page, name: string, value: string): Promise<void> {
  await openSettings(app);
  await choose(app, name, value);
  await dismiss(app);
}

/** Opens the side panel, unless the layout has room to show it all the time. */
export async function showSide(app: Page): Promise<void> {
  if (await isShown(app, "#side")) return;
  if (await isShown(app, ".side-toggle")) return go(app, ".side-toggle", ".side-open");
  await go(app, button("more"), ".tool-menu");
  await go(app, '[data-tool="log"]', ".side-open");
}

export function hideSide(app: Page): Promise<void> {
  return go(app, ".side-toggle", ".table-screen:not(.side-open)");
}

/** Opens the drop-down inside `css` that has an option of this value, and chooses that option. */
export async function pick(app: Page, css: string, value: string | number): Promise<void> {
  const option = `option[value="${value}" i]`;
  const select = `${css} select:has(${option})`;
  await app.until(select);
  const position = (list: string, wanted: string) =>
    document.querySelector(list)?.querySelector<HTMLOptionElement>(wanted)?.index ?? 0;
  const index = await app.run(position, select, option);
  await app.click(select);
  await app.chooseFromList(index);
  await app.until(`${select} ${option}:checked`);
}

export const field = (name: string) => `[data-field="${name}"]`;

/** Opens Why by its button, and returns its sentences. */
export async function why(app: Page, inside = ""): Promise<string> {
  await go(app, `${inside} ${button("why")}`, "dialog");
  return app.text(".why-words");
}

/** Taps a stepper that many times: on + for a positive number, and on − for a negative one. */
export async function step(app: Page, name: string, taps: number): Promise<void> {
  const shown = (css: string) => document.querySelector<HTMLInputElement>(css)?.value;
  const number = `${field(name)} :is(output, input)`;
  await app.until(number);
  for (let tap = 0; tap < Math.abs(taps); tap++) {
    const before = await app.run(shown, number);
    await app.click(`${field(name)} [data-step="${taps > 0 ? "more" : "less"}"]`);
    await app.until(async () => (await app.run(shown, number)) !== before, `${name} to change`);
  }
}

/** Chooses a Yahtzee card: a built-in one by its key, or an own one by its name. */
export async function chooseCard(app: Page, card: string): Promise<void> {
  await go(app, button("cards"), ".card-list");
  await go(app, `[data-rules="${card}"]`, "body:not(:has(dialog))");
}
