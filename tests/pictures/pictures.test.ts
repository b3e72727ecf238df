/** Plays each picture in the docs into being, in the real window. The dice and maps are fixed. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import {
  ATTACK,
  box,
  button,
  cell,
  cli,
  click,
  DEFEND,
  die,
  go,
  HOLD,
  hint,
  mapFile,
  ROLL,
  ready,
  SWING,
  scratchFolder,
  setting,
  why,
} from "../shared/play";
import { layoutFaults } from "../shared/seen/layout";
import { face, resign, setUpNight } from "../shared/whole-night";
import { open } from "../window/open";
import { xdotool } from "../window/windows";

const SCENES = {
  home: () => open(),

  async pig() {
    const app = await open("pig --seats Ann,Bob --dice 66545366424653");
    await click(app, ...Array(5).fill(ROLL), HOLD, ...Array(5).fill(ROLL), HOLD, ROLL, ROLL, ROLL);
    await setting(app, "meter", "on");
    await app.until(".meter li");
    return app;
  },

  async arena() {
    const map = mapFile(
      "...##..... .......#.. #....#...# ..b.a..2.. .d.......# .......... ..1....... .....#..#. .......... .#c...#..#",
    );
    const app = await open(["arena", "--rules", "tournament", "--seats", "Ann,Bob", "--map", map]);
    await click(app, cell("c10"), cell("e4"));
    return app;
  },

  async battle() {
    const map = mapFile("1d.b2. ...... ...... ...... ...... ......");
    const flags = "arena --rules tournament --seats Ann,Bob --dice 5".split(" ");
    const app = await open([...flags, "--map", map]);
    await setting(app, "mode", "dark");
    await click(app, cell("b1"), cell("c1"), ATTACK, DEFEND, SWING);
    return app;
  },

  async yahtzee() {
    const turns = {
      "full-house": "33355",
      sixes: "66612",
      "large-straight": "23456",
      fours: "44414",
    };
    const dice = `${Object.values(turns).join("")}55152`;
    const app = await open(`yahtzee --seats Аня,Боря --dice ${dice}`, { env: { LANGUAGE: "ru" } });
    await setting(app, "theme", "minty");
    for (const name of Object.keys(turns)) await click(app, ROLL, box(name));
    await click(app, ROLL);
    await hint(app);
    for (const number of [1, 2, 4]) await app.click(die(number));
    return app;
  },

  async night() {
    const app = await open();
    await setUpNight(app);
    await go(app, button("play-night"), ".lanes");
    await click(app, face(5), HOLD, face(1), face(3), HOLD, ...Array(5).fill(face(5)));
    await go(app, button("standings"), ".bracket");
    await resign(app, "Dad meets Mia.", 1);
    return app;
  },

  async review() {
    const dataDir = scratchFolder();
    // Medium makes Ann's moves.
    const [robots, file] = [scratchFolder(), join(dataDir, "game.hotseat")];
    const { id } = JSON.parse(cli(robots, "yahtzee --seats medium,hard --seed 4 --json"));
    const record = JSON.parse(cli(robots, `export ${id}`));
    record.players[0] = { name: "Ann", badge: 1 };
    writeFileSync(file, JSON.stringify(record));
    cli(dataDir, `import ${file}`);
    const app = await open([], { dataDir });
    await go(app, button("clock"), ".filters");
    await go(app, button("review"), '.course canvas[style*="width"]');
    await go(app, '.decision:has([data-grade="blunder"])', ".current");
    await ready(app);
    await app.run(() => document.querySelector("#side").scrollTo(0, 0));
    return app;
  },

  async why() {
    const app = await SCENES.review();
    await why(app, ".replay-bar");
    return app;
  },

  async practice() {
    const dataDir = scratchFolder();
    for (let seed = 1; seed <= 6; seed++) {
      const boxes = Array.from(
        { length: 13 },
        (_, turn) => `${seed > 3 ? "keep none\n" : ""}\n${13 - turn}\n`,
      );
      cli(dataDir, `yahtzee --seats Ann --seed ${seed}`, boxes.join(""));
      cli(
        dataDir,
        `pig --seats Ann,easy --target 50 --seed ${seed}`,
        `${"r\n".repeat(2 + (seed >> 2))}h\n`.repeat(40),
      );
    }
    const app = await open([], { dataDir });
    await go(app, button("practice"), '.figure-sheet[aria-busy="false"]');
    return app;
  },

  async editor() {
    const app = await SCENES.arena();
    await go(app, button("home"), ".home");
    await go(app, button("clock"), ".filters");
    await go(app, ".entry-open", ".replay-bar");
    await go(app, button("review"), ".review");
    await go(app, button("analyse"), ".candidates li");
    await go(app, button("edit"), ".palette");
    return app;
  },
};

test.each(Object.keys(SCENES))("%s.png", async (name) => {
  const app = await SCENES[name]();
  // A pointer or a focus would leave its mark on a control.
  xdotool(app, "mousemove", "1900", "1190");
  await app.driver.actions().move({ x: 1, y: 1 }).perform();
  await app.run(() => document.activeElement.blur());
  await app.still();
  expect(await layoutFaults(app)).toEqual([]);
  await app.screenshot(fileURLToPath(new URL(`../../docs/pictures/${name}.png`, import.meta.url)));
});
