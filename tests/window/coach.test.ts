/** Hints, the meter, the review and real dice. */
import { expect, test } from "vitest";
import { BOARDS } from "../shared/boards";
import {
  box,
  button,
  cell,
  cli,
  click,
  die,
  dismiss,
  go,
  HOLD,
  hint,
  mapFile,
  moves,
  ROLL,
  ready,
  scratchFolder,
  type,
  UNDO,
} from "../shared/play";
import { Key } from "./app";
import { open } from "./open";

const saved = (dataDir) => JSON.parse(cli(dataDir, "history --json"))[0];
const heard = async (app) => (await app.texts("#announcer p")).at(-1);

test("a hint asks first, marks its player alone, and goes with the next move", async () => {
  const app = await open("pig --seats Ann,Bob --dice 6,5");
  expect(await app.attribute(button("hint"), "aria-disabled")).toBe("true");
  await click(app, ROLL);
  await go(app, button("hint"), "dialog");
  await dismiss(app);
  expect([await app.count(".hint"), saved(app.dataDir).assisted]).toEqual([0, [false, false]]);

  await hint(app);
  expect(await app.texts(".hint dd")).toEqual([
    "Roll 55.0% to win",
    "Hold 51.3% to win · 3.7% less",
  ]);
  expect(await heard(app)).toContain("Best move: Roll, 55.0% to win.");
  expect(await app.count(`${ROLL} .advice-mark`)).toBe(1);
  expect(saved(app.dataDir).assisted).toEqual([true, false]);
  await click(app, ROLL);
  expect(await app.count(".hint, .advice-mark")).toBe(0);
  await app.keys("c");
  await app.until(".hint", "a hint with no second question");
});

test("a hint marks the dice or the cell, and following the marks makes its move", async () => {
  const yahtzee = await open("yahtzee --dice 16166");
  await click(yahtzee, ROLL);
  await yahtzee.click(die(1));
  await hint(yahtzee);
  expect(await yahtzee.texts(".hint dd")).toEqual([
    "Keep 6 6 6 265.1 expected",
    "Keep 1 6 6 6 261.3 expected · 3.8 less",
    "Full House for 25 253.9 expected · 11.2 less",
  ]);
  const numbers = (css) =>
    yahtzee.run((s) => [...document.querySelectorAll(s)].map((e) => e.dataset.die), css);
  expect(await numbers("[data-die]:has(.advice-mark)")).toEqual(["1", "2", "4", "5"]);
  expect(await numbers("[data-die][data-kept]")).toEqual(["1"]);
  for (const number of [1, 2, 4, 5]) {
    expect(await yahtzee.count(`${ROLL} .advice-mark`)).toBe(0);
    await yahtzee.click(`${die(number)}:has(.advice-mark)`);
  }
  expect(await yahtzee.count(".advice-mark")).toBe(1);
  await click(yahtzee, `${ROLL}:has(.advice-mark)`);
  expect(await yahtzee.text(".log li")).toMatch(/keeps 6 6 6 and rolls/);

  const arena = await open([
    "arena",
    "--map",
    mapFile("1d.2.. ...... ...... ...... ...... ......"),
  ]);
  await hint(arena);
  expect(await arena.text(".hint dd")).toBe("Move to c1 wins in 1 move");
  expect(await arena.count(`${cell("c1")} .advice-mark`)).toBe(1);
});

test("the meter follows the game, says when it estimates, and marks nothing", async () => {
  const dataDir = scratchFolder();
  const pig = await open("pig --seats Ann,Bob --dice 6", { dataDir });
  await pig.click('[data-toggle="meter"]');
  const reads = (app, expected) =>
    app.until(async () => (await app.texts(".meter li")).join() === expected, expected);
  await reads(pig, "Ann 53.1%,Bob 46.9%");
  await click(pig, ROLL);
  await reads(pig, "Ann 55.0%,Bob 45.0%");
  expect(saved(dataDir).assisted).toEqual([false, false]);
  await pig.close();

  const yahtzee = await open("yahtzee --players 2", { dataDir });
  await yahtzee.until(".meter li");
  expect(await yahtzee.text(".meter h2")).toBe("Estimated chance of winning");
});

test("one click reviews a game, and trying again changes nothing in it", async () => {
  const app = await open("pig --seats Ann,Bob --target 10 --dice 2,6,1,5,3");
  await click(app, ROLL, HOLD, ROLL, ROLL, ROLL, ROLL);
  const { id } = saved(app.dataDir);
  const record = cli(app.dataDir, `export ${id}`);
  await go(app, button("review"), '.course canvas[style*="width"]');
  expect(await app.texts(".accounts tbody tr")).toEqual([
    "Ann 70.9% +73.0% −43.9% 0.0% 100.0%",
    "Bob 29.1% −73.0% 0.0% +43.9% 0.0%",
  ]);
  expect(await app.texts(".decision")).toEqual([
    "?? 2. Ann +2 Hold Blunder, gives away 43.9%",
    "✓ 4. Bob +6 Roll Best move",
    "✓ 6. Ann +5 Roll Best move",
  ]);
  await go(app, ".chart-table summary", ".chart-table table");
  expect((await app.texts(".chart-table tbody tr")).slice(0, 3)).toEqual([
    "0 70.9% 29.1%",
    "1 74.8% 25.2%",
    "2 30.9% 69.1%",
  ]);

  // The middle of the canvas is nearest to the middle of the six moves, for all the axis's labels.
  await app.click(".course canvas");
  await app.until('[data-moves="3"], [data-moves="2"]');
  await ready(app);
  expect(await app.texts(".pig-score")).toEqual(["2", "0"]);

  await go(app, button("try-again"), ".attempt");
  await ready(app);
  expect([await moves(app), await app.texts(".review :not([hidden]) > .decisions")]).toEqual([
    1,
    [],
  ]);
  const answers = async (key, title) => {
    await app.keys(key);
    await app.until(async () => (await app.text(".attempt h2")) === title, title);
  };
  await answers("h", "Not yet. Try another.");
  await answers("r", "You found it!");
  expect(await heard(app)).toBe("You found it! Roll: 74.8% to win. Best move.");
  await app.keys(Key.ESCAPE);
  await app.until('[data-number="2"] .decision:focus');
  expect(cli(app.dataDir, `export ${id}`)).toBe(record);
  await go(app, button("back"), ".ending:focus");
});

test("a review opens on a summary, and goes through one player's errors unspoilt", async () => {
  const dataDir = scratchFolder();
  const turns = "\nthrees\n\nones\n\ntwos\n";
  cli(dataDir, "yahtzee --seats Ann --rules three --dice 111122222133333", turns);
  const toReview = async () => {
    const app = await open([], { dataDir });
    await go(app, button("clock"), ".filters");
    await go(app, button("review"), ".review-summary");
    return app;
  };
  const app = await toReview();
  expect(await app.text(".report b")).toBe("0% best moves");
  expect(await app.text(".decisions")).not.toContain("Better:");
  const { errors } = JSON.parse(cli(dataDir, `review ${saved(dataDir).id} --json`)).seats[0];
  expect(errors).toHaveLength(3);
  const costliest = () =>
    [...document.querySelectorAll(".costly")].map((it) => Number(it.dataset.costly));
  expect([await app.run(costliest), await app.count(".costly .die")]).toEqual([errors, 15]);

  await go(app, '[data-learn="1"]', ".attempt");
  for (const number of errors) {
    await app.until(`[data-moves="${number - 1}"][aria-busy="false"]`);
    expect(await app.count(".advice-mark")).toBe(0);
    expect(await app.text(".attempt-progress")).toBe(`${errors.indexOf(number) + 1} of 3`);
    if (number === 2) {
      await go(app, box("ones"), ".attempt [data-grade]:not([data-grade='blunder'])");
      expect(await app.text(".attempt h2")).toBe("Better! But there is a still better move.");
    }
    if (number !== errors.at(-1)) await app.keys("n");
  }
  expect(await app.count(button("next-error"))).toBe(0);
  await go(app, button("answer"), `.btn-primary${button("done")}`);
  await go(app, button("done"), ".review :not([hidden]) > .decisions");
  await go(app, '[data-toggle="answers"]', ".decision small b");
  await app.until(async () => (await app.count('[data-toggle="answers"] :checked')) === 1);
  await app.close();
  await (await toReview()).until(".decision small b");
});

test("a long game's review comes to list every decision", async () => {
  const app = await BOARDS.review(open);
  const { moves: graded } = JSON.parse(cli(app.dataDir, `review ${saved(app.dataDir).id} --json`));
  expect(graded.length).toBeGreaterThan(40);
  await app.until(async () => (await app.count(".decision")) === graded.length);
  await app.click('[data-toggle="errors"]');
  expect(await app.count(".decision")).toBe(graded.filter(({ grade }) => grade !== "best").length);
});

test("History reviews a game, and the person's page has the rating", async () => {
  const dataDir = scratchFolder();
  cli(dataDir, "yahtzee --seats Ann --rules three --dice 111112222233333", "\n2\n\n1\n\n3\n");
  const app = await open([], { dataDir });
  await go(app, button("clock"), ".filters");
  await go(app, button("review"), ".review");
  expect(await app.text(".course h2")).toBe("Expected total");
  await go(app, button("try-again"), ".attempt");
  await ready(app);
  await go(app, box("ones"), '.attempt [data-grade="best"]');
  await go(app, button("back"), ".filters");
  await go(app, button("back"), ".home");

  await go(app, button("chart"), ".figures");
  await go(app, "[data-person]", ".rating");
  const [{ rating }] = JSON.parse(cli(dataDir, "stats --json")).ratings;
  expect(await app.texts(".rating")).toEqual([`${rating}`]);
});

test("real dice are chosen at set-up, a key is a roll, and a slip is taken back unmarked", async () => {
  const app = await open();
  await go(app, '[data-game="pig"] .game-start', ".setup");
  await go(app, "summary", "details[open]");
  await app.click('[name="real_dice"][value="true"]');
  await go(app, ".setup-start", ".pig-faces");
  await type(app, "4", "1");
  await click(app, UNDO, '[data-enter="6"]');
  expect(await app.text(".pig-total b")).toBe("10");
  expect(saved(app.dataDir)).toMatchObject({ turn_total: 10, assisted: [false, false] });
});

test("the final five dice are enough for a turn, and the computer's can wait", async () => {
  const app = await open("yahtzee --seats Ann,hard --real-dice");
  await go(app, ROLL, ".faces");
  await app.keys(..."11666");
  await click(app, box("full-house"));
  await app.hurryUntil("dialog");
  expect(await app.text("dialog h2")).toBe("Roll 5 dice for Titan");
  await dismiss(app);
  await app.until(`${button("faces")}:focus`);
  await go(app, button("faces"), ".faces");
  const review = JSON.parse(cli(app.dataDir, `review ${saved(app.dataDir).id} --json`));
  expect(review.moves).toMatchObject([{ move: "score full-house", grade: "best", lost: 0 }]);
});

test("trying a turn of final dice again offers its boxes alone", async () => {
  const dataDir = scratchFolder();
  cli(dataDir, "yahtzee --real-dice", "11666\n\nyahtzee\n");
  const app = await open([], { dataDir });
  await go(app, button("clock"), ".filters");
  await go(app, ".entry-open", ".replay-bar");
  await go(app, button("review"), ".review");
  await go(app, button("try-again"), `${ROLL}[aria-disabled="true"]`);
  await go(app, box("full-house"), '.attempt [data-grade="best"]');
});
