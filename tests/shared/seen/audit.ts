/** The audit of what is seen. `HOTSEAT_SHOTS=FOLDER` keeps a screenshot of all that it looks at. */
import { join } from "node:path";
import { expect } from "vitest";
import type { Page } from "../page";
import { layoutFaults } from "./layout";
import { hiddenPieces } from "./pieces";

/** `HOTSEAT_AUDIT=all` makes every check in every language at every size, which takes twice as long. */
export const EVERYTHING = process.env.HOTSEAT_AUDIT === "all";

export async function faultsOn(app: Page): Promise<string[]> {
  return [...(await layoutFaults(app)), ...(await hiddenPieces(app))];
}

/** Audits the screen at its present size. A fault fails the test, but lets it go on. */
export async function auditSeen(app: Page, name: string): Promise<void> {
  await app.still();
  const folder = process.env.HOTSEAT_SHOTS;
  if (folder) await app.screenshot(join(folder, `${name}.png`));
  // The pieces take two screenshots. They are looked at in Russian, whose words crowd them more.
  const withPieces = EVERYTHING || (await app.attribute("html", "lang")) === "ru";
  const faults = await (withPieces ? faultsOn(app) : layoutFaults(app));
  expect.soft(faults.length, `${name}: ${faults.join("; ")}`).toBe(0);
}
