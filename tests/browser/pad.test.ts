/** The score pad on a phone. */
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { audit } from "../shared/barriers";
import { withCommandsHeld } from "../shared/hold";
import { blank, enter, filled, score, tap } from "../shared/pad";
import {
  box,
  button,
  click,
  go,
  moves,
  pick,
  ROLL,
  ready,
  row,
  share,
  UNDO,
  withClockHeld,
} from "../shared/play";
import { ON_A_PHONE, open, reload } from "./open";

/** Each box's scores for Mum, Dad, Leo and Mia. */
const PAPER = {
  ones: [3, 2, 0, 4],
  twos: [6, 8, 4, 6],
  threes: [9, 6, 12, 9],
  fours: [12, 16, 8, 12],
  fives: [15, 10, 20, 15],
  sixes: [18, 24, 12, 12],
  "three-of-a-kind": [22, 17, 0, 26],
  "four-of-a-kind": [0, 25, 14, 29],
  "full-house": [25, 25, 0, 25],
  "small-straight": [30, 30, 30, 30],
  "large-straight": [40, 0, 40, 40],
  yahtzee: [0, 50, 0, 0],
  chance: [21, 19, 24, 23],
};

async function totals(app) {
  await app.still();
  return app.texts(`${row("total")} b`);
}

test("a whole game of four with two corrections takes under three taps a turn", async () => {
  const app = await open("yahtzee --real-dice --seats Mum,Dad,Leo,Mia", ON_A_PHONE);
  await app.run(() => {
    window.taps = 0;
    addEventListener("pointerdown", () => window.taps++);
  });
  for (const [name, scores] of Object.entries(PAPER)) {
    for (const [index, points] of scores.entries()) {
      // Leo's first turn goes into the wrong box.
      const [where, written] = name === "ones" && index === 2 ? ["yahtzee", 0] : [name, points];
      await enter(app, blank(where, index + 1), score(written));
    }
    if (name !== "threes") continue;
    await tap(app, '[data-card="3"]');
    await tap(app, filled("yahtzee", 3));
    await pick(app, "dialog", "ones");
    await audit(app, "a correction");
    await enter(app, score(0));
  }
  expect(await totals(app)).toEqual(["236", "267", "164", "231"]);
  expect(await app.text("#ending-title")).toBe("Dad wins!");

  await enter(app, filled("sixes", 4), score(18));
  expect(await totals(app)).toEqual(["236", "267", "164", "272"]);
  expect(await app.text("#ending-title")).toBe("Mia wins!");
  // The corrections take six, one of which opens the list of boxes.
  expect(await app.run(() => window.taps)).toBe(2 * 52 + 6);

  await share(app);
  await tap(app, button("picture"));
  const file = await app.download();
  expect(basename(file)).toMatch(/^yahtzee-\w+\.png$/);
  const png = readFileSync(file);
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1456]);

  await reload(app);
  await click(app, UNDO);
  expect(await app.text("#ending-title")).toBe("Dad wins!");
});

test("any column is written in any order, and whoever is behind plays on", async () => {
  const app = await open("yahtzee --real-dice --seats Ann,Bob", ON_A_PHONE);
  await enter(app, blank("sixes", 1), score(18));
  await enter(app, '[data-card="1"]', blank("yahtzee", 1), score(50));
  await enter(app, blank("full-house", 1), score(25));
  await enter(app, blank("extras", 1), score(100));
  await audit(app, "writing out of turn");
  await enter(app, '[data-card="2"]', blank("chance", 2), score(22));
  await enter(app, blank("twos", 2), score(4));
  await enter(app, filled("twos", 2), button("empty"));
  expect([await app.text(".turn-tab"), ...(await totals(app))]).toEqual([
    "Bob’s turn",
    "193",
    "22",
  ]);
  await enter(app, blank("ones", 2), score(3));
  expect(await app.text(".turn-tab")).toBe("Bob’s turn");
});

test("a tap on the card before the last score is written opens no pad for the wrong player", async () => {
  const app = await open("yahtzee --real-dice --seats Ann,Bob", ON_A_PHONE);
  await tap(app, blank("ones"));
  await withCommandsHeld(app, async () => {
    await app.click(score(3));
    await app.click(blank("twos"));
  });
  await app.until('[data-moves="1"][aria-busy="false"]');
  expect(await app.count("dialog")).toBe(0);
});

test("a double tap on the last face does not reach the card behind the dialog", async () => {
  const app = await open("yahtzee --real-dice", { ...ON_A_PHONE, size: [640, 360] });
  await go(app, ROLL, ".faces");
  await app.keys(..."6662");
  const point = await app.run(() => {
    const { x, y, width } = document
      .querySelector('.faces [aria-label="2"]')
      .getBoundingClientRect();
    return { x: x + width / 2, y: y + 10 };
  });
  await withClockHeld(app, async () => {
    await app.rest();
    await app.clickAt(point);
    await app.until(`${box("chance")}:enabled`);
    const isOverABox = ({ x, y }) => !!document.elementFromPoint(x + 9, y).closest(".offer");
    expect(await app.run(isOverABox, point)).toBe(true);
    await app.clickAt({ ...point, x: point.x + 9 });
  });
  await ready(app);
  expect(await moves(app)).toBe(1);
});

test("a turn of Pig is written as its total or a bust, and a score is corrected", async () => {
  const app = await open("pig --real-dice --seats Ann,Bob --target 50", ON_A_PHONE);
  const write = '[data-move="write"]';
  await enter(app, write, score(14));
  await enter(app, write, score(0));
  await enter(app, write, button("more-scores"), score(41));
  expect(await app.text("#ending-title")).toBe("Ann wins!");
  await enter(app, button("more"), '[data-tool="eraser"]', score(28));
  await app.still();
  expect(await app.texts(".turn-tab, .pig-score")).toEqual(["Bob’s turn", "28", "0"]);
});
