/** The audit of what is seen. `HOTSEAT_SHOTS=FOLDER` keeps a screenshot of all that it looks at. */
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { FULL } from "../full";
import type { Page, Size } from "../page";
import { layoutFaults } from "./layout";
import { hiddenPieces } from "./pieces";
import { missedFaults } from "./planted";
import type { Auditor, Tour } from "./screens";

/** Russian has the longest words, so it is the hardest to fit. */
const HARDEST_LANGUAGE = "ru";
const LANGUAGES = FULL ? ["en", HARDEST_LANGUAGE] : [HARDEST_LANGUAGE];

/** What draws the screens that are audited: the window, or a browser. */
export interface Engine {
  name: string;
  /** The sizes of every run. The tours go on in the last. */
  hardestSizes: Size[];
  /** The sizes that a full run adds. */
  otherSizes: Size[];
  open(flags: string | string[], language: string, dataDir?: string): Promise<Page>;
  resize(app: Page, size: Size): Promise<void>;
}

export async function faultsOn(app: Page): Promise<string[]> {
  await app.still();
  return [...(await layoutFaults(app)), ...(await hiddenPieces(app))];
}

/** Declares a test for each tour and language, and one that shows that the audit can fail. */
export function auditTours(engine: Engine, tours: Record<string, Tour>): void {
  const { hardestSizes, otherSizes } = engine;

  async function faultsAt(sizes: Size[], app: Page, shot?: string): Promise<string[]> {
    const found: string[] = [];
    for (const size of sizes) {
      await engine.resize(app, size);
      const where = `${engine.name} ${size.join("x")}`;
      found.push(...(await faultsOn(app)).map((fault) => `${fault} (${where})`));
      const folder = process.env.HOTSEAT_SHOTS;
      if (folder && shot) await app.screenshot(join(folder, `${shot} ${where}.png`));
    }
    return found;
  }

  describe.each(LANGUAGES)("in %s", (language) => {
    const sizes = FULL ? [...otherSizes, ...hardestSizes] : hardestSizes;
    const auditor: Auditor = {
      open: (flags, dataDir) => engine.open(flags, language, dataDir),
      // A fault fails the test, but lets the tour go on.
      async look(app, screen) {
        expect(await app.attribute("html", "lang")).toBe(language);
        const faults = await faultsAt(sizes, app, `${screen}, ${language}`);
        expect.soft(faults.length, `${screen}: ${faults.join("; ")}`).toBe(0);
      },
    };
    test.each(Object.entries(tours))("all can be seen: %s", (_, tour) => tour(auditor));
  });

  test("at the hardest sizes alone, the audit finds each kind of fault", async () => {
    const open: Auditor["open"] = (flags, saved) => engine.open(flags, HARDEST_LANGUAGE, saved);
    expect(await missedFaults(open, (app) => faultsAt(hardestSizes, app))).toEqual([]);
  });
}
