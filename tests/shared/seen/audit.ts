/** The audit of what is seen. `HOTSEAT_SHOTS=FOLDER` keeps a screenshot of all that it looks at. */
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { languageTags } from "../../../ui/catalogue/read";
import { LONGEST } from "../../../ui/kit/catalogue";
import { FULL } from "../full";
import type { Page, Size } from "../page";
import { layoutFaults } from "./layout";
import { hiddenPieces } from "./pieces";
import { missedFaults } from "./planted";
import type { Auditor, Tour } from "./screens";

const SHOTS = process.env.HOTSEAT_SHOTS;
/** Every run has the longest text of all languages for each message. A full run adds each language. */
const LANGUAGES = [LONGEST, ...(FULL ? languageTags() : [])];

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

  async function faultsAt(app: Page, size: Size): Promise<string[]> {
    await engine.resize(app, size);
    return faultsOn(app);
  }

  describe.each(LANGUAGES)("in %s", (language) => {
    const sizes = FULL && language === LONGEST ? [...otherSizes, ...hardestSizes] : hardestSizes;
    const auditor: Auditor = {
      open: (flags, dataDir) => engine.open(flags, language, dataDir),
      // A fault fails the test, but lets the tour go on.
      async look(app, screen) {
        expect(await app.attribute("html", "lang")).toBe(language);
        for (const size of sizes) {
          const name = `${screen}, ${language} ${engine.name} ${size.join("x")}`;
          const faults = await faultsAt(app, size);
          if (SHOTS) await app.screenshot(join(SHOTS, `${name}.png`));
          expect.soft(faults.length, `${name}: ${faults.join("; ")}`).toBe(0);
        }
      },
    };
    test.each(Object.entries(tours))("all can be seen: %s", (_, tour) => tour(auditor));
  });

  test("at the hardest sizes alone, the audit finds each kind of fault", async () => {
    const open: Auditor["open"] = (flags, saved) => engine.open(flags, "ru", saved);
    expect(await missedFaults(open, hardestSizes, faultsAt)).toEqual([]);
  });
}
