import { expect, test } from "vitest";
import { withCommandsHeld } from "../shared/hold";
import {
  box,
  button,
  cli,
  click,
  go,
  HOLD,
  mapFile,
  moves,
  pick,
  ROLL,
  ready,
  scratchFolder,
  UNDO,
  withClockHeld,
} from "../shared/play";
import { Key } from "./app";
import { open } from "./open";

const turnOf = (app, name) =>
  app.hurryUntil(async () => (await app.text(".turn-tab")) === `${name}’s turn`, `${name}’s turn`);

test("the computer plays step by step, and undo goes back past its moves", async () => {
  const app = await open("pig --seats Ann,expert --dice 5,2,3,1");
  await withClockHeld(app, async () => {
    await click(app, ROLL, HOLD);
    await turnOf(app, "Zenith");
    await app.rest();
    for (const control of [ROLL, HOLD])
      expect(await app.attribute(control, "aria-disabled")).toBe("true");
    await ready(app);
    expect([await moves(app), await app.count("dialog")]).toEqual([2, 0]);
  });
  await turnOf(app, "Ann");
  expect((await app.texts("#announcer p")).slice(-3)).toEqual([
    "Zenith rolls a 2: 2 this turn.",
    "Zenith rolls a 3: 5 this turn.",
    "Zenith rolls a 1 and loses 5 points. Ann’s turn",
  ]);
  expect(await app.text(UNDO)).toBe("Undo Ann holds 5, for a score of 5.");
  await click(app, UNDO);
  expect([await moves(app), await app.text(".turn-tab")]).toEqual([1, "Ann’s turn"]);
});

test("a tap finishes the computer's turn at once, makes no move, and leaves its score in view", async () => {
  const app = await open("yahtzee --seats Ann,expert --dice 1234666666");
  await withClockHeld(app, async () => {
    await click(app, ROLL, box("chance"));
    await turnOf(app, "Zenith");
    expect(await app.text(".tray-advice")).toBe("Tap to skip");
    await app.rest();
    await app.clickAt(await app.aim(ROLL));
    await turnOf(app, "Ann");
  });
  await ready(app);
  expect([await moves(app), await app.text(".tray-advice")]).toEqual([
    4,
    await app.text(".log li"),
  ]);
});

test("the quick pace is offered while the computer moves, and makes the first roll", async () => {
  const app = await open("yahtzee --seats Ann,expert --dice 1234666666");
  await withClockHeld(app, async () => {
    await click(app, ROLL, box("chance"));
    await app.click(button("quick"));
  });
  await app.hurryUntil('[data-moves="5"][aria-busy="false"]');
  expect(await app.text(".tray-advice")).toMatch(/^Zenith .* 50 /);
  await click(app, UNDO);
  expect([await moves(app), await app.count("dialog")]).toEqual([1, 0]);
});

test("an undo while the computer thinks leaves no stale move to arrive", async () => {
  const app = await open(`pig --seats Ann,expert --dice 5${"2".repeat(20)}`);
  await withClockHeld(app, async () => {
    await click(app, ROLL, HOLD);
    await turnOf(app, "Zenith");
    await click(app, UNDO);
    // The table turns busy the moment that it sends a command, even one that Rust will refuse.
    const busy = await app.run(() => {
      window.testClock.skip(10_000);
      return document.querySelector(".table-screen").getAttribute("aria-busy");
    });
    expect([busy, await moves(app)]).toEqual(["false", 1]);
  });
  await click(app, ROLL);
  expect((await app.texts(".log li")).filter((line) => !line.startsWith("Ann"))).toEqual([]);
});

test("set-up seats the computer, and says what Expert means in the arena", async () => {
  const app = await open();
  await go(app, '[data-game="arena"] .game-start', ".setup");
  await app.click('[data-level="expert"]');
  await go(app, "summary", ".seat-move");
  await app.click(".seat-move");
  expect(await app.text(".setup p.form-text")).toContain("can only be held to a draw");
  await go(app, ".setup-start", ".arena");
  await turnOf(app, "Player 2");
  expect(await app.text(".log li")).toMatch(/^Zenith moves to/);
});

test("the computer takes over a seat, finishes the game, and that is saved", async () => {
  const dataDir = scratchFolder();
  const map = mapFile("1d.2.. ...... ...... ...... ...... ......");
  const app = await open(["arena", "--seats", "Ann,easy", "--map", map], { dataDir });
  await go(app, button("computer"), ".hand-over");
  await pick(app, ".hand-over", "expert");
  await app.click("[data-confirm]");
  await app.hurryUntil(".battle");
  await app.hurryUntil(async () => (await moves(app)) > 1);
  await app.close();
  const saved = JSON.parse(cli(dataDir, "resume --json"));
  expect(saved).toMatchObject({
    winners: [1],
    levels: ["expert", "easy"],
    assisted: [true, false],
  });
});

test("real dice are entered by key or by click, and a slip is corrected", async () => {
  const app = await open("yahtzee --real-dice");
  await go(app, ROLL, ".faces");
  await app.keys("6", "1", Key.BACK_SPACE, "6", "6", "2");
  await app.click('.faces [aria-label="2"]');
  expect(await app.text('[data-box="full-house"]')).toBe("25");
});

test("with real dice, the players are told which of the computer's dice to roll", async () => {
  const app = await open("yahtzee --seats expert,Ann --real-dice");
  await app.until(".faces");
  await app.keys("6", "6", "1", "6", "2");
  expect(await app.text("dialog p b")).toBe("Zenith keeps 6 6 6. Roll the 1 and 2.");
});

test("a move that is made while a hint is being worked out counts", async () => {
  const app = await open("yahtzee --seats Ann,Bob --rules yatzy --seed 1");
  await click(app, ROLL);
  await go(app, button("hint"), "[data-confirm]");
  // The first hint has to build Yatzy's tables, and the move reaches Rust right behind it.
  await withCommandsHeld(app, async () => {
    await go(app, "[data-confirm]", `${button("hint")}[aria-disabled="true"]`);
    await app.click(box("chance"));
  });
  await turnOf(app, "Bob");
  await click(app, ROLL);
  await app.until(`${button("hint")}[aria-disabled="false"]`);
  expect(await app.count(".hint")).toBe(0);
});
