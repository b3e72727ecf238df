/** The audit of what is seen, in the window. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BOARDS } from "../shared/boards";
import { withStyles } from "../shared/pixels";
import { click, ROLL, scratchFolder, setting } from "../shared/play";
import { auditSeen, faultsOn } from "../shared/seen/audit";
import { crowdedMap, LONG, SHORT_AND_LONG, SIX } from "../shared/seen/hard-data";
import { TOURS } from "../shared/seen/screens";
import { Key } from "./app";
import { open } from "./open";
import { xdotool } from "./windows";

/** The last is the size that the window opens at, which the tours go on in. */
const SIZES = [
  [640, 480],
  [800, 600],
  [1280, 720],
];

/** The screens that a browser does not have. */
async function windowOnly({ open, look }) {
  const file = join(scratchFolder(), `${LONG[1]}.hotseat`);
  writeFileSync(file, "{}");
  const refused = await open([file]);
  await refused.until("dialog");
  await look(refused, "a file refused");

  const unsaved = await open(`yahtzee --seats ${SIX}`, join(file, "data"));
  await click(unsaved, ROLL);
  await unsaved.until("#saving-status p");
  await look(unsaved, "saving is failing");
  await unsaved.chord(Key.CONTROL, "q");
  await unsaved.until(".unsaved-games");
  await look(unsaved, "quitting with unsaved moves");
}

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
        await app.resize(width, height);
        await auditSeen(app, `${screen}, ${language} ${width}`);
      }
    },
  };
  test.each(Object.keys(TOURS))("all can be seen: %s", (tour) => TOURS[tour](auditor));
  test("all can be seen: a file refused, and failed saving", () => windowOnly(auditor));
});

test.each(Object.keys(BOARDS))("with the largest text, all of %s can be seen", async (board) => {
  const app = await BOARDS[board](open);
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
