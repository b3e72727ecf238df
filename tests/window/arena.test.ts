import { expect, test } from "vitest";
import {
  button,
  cell,
  click,
  go,
  mapFile,
  REMATCH,
  RETURN_MATCH,
  SWING,
  tool,
  type,
  UNDO,
} from "../shared/play";
import { wholeArena, wholeTournament } from "../shared/whole-games";
import { Key } from "./app";
import { open } from "./open";

test("a whole game by clicks: weapons swap on the way, and the battle ends at 0", () =>
  wholeArena(open));

test("each game has a new map with walls, four weapons and two knights", async () => {
  const app = await open("arena --seed 4 --draw-after 10");
  const walls = () =>
    app.run(() => [...document.querySelectorAll(".blocked")].map((c) => c.dataset.cell));
  const first = await walls();
  expect(first).toHaveLength(12);
  expect((await app.texts(".lying-damage")).sort()).toEqual(["16", "20", "26", "30"]);
  expect(await app.count(".token")).toBe(2);
  await app.click(".reach-switch");
  await app.until(".cell .threat");

  for (let move = 0; move < 20; move++) await click(app, ".reachable:not(:has(.clash))");
  expect(await app.text(".ending h2")).toBe("It’s a draw");
  await click(app, REMATCH);
  expect(await walls()).not.toEqual(first);
});

test("the marks on the map change colour with the turn, and the map itself does not", async () => {
  const app = await open("arena --seed 4");
  await app.click(".reach-switch");
  await app.until(".threat");
  const colours = () =>
    app.run(() =>
      [".reachable", ".threat", ".map"].map((part) =>
        getComputedStyle(document.querySelector(part)).getPropertyValue("--player"),
      ),
    );
  const [first, second, map] = await colours();
  expect(new Set([first, second, map]).size).toBe(3);
  await click(app, ".reachable:not(:has(.clash))");
  expect(await colours()).toEqual([second, first, map]);
});

test("the arrows and Enter walk, A attacks and D defends", async () => {
  const app = await open(["arena", "--map", mapFile("1d.2.. ...... ...... ...... ...... ......")]);
  await app.keys(Key.ARROW_RIGHT, Key.ARROW_RIGHT);
  expect(await app.text(".route")).toBe("Start the battle with the hammer (30)!");
  await type(app, Key.ENTER, "a", "d", "a");
  expect(await app.texts(".life b")).toEqual(["100", "55"]);
});

test("a whole tournament by clicks: the race, the trumpet, a miss and a fourfold blow", () =>
  wholeTournament(open));

test("set-up starts a tournament without the classic options, and remembers it", async () => {
  const app = await open();
  await go(app, '[data-game="arena"] .game-start', ".setup");
  expect(await app.count(".choice-picture")).toBe(2);
  await go(app, "summary", "details[open]");
  await go(app, '[name="riposte"][value="true"]', '[name="riposte"][value="true"]:checked');
  await go(app, '[name="rules"][value="tournament"]', '[name="real_dice"]');
  await app.until(async () => (await app.text("#rounds-hint")) === "3 to 8.");
  await app.type("#rounds", "4");
  await go(app, ".setup-start", ".board");
  expect(await app.text(".race > :first-child")).toBe("4 rounds to the trumpet");
  expect(await app.count(".cell .emblem")).toBe(4);

  await go(app, button("home"), ".home");
  await go(app, `[data-game="arena"] ${button("people")}`, '[value="tournament"]:checked');
  await go(app, '[name="rules"][value="classic"]', "#draw_after");
  await go(app, ".setup-start", ".board");
  expect(await app.text(".rounds")).toBe("30 rounds left");
});

test("a swing asks for a real die", async () => {
  const map = mapFile("1d.2.. ...... ...... ...... ...... ......");
  const app = await open(["arena", "--rules", "tournament", "--real-dice", "--map", map]);
  await click(app, cell("c1"));
  await go(app, SWING, ".faces");
  expect(await app.text("dialog p b")).toBe("Player 1 swings: 60 damage on a 4, 5, or 6 (50%).");
  await app.keys("5");
  await app.until(".herald .die");
  expect(await app.texts(".life b")).toEqual(["100", "40"]);
});

test("a draw is agreed and undone, a player resigns, and the return match swaps the sides", async () => {
  const app = await open("arena --seed 4 --seats Ann,Bob");
  // The marks have the mover's colour, which the return match changes.
  const scene = () =>
    app.run(() =>
      [...document.querySelectorAll(".cell")]
        .map((each) => each.className.replace(/player-\d/, "player"))
        .join(),
    );
  const first = await scene();
  const concede = async (choice) => {
    await tool(app, "flag", ".concessions");
    await go(app, `[data-concede="${choice}"]`, ".ending");
    return app.texts(".ending-words > *");
  };
  expect(await concede("draw")).toEqual(["It’s a draw", "The knights agree a draw."]);
  await click(app, UNDO);
  expect(await concede("resign 2")).toEqual(["Ann wins!", "Bob resigns."]);
  await click(app, RETURN_MATCH);
  expect(await app.texts(".panel-name")).toEqual(["Bob", "Ann"]);
  expect(await scene()).toBe(first);
});
