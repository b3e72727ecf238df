/** A night of three games in the arena for two, in which a resignation decides each. */
import type { Page } from "./page";
import { button, go, pick } from "./play";

export async function beginArenaNight(app: Page, names: string[]): Promise<void> {
  await go(app, button("night"), ".rounds-form");
  for (const [index, name] of names.entries()) await app.type(`#name-${index + 1}`, name);
  const arena = await app.run<string>(
    'return document.querySelector(".rounds-form li:nth-child(2) select").value',
  );
  for (const row of [1, 3]) await pick(app, `.rounds-form li:nth-child(${row})`, arena);
  await go(app, ".setup-start", ".night");
}
