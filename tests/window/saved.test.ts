import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  button,
  cli,
  click,
  go,
  HOLD,
  moves,
  pick,
  playedFolder,
  REDO,
  ROLL,
  scratchFolder,
  UNDO,
} from "../shared/play";
import { Key } from "./app";
import { damagedFolder, earnANamelessStreak } from "./leftovers";
import { open } from "./open";

const listed = (app, count) =>
  app.until(async () => (await app.count(".entry")) === count, `${count} games`);

test("a killed game comes back with its undo history and its dice, and goes on in the console", async () => {
  const dataDir = scratchFolder();
  const first = await open("pig --seats Ann,Bob --dice 5,4,3,2", { dataDir });
  await click(first, ROLL, ROLL, HOLD, UNDO);
  await first.close();

  const app = await open([], { dataDir });
  await go(app, ".to-continue .entry-open", ".pig");
  expect([await moves(app), await app.text(".pig-total b")]).toEqual([2, "9"]);
  await click(app, REDO, ROLL);
  expect(await app.text(".pig-news")).toBe("Bob rolls a 3: 3 this turn.");
  expect(JSON.parse(cli(dataDir, "resume --json", "r\nh\n")).scores).toEqual([9, 5]);

  await app.click(HOLD);
  expect(await app.text("dialog h2")).toBe("This game went on somewhere else");
  const scores = JSON.parse(cli(dataDir, "history --json")).map((game) => game.scores);
  expect(scores).toEqual([
    [9, 3],
    [9, 5],
  ]);
});

test("the last players and options are kept, and a game without a move is not", async () => {
  const dataDir = playedFolder();
  const first = await open([], { dataDir });
  await go(first, '[data-game="pig"] .game-start', ".setup");
  expect(await first.texts("[data-person]")).toEqual(expect.arrayContaining(["Ann", "Cy"]));
  expect(await first.count("[data-person]"), "Bob and bob are one person").toBe(3);
  await first.click("[data-person]");
  expect(await first.count("[data-person]"), "whoever is seated is shown only there").toBe(2);
  await go(first, "summary", "details[open]");
  await first.type("#target", "30");
  await go(first, ".setup-start", ".pig");
  const names = await first.texts(".panel-name");
  await go(first, button("home"), ".home");
  await first.close();

  const app = await open([], { dataDir });
  expect(await app.count(".to-continue .entry")).toBe(1);
  expect(await app.count(`.to-continue ${button("log")}`), "there is no other").toBe(0);
  await go(app, '[data-game="pig"] .game-start', ".pig");
  expect([await app.texts(".panel-name"), await app.text(".pig-goal")]).toEqual([names, "30"]);
});

test("History filters, replays on the real board, and deletes after asking", async () => {
  const dataDir = playedFolder();
  const app = await open([], { dataDir });
  await go(app, button("clock"), ".filters");
  await listed(app, 4);
  await pick(app, ".filters", "pig");
  await listed(app, 2);
  await pick(app, ".filters", "bob");
  await listed(app, 1);
  expect(await app.text(".entry-result")).toBe("Bob wins! Dice given beforehand");

  await go(app, ".entry-open", ".replay-bar");
  expect(await app.texts(".pig-score")).toEqual(["0", "10"]);
  await app.keys(Key.HOME, Key.ARROW_RIGHT, Key.ARROW_RIGHT, Key.ARROW_RIGHT, Key.ARROW_LEFT);
  await app.until('[data-moves="2"][aria-busy="false"]');
  expect(await app.text(".pig-news")).toBe("Ann rolls a 1 and loses 5 points.");
  expect(await app.count(".move-button")).toBe(0);

  await go(app, button("back"), ".filters");
  await go(app, button("trash"), "dialog");
  expect(JSON.parse(cli(dataDir, "history --json"))).toHaveLength(4);
  await app.click("[data-confirm]");
  await listed(app, 0);
  expect(JSON.parse(cli(dataDir, "history --json"))).toHaveLength(3);
});

test("statistics count wins, and renaming to a known name merges after asking", async () => {
  const app = await open([], { dataDir: playedFolder() });
  await go(app, button("chart"), ".figures");
  const wins = async () =>
    (await app.texts('[aria-label="Wins"] tbody tr')).map((row) => row.toLowerCase());
  expect(await wins()).toEqual([
    "bob 1 of 1 1 of 1 –",
    "ann 0 of 1 – 1 of 1",
    "cy – 0 of 1 0 of 1",
  ]);
  expect(await app.text('[aria-label^="Yahtzee"] tbody tr')).toBe("Ann 1 1 9.0 –");
  await app.until('canvas[style*="width"]');

  await go(app, '[aria-label="Rename Cy"]', "#new-name");
  await app.type("#new-name", "ann");
  await app.keys(Key.ENTER);
  await app.click("[data-confirm]");
  await app.until(async () => (await wins()).length === 2);

  await go(app, '[data-tab="dice"]', ".verdict");
  expect(await app.text(".verdict")).toMatch(/^It is too early to tell. Hotseat has rolled 0 dice/);
});

test("a record given on the command line opens, and a bad one is explained", async () => {
  const elsewhere = playedFolder();
  const [{ id }] = JSON.parse(cli(elsewhere, "history --json"));
  const [file, record] = [join(elsewhere, "game.hotseat"), cli(elsewhere, `export ${id}`)];
  writeFileSync(file, record);
  const app = await open([file]);
  expect(await app.text(".pig-total b")).toBe("7");
  expect(JSON.parse(cli(app.dataDir, "history --json"))[0].id).toBe(id);

  writeFileSync(file, record.replace("roll: 4", "hold"));
  const refused = await open([file]);
  expect(await refused.text("dialog p")).toBe(
    "game.hotseat: Move 1: There is nothing to hold before the first roll.",
  );
  expect(await refused.count(".entry")).toBe(0);
});

test("when saving fails the player is told, plays on, and saving catches up by itself", async () => {
  const obstacle = join(scratchFolder(), "file");
  writeFileSync(obstacle, "");
  const dataDir = join(obstacle, "data");
  const app = await open("pig --dice 5,4", { dataDir });
  await click(app, ROLL);
  expect(await app.text("#saving-status p")).toContain("Saving is failing");
  await go(app, button("home"), ".home");
  await go(app, `nav ${button("play")}`, ".pig");
  await click(app, ROLL);

  rmSync(obstacle);
  await app.until(async () => (await app.count("#saving-status p")) === 0);
  expect(JSON.parse(cli(dataDir, "history --json"))[0].turn_total).toBe(9);
});

test("a damaged database is set aside, and the player is told where", async () => {
  const dataDir = playedFolder();
  const database = (await readdir(dataDir)).sort()[0];
  const rubbish = "not a database ".repeat(1000);
  writeFileSync(join(dataDir, database), rubbish);
  const app = await open([], { dataDir });
  const [, path] = /at (\S+)$/.exec(await app.text("dialog p"));
  expect(readFileSync(path, "utf8")).toBe(rubbish);
});

test("a game with real dice is given its date, but none in the future", async () => {
  const dataDir = scratchFolder();
  cli(dataDir, "pig --seats Ann,Bob --target 10 --real-dice", "r\n6\nr\n6\n");
  const app = await open([], { dataDir });
  await go(app, button("clock"), ".filters");
  await go(app, ".entry-open", ".replay-bar");
  await go(app, button("calendar"), "#date");
  // The order in which a date is typed depends on the system, so the field is filled in directly.
  const fillIn = (day) => app.run(`document.querySelector("#date").value = "${day}"`);
  await fillIn("2999-03-14");
  await go(app, "dialog .btn-primary", "#date.is-invalid");
  await fillIn("2020-03-14");
  await go(app, "dialog .btn-primary", "body:not(:has(dialog))");
  await go(app, button("back"), ".filters");
  expect(await app.text(".entry-title small")).toMatch(/Mar.* 2020/);
});

test("a damaged game is shown as such, and can be deleted", async () => {
  const app = await open([], { dataDir: damagedFolder() });
  expect(await app.text(".unreadable p")).toMatch(/is damaged, and cannot be read/);
  await go(app, button("log"), ".filters");
  await go(app, `.unreadable ${button("trash")}`, "[data-confirm]");
  await go(app, "[data-confirm]", ".page:not(:has(.unreadable))");
});

test("a streak that was earned without a name can be claimed by someone who has played since", async () => {
  const app = await open([], { dataDir: playedFolder() });
  await earnANamelessStreak(app);
  await go(app, button("practice"), button("claim"));
  await go(app, button("claim"), "#new-name");
  await app.type("#new-name", "bob");
  await go(app, "dialog .btn-primary", `.page:not(:has(${button("claim")}))`);
  expect(await app.text(".practice-who option:checked")).toBe("Bob");
  expect(await app.text(`${button("daily")} small`)).toMatch(/^Solved/);
});
