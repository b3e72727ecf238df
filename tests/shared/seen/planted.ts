/** The faults that the audit is there to find, put back into the screens by a few styles each. */
import { Key } from "selenium-webdriver";
import type { Page, Size } from "../page";
import { withStyles } from "../pixels";
import { button, go, scratchFolder } from "../play";
import { crowdedMap, SHORT_AND_LONG, yatzyForSix } from "./hard-data";
import type { Auditor } from "./screens";

interface Scene {
  open(open: Auditor["open"]): Promise<Page>;
  /** Styles that spoil the scene, and what the audit must then report. */
  faults: [styles: string, report: RegExp][];
}

const SCENES: Scene[] = [
  {
    async open(open) {
      const app = await open(["arena", "--seats", SHORT_AND_LONG, "--map", crowdedMap()]);
      await app.keys(Key.ARROW_RIGHT, Key.ARROW_LEFT);
      return app;
    },
    faults: [
      [".life b { overflow: hidden; width: 1em; min-width: 0 }", /^cut: “100”/],
      [
        ".life b { overflow-wrap: anywhere; width: 1em; min-width: 0 }",
        /^broken over lines: “100”/,
      ],
      [
        ".name { overflow: hidden !important; white-space: nowrap !important; width: 4em }",
        /^cut: “Мирославушка”/,
      ],
      [".name { width: 1.5em !important }", /^broken over lines: “Миро/],
      [
        "#app .log { display: block !important; position: fixed; inset: 0 0 auto; height: 4rem }",
        /^covered: “На главную”/,
      ],
      [".board { margin-bottom: -5rem }", /^out of view: “Арена”/],
      [".cell:focus { z-index: 9; background: green }", /^hidden: knight/],
    ],
  },
  {
    // These fit in a large window, so only a small size can show them.
    async open(open) {
      const dataDir = scratchFolder();
      yatzyForSix(dataDir, 1);
      const app = await open([], dataDir);
      await go(app, ".entry-open", ".board");
      return app;
    },
    faults: [
      [
        `:is(.card-total, [data-row="total"]) b { display: block; overflow: hidden; max-width: 5vmin }`,
        /^cut: “3\d\d”/,
      ],
      [".board { min-height: 36rem !important }", /^out of view: /],
    ],
  },
  {
    async open(open) {
      const app = await open([]);
      await go(app, `[data-game="arena"] ${button("people")}`, ".setup");
      await go(app, "summary", "details[open]");
      return app;
    },
    faults: [[".page:has(.setup) { height: auto !important }", /^out of view: “Начать/]],
  },
];

/**
 * Lists the planted faults that are reported at none of the sizes, and any fault that is reported
 * before one has been planted.
 */
export async function missedFaults(
  open: Auditor["open"],
  sizes: Size[],
  faultsAt: (app: Page, size: Size) => Promise<string[]>,
): Promise<string[]> {
  const missed: string[] = [];
  for (const scene of SCENES) {
    const app = await scene.open(open);
    let unfound = scene.faults;
    for (const size of sizes.toReversed()) {
      if (unfound.length === 0) break;
      missed.push(...(await faultsAt(app, size)).map((fault) => `unplanted: ${fault}`));
      for (const planted of unfound) {
        const [styles, report] = planted;
        const found = await withStyles(app, styles, () => faultsAt(app, size));
        if (found.some((fault) => report.test(fault))) {
          unfound = unfound.filter((other) => other !== planted);
        }
      }
    }
    missed.push(...unfound.map(([styles]) => `not found: ${styles}`));
  }
  return missed;
}
