import { expect, test } from "vitest";
import { click, HOLD, moves, open, REMATCH, ROLL, ready, type } from "./play";

const rolls = (count) => Array(count).fill(ROLL);

test("a whole game by clicks, and its rematch", async () => {
  const dice = ["6665", "55555", "51", "46", "6".repeat(12), "2", "1", "5"].join("");
  const app = await open(`pig --dice ${dice}`);
  const scores = () => app.texts(".pig-score");
  expect(await scores()).toEqual(["0", "0"]);
  expect(await app.text(".turn-tab")).toBe("Player 1’s turn");
  expect(await app.text(ROLL)).toBe("Roll dice");
  expect(await app.attribute(HOLD, "aria-disabled")).toBe("true");

  await click(app, ...rolls(4), HOLD, ...rolls(5), HOLD, ROLL);
  expect(await app.text('[data-seat="1"] .pig-note')).toBe("+5 at risk");
  await click(app, ROLL);
  expect(await scores()).toEqual(["23", "25"]);
  expect(await app.text(".turn-tab")).toBe("Player 2’s turn");
  expect(await app.attribute(".pig-die", "data-face")).toBe("1");
  expect(await app.text(".pig-news")).toBe("Player 1 rolls a 1 and loses 5 points.");

  await click(app, ROLL, ROLL, HOLD);
  expect(await scores()).toEqual(["23", "35"]);
  await click(app, ...rolls(13), HOLD, ROLL, ROLL);
  expect(await scores()).toEqual(["102", "35"]);
  expect(await app.text(".ending h2")).toBe("Player 1 wins!");
  expect(await app.texts(".tally b")).toEqual(["1", "0"]);

  const played = await moves(app);
  await app.click(ROLL);
  await app.keys("r", "h", " ");
  await ready(app);
  expect(await moves(app)).toBe(played);

  await click(app, REMATCH);
  expect(await scores()).toEqual(["0", "0"]);
  expect(await app.text(".turn-tab.player-2")).toBe("Player 2’s turn");
  expect(await app.attribute(".pig-die", "data-face")).toBe("");
  expect(await app.count(".log li, .ending")).toBe(0);
});

test("R rolls, H holds and N asks for a rematch", async () => {
  const app = await open("pig --target 10 --dice 3,6,4");
  await type(app, "r", "h", "r", "r");
  expect(await app.texts(".pig-score")).toEqual(["3", "10"]);
  await type(app, "n");
  expect(await moves(app)).toBe(0);
});
