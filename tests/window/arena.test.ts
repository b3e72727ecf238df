import { expect, test } from "vitest";
import { click, mapFile, REMATCH, type } from "../shared/play";
import { wholeArena } from "../shared/whole-games";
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
  await app.until(".threatened");

  for (let move = 0; move < 20; move++) await click(app, ".reachable:not(:has(.clash))");
  expect(await app.text(".ending h2")).toBe("It’s a draw");
  await click(app, REMATCH);
  expect(await walls()).not.toEqual(first);
});

test("the arrows and Enter walk, A attacks and D defends", async () => {
  const app = await open(["arena", "--map", mapFile("1d.2.. ...... ...... ...... ...... ......")]);
  await app.keys(Key.ARROW_RIGHT, Key.ARROW_RIGHT);
  expect(await app.text(".route")).toBe("Start the battle at c1 with the hammer (30)!");
  await type(app, Key.ENTER, "a", "d", "a");
  expect(await app.texts(".life b")).toEqual(["100", "55"]);
});
