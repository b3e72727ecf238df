/** The audit of what is seen, in the window. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { button, click, go, ROLL, scratchFolder } from "../shared/play";
import { auditTours } from "../shared/seen/audit";
import { LONG, SIX } from "../shared/seen/hard-data";
import { TOURS } from "../shared/seen/screens";
import { Key } from "./app";
import { damagedFolder, earnANamelessStreak } from "./leftovers";
import { open } from "./open";
import { xdotool } from "./windows";

const SMALLEST = [640, 480];

/** The screens that a browser does not have, or that a test can reach only in the window. */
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

  const app = await open([], damagedFolder());
  await app.until(".unreadable");
  await look(app, "a damaged game");
  await earnANamelessStreak(app);
  await go(app, button("practice"), button("claim"));
  await look(app, "a streak to claim");
}

auditTours(
  {
    name: "window",
    hardestSizes: [SMALLEST],
    otherSizes: [
      [1280, 720],
      [800, 600],
    ],
    async open(flags, language, dataDir) {
      const app = await open(flags, { dataDir, env: { LANGUAGE: language } });
      // With no window manager, a window has the keyboard only while the pointer is over it.
      xdotool(app, "mousemove", "1", "1");
      await app.resize(...SMALLEST);
      return app;
    },
    resize: (app, size) => app.resize(...size),
  },
  { ...TOURS, "a file refused, and failed saving": windowOnly },
);
