/** Keeping score on the pad, for a game with real dice. */
import type { Page } from "./page";
import { moves, ready, readyForPress } from "./play";

export const blank = (box: string, seat?: number) =>
  `[data-write="${box}"]${seat ? `[data-seat="${seat}"]` : ""}`;
export const filled = (box: string, seat: number) =>
  `[data-row="${box}"] td:nth-of-type(${seat}) .amend`;
export const score = (points: number) => `[data-score="${points}"]`;

/** Taps once, when that would not be taken for the second half of a double tap. */
export async function tap(app: Page, css: string): Promise<void> {
  await app.until(css);
  await readyForPress(app);
  await app.click(css);
}

/** Taps each control once, and fails unless that makes one step of the game. */
export async function enter(app: Page, ...controls: string[]): Promise<void> {
  const before = await moves(app);
  for (const css of controls) await tap(app, css);
  await app.until(async () => (await moves(app)) === before + 1, "the taps to make a step");
  await ready(app);
}

/** Chooses a value in the open dialog's drop-down. */
export async function pickInDialog(app: Page, value: string): Promise<void> {
  await app.until("dialog select");
  await app.run((chosen) => {
    const field = document.querySelector<HTMLSelectElement>("dialog select");
    if (field) field.value = chosen;
    field?.dispatchEvent(new Event("change"));
  }, value);
}
