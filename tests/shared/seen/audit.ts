/** The audit of what is seen. `HOTSEAT_SHOTS=FOLDER` keeps a screenshot of all that it looks at. */
import { join } from "node:path";
import { expect } from "vitest";
import type { Page } from "../page";
import { layoutFaults } from "./layout";
import { hiddenPieces } from "./pieces";

export async function faultsOn(app: Page): Promise<string[]> {
  return [...(await layoutFaults(app)), ...(await hiddenPieces(app))];
}

/** Audits the screen at its present size. A fault fails the test, but lets it go on. */
export async function auditSeen(app: Page, name: string): Promise<void> {
  await app.still();
  const folder = process.env.HOTSEAT_SHOTS;
  if (folder) await app.screenshot(join(folder, `${name}.png`));
  const faults = await faultsOn(app);
  expect.soft(faults.length, `${name}: ${faults.join("; ")}`).toBe(0);
}
