import { expect, test } from "vitest";
import { box, click, moves, ROLL, ready, row, spills, type } from "../shared/play";
import { wholeYahtzee } from "../shared/whole-games";
import { Key } from "./app";
import { open } from "./open";

test("a whole card by clicks, with both bonuses and the joker rule", () => wholeYahtzee(open));

test("two players end with both cards and the winner", async () => {
  const app = await open(`yahtzee --rules three --seats Ann,Bob --dice ${"1234511223".repeat(3)}`);
  for (const name of ["ones", "twos", "threes"]) await click(app, ROLL, box(name), ROLL, box(name));
  expect(await app.texts(row("total"))).toEqual(["6", "9"]);
  expect(await app.text(".ending h2")).toBe("Bob wins!");
});

test("the keys keep dice and choose a box, and five kept dice cannot be rolled", async () => {
  const app = await open("yahtzee --dice 1,2,3,4,6,5");
  await type(app, "r");
  await app.keys("1", "2", "3", "4", "5", "r");
  await ready(app);
  expect(await moves(app)).toBe(1);
  await app.keys("5");
  await type(app, "r");
  await app.keys(Key.ARROW_UP, Key.ARROW_UP, Key.ARROW_UP);
  await type(app, Key.ENTER);
  expect(await app.text(row("large-straight"))).toBe("40");
});

test("six players with long names fit without scrolling", async () => {
  const names = [..."ABCDEF"].map((letter) => letter + "W".repeat(39));
  const app = await open(`yahtzee --rules yatzy --seats ${names}`);
  await click(app, ROLL);
  for (const [width, height] of [
    [1280, 720],
    [800, 600],
    [1920, 1080],
  ]) {
    await app.resize(width, height);
    expect(await spills(app), `${width} by ${height}`).toEqual([]);
  }
});
