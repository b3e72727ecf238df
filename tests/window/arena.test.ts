import { expect, test } from "vitest";
import { Key } from "./app";
import { ATTACK, cell, click, DEFEND, mapFile, moves, open, REMATCH, ready, type } from "./play";

const MAP = "1ad... ...... #..... ...... .....b .....2";

test("a whole game by clicks: weapons swap on the way, and the battle ends at 0", async () => {
  const app = await open(["arena", "--map", mapFile(MAP), "--seats", "Ann,Bob"]);
  expect(await app.count(".cell.reachable")).toBe(4);
  await app.click(cell("b2"));
  await ready(app);
  expect(await moves(app)).toBe(0);

  await app.driver
    .actions()
    .move({ origin: await app.driver.findElement({ css: cell("d1") }) })
    .perform();
  await app.until(".on-path");
  expect(await app.count(".on-path")).toBe(3);
  expect(await app.text(".route")).toBe("Move to d1 and hold the hammer (30).");

  await click(app, cell("d1"), cell("f4"));
  expect(await app.texts(".held")).toEqual(["Hammer 30 damage", "Sword 20 damage"]);
  expect(await app.attribute(cell("c1"), "aria-label")).toMatch(/^c1, Spear, 16 damage/);
  await click(app, cell("d4"), cell("e4"));
  expect(await app.text(".turn-tab")).toBe("Bob’s turn");

  await click(app, DEFEND, ATTACK, ATTACK, ATTACK);
  expect(await app.texts(".life b")).toEqual(["80", "55"]);
  await click(app, ATTACK, ATTACK, ATTACK, ATTACK);
  expect(await app.texts(".life b")).toEqual(["40", "0"]);
  expect(await app.text(".ending h2")).toBe("Ann wins!");
});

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
