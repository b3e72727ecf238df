import { expect, test } from "vitest";
import {
  box,
  button,
  cli,
  click,
  die,
  go,
  pick,
  ROLL,
  scratchFolder,
  setting,
} from "../shared/play";
import { wholeNight } from "../shared/whole-night";
import { open } from "./open";

test("a whole night of four, with a handicap and a restart", async () => {
  const dataDir = scratchFolder();
  const first = await open([], { dataDir });
  await wholeNight(first, () => first.close().then(() => open([], { dataDir })));
});

test("playing the computer is two clicks from Home, and a newcomer takes over its seat by name", async () => {
  const app = await open();
  await go(app, button("versus"), ".opponents");
  await go(app, '[data-play="pig"]', ".glance");
  expect(await app.texts(".panel-name, .seat-notes")).toEqual([
    "Player 1",
    "Pip",
    "Computer, Easy",
  ]);
  await setting(app, "language", "ru");
  expect(await app.texts(".panel-name")).toEqual(["Игрок 1", "Пип"]);
  await setting(app, "language", "en");

  await go(app, button("computer"), ".hand-over");
  await pick(app, ".hand-over", "hard");
  await pick(app, ".seat-row ~ .seat-row", "person");
  await app.type(".newcomer input", "Ivy");
  await go(app, "[data-confirm]", '[data-seat="1"] .seat-notes');
  expect(await app.texts(".panel-name, .seat-notes")).toEqual([
    "Player 1",
    "Hard is playing",
    "Ivy",
  ]);
});

test("sorted dice are kept by their places, and a new best is announced and listed", async () => {
  const dataDir = scratchFolder();
  cli(dataDir, "yahtzee --rules three-in-order --real-dice --seats Ann", "12366\n\n".repeat(3));
  const app = await open("yahtzee --rules three-in-order --real-dice --seats Ann", { dataDir });
  const faces = () =>
    app.run(() =>
      [...document.querySelectorAll(".die-button")].map((it) => it.dataset.face).join(""),
    );
  async function roll(dice) {
    await go(app, ROLL, ".faces");
    await app.keys(dice);
    await app.until("[data-box]:enabled");
  }
  await roll("61541");
  await go(app, button("more"), ".tool-menu");
  await go(app, '[data-tool="sort"]', "body:not(:has(dialog))");
  expect(await faces()).toBe("11456");
  for (const place of [1, 2]) await app.click(die(place));
  await roll("216");
  await app.until(async () => (await faces()) === "11126");
  expect(await app.text(".log li")).toBe("Ann keeps 1 1 and rolls 2 1 6.");
  await click(app, box("ones"));
  for (const name of ["twos", "threes"]) {
    await roll("22336");
    await click(app, box(name));
  }
  expect(await app.text(".new-best")).toBe("A new family best for Ann: 13, up from 6!");

  await go(app, button("home"), ".home");
  await go(app, button("chart"), ".high-scores");
  await pick(app, ".period", "today");
  expect(await app.texts(".high-scores td b")).toEqual(["13", "6"]);
  expect(await app.text(".figures tbody tr")).toBe("Ann – – 2 alone");
});
