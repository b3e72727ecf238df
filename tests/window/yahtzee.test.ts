import { expect, test } from "vitest";
import { Key } from "./app";
import { box, click, die, moves, open, ROLL, ready, spills, type } from "./play";

const row = (name) => `[data-row="${name}"] td`;

test("a whole card by clicks, with both bonuses and the joker rule", async () => {
  const turns = [
    ["44444", "fours"],
    ["44444", "large-straight"],
    ["66661", "sixes"],
    ["55551", "fives"],
    ["23456", "ones"],
    ["22134", "twos"],
    ["33312", "threes"],
    ["33345", "three-of-a-kind"],
    ["22225", "four-of-a-kind"],
    ["22255", "full-house"],
    ["12334", "small-straight"],
    ["66554", "chance"],
  ];
  const app = await open(`yahtzee --dice 66126166${turns.map(([dice]) => dice).join("")}`);
  expect(await app.count(".offer")).toBe(0);
  await click(app, ROLL);
  for (const number of [1, 2, 5]) await app.click(die(number));
  await click(app, ROLL);
  await app.click(die(4));
  await click(app, ROLL);
  expect(await app.attribute(ROLL, "aria-disabled")).toBe("true");
  await click(app, box("yahtzee"));
  expect(await app.count("[data-kept]")).toBe(0);

  for (const [dice, name] of turns) {
    await click(app, ROLL);
    if (name === "fours") {
      expect(await app.text(".tray-advice")).toBe("Joker rule: this Yahtzee must go in Fours.");
      expect(await app.count(".offer:not(.forbidden)"), dice).toBe(1);
    }
    await click(app, box(name));
  }
  expect(await app.text(`${row("ones")} .zero`)).toBe("0");
  expect(await app.text(row("upper-bonus"))).toBe("+35");
  expect(await app.text(row("yahtzee-bonus"))).toBe("+200");
  expect(await app.text(row("total"))).toBe("514");
  expect(await app.text(".ending p")).toBe("The card adds up to 514.");
});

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
