/** The audit of what is seen. `HOTSEAT_SHOTS=FOLDER` keeps a screenshot of all that it looks at. */
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Key } from "../app";
import { withStyles } from "../pixels";
import { BOARDS, open, setting } from "../play";
import { xdotool } from "../windows";
import { crowdedMap, SHORT_AND_LONG } from "./hard-data";
import { layoutFaults } from "./layout";
import { hiddenPieces } from "./pieces";
import { TOURS } from "./screens";

/** The last is the size that the window opens at, which the tours go on in. */
const SIZES = [
  [640, 480],
  [800, 600],
  [1280, 720],
];

const faultsOn = async (app) => [...(await layoutFaults(app)), ...(await hiddenPieces(app))];

/** With no window manager, a window has the keyboard only for as long as the pointer is over it. */
async function openFocused(flags, launch) {
  const app = await open(flags, launch);
  xdotool(app, "mousemove", "1", "1");
  return app;
}

describe.each(["en", "ru"])("in %s", (language) => {
  const auditor = {
    open: (flags, dataDir) => openFocused(flags, { dataDir, env: { LANGUAGE: language } }),
    async look(app, screen) {
      expect(await app.attribute("html", "lang")).toBe(language);
      for (const [width, height] of SIZES) {
        const name = `${screen}, ${language} ${width}`;
        await app.resize(width, height);
        await app.still();
        const folder = process.env.HOTSEAT_SHOTS;
        if (folder) await app.screenshot(join(folder, `${name}.png`));
        const faults = await faultsOn(app);
        expect.soft(faults.length, `${name}: ${faults.join("; ")}`).toBe(0);
      }
    },
  };
  test.each(Object.keys(TOURS))("all can be seen: %s", (tour) => TOURS[tour](auditor));
});

test.each(Object.keys(BOARDS))("with the largest text, all of %s can be seen", async (board) => {
  const app = await BOARDS[board]();
  await setting(app, "size", "175");
  await app.still();
  expect(await faultsOn(app)).toEqual([]);
});

test("the audit finds each kind of fault", async () => {
  const app = await openFocused(["arena", "--seats", SHORT_AND_LONG, "--map", crowdedMap()]);
  await app.keys(Key.ARROW_RIGHT, Key.ARROW_LEFT);
  for (const [styles, fault] of [
    [".life b { overflow: hidden; width: 1em; min-width: 0 }", /^cut: “100”/],
    [".life b { overflow-wrap: anywhere; width: 1em; min-width: 0 }", /^broken over lines: “100”/],
    [
      ".name { overflow: hidden !important; white-space: nowrap !important; width: 4em }",
      /^cut: “Мирославушка”/,
    ],
    [".log { position: fixed; inset: 0 0 auto; height: 4rem }", /^covered: “Home”/],
    [".board { margin-bottom: -5rem }", /^out of view: “Arena”/],
    [".cell:focus { z-index: 9; background: green }", /^hidden: knight/],
  ]) {
    const found = await withStyles(app, styles, () => faultsOn(app));
    expect(found, styles).toContainEqual(expect.stringMatching(fault));
  }
});
