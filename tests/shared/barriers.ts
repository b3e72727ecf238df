/** The audit by axe-core, and of the size of what a finger has to hit. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type Axe from "axe-core";
import { expect } from "vitest";
import type { Page } from "./page";
import { button, dismiss, go, tool, why } from "./play";

declare const axe: typeof Axe;
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe-core finds on the screen as it stands, and the targets too small for a finger. */
export async function barriers(app: Page): Promise<string[]> {
  // Text that is fading in or out has no one contrast.
  await app.still();
  await app.driver.executeScript(`if (!window.axe) { ${AXE} }`);
  return app.run(async () => {
    const { violations } = await axe.run({
      preload: false,
      rules: { "target-size": { enabled: true } },
    });
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`),
    );
    const top = [...document.querySelectorAll("dialog")].at(-1) ?? document;
    for (const control of top.querySelectorAll("button, input, select, summary, .cell")) {
      const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
      const least = control.matches(".cell, .offer") ? 24 : 44;
      if (width > 0 && Math.min(width, height) < least - 0.5)
        found.push(`small: ${control.outerHTML.slice(0, 160)}`);
    }
    return found;
  });
}

export async function audit(app: Page, screen: string): Promise<void> {
  expect.soft(await barriers(app), screen).toEqual([]);
}

/** Audits every screen but the boards. It begins on Home, with the games of `playedFolder`. */
export async function auditAroundTheGames(app: Page): Promise<void> {
  await audit(app, "Home");
  for (const [control, shows] of [
    [button("settings"), ".gallery"],
    [button("help"), ".lessons"],
    [button("info"), ".licences"],
  ] as const) {
    await go(app, control, shows);
    await audit(app, shows);
    await dismiss(app);
  }
  await app.keys("?");
  await app.until(".shortcuts");
  await audit(app, "shortcuts");
  await dismiss(app);
  for (const game of ["pig", "arena", "yahtzee"]) {
    await go(app, `[data-game="${game}"] ${button("people")}`, ".setup");
    await go(app, "summary", "details[open]");
    await audit(app, `set-up of ${game}`);
    await go(app, button("back"), ".home");
  }
  await go(app, button("together"), ".setup");
  await audit(app, "set-up of the daily game");
  await go(app, button("back"), ".home");
  await go(app, button("practice"), '.figure-sheet[aria-busy="false"]');
  await audit(app, "practice");
  await go(app, button("made-pig"), ".attempt");
  await audit(app, "a puzzle");
  await go(app, button("done"), ".practice-ways");
  await go(app, button("back"), ".home");
  await go(app, button("chart"), ".figures");
  await audit(app, "statistics");
  await go(app, "[data-person]", '.person-head[aria-busy="false"]');
  await audit(app, "a person's page");
  await go(app, button("back"), ".figures");
  await go(app, '[data-tab="dice"]', ".verdict");
  await audit(app, "fairness");
  await go(app, button("back"), ".home");
  await go(app, button("clock"), ".filters");
  await audit(app, "History");
  await go(app, button("trash"), "[data-confirm]");
  await audit(app, "deleting a game");
  await dismiss(app);
  await go(app, ".entry:nth-child(2) .entry-open", ".replay-bar");
  await audit(app, "replay");
  await tool(app, "review", ".review");
  await go(app, "summary", "details table");
  await audit(app, "review");
  await go(app, button("try-again"), ".attempt");
  await audit(app, "trying again");
  await go(app, button("answer"), `.attempt ${button("why")}`);
  await why(app, ".attempt");
  await audit(app, "why");
  await dismiss(app);
  await tool(app, "analyse", ".candidates li");
  await audit(app, "the analysis board");
  await go(app, button("play-on"), ".play-on");
  await audit(app, "playing on");
  await dismiss(app);
  await go(app, button("edit"), ".editor");
  for (const game of ["pig", "arena", "yahtzee"]) {
    await go(app, `[data-tab="${game}"]`, `.editor[data-game="${game}"]`);
    await audit(app, `setting up ${game}`);
  }
}
