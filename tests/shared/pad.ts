/** Keeping score on the pad, for a game with real dice. */
import type { Page } from "./page";
import { go, moves, ready } from "./play";

export const blank = (box: string, seat?: number) =>
  `[data-write="${box}"]${seat ? `[data-seat="${seat}"]` : ""}`;
export const filled = (box: string, seat: number) =>
  `[data-row="${box}"] td:nth-of-type(${seat}) .amend`;
export const score = (points: number) => `[data-score="${points}"]`;

/** Taps once, when the last score has been written. */
export async function tap(app: Page, css: string): Promise<void> {
  await ready(app);
  await app.click(css);
}

/** Taps each control once, and fails unless that makes one step of the game. */
export async function enter(app: Page, ...controls: string[]): Promise<void> {
  const before = await moves(app);
  for (const css of controls) await tap(app, css);
  const done = `[data-moves="${before + 1}"][aria-busy="false"]`;
  await app.hurryUntil(done, "the taps to make a step");
}

/** Fills a box in the position editor. */
export async function setBox(app: Page, box: string, seat: number, points: number): Promise<void> {
  await go(app, blank(box, seat), "dialog");
  await go(app, score(points), filled(box, seat));
}
