/** Why, practice and the analysis board. */
import { expect, test } from "vitest";
import { blank, filled, setBox } from "../shared/pad";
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
  pick,
  ROLL,
  ready,
  scratchFolder,
  step,
  why,
} from "../shared/play";
import { Key } from "./app";
import { open } from "./open";

const history = (dataDir) => JSON.parse(cli(dataDir, "history --json"));

async function tryMove(app, control, title) {
  await ready(app);
  await app.click(control);
  await app.until(async () => (await app.text("#attempt-title")) === title, title);
}

async function editor(game) {
  const app = await open();
  await go(app, button("practice"), ".practice-ways");
  await go(app, button("analysis"), ".editor");
  await app.click(`[data-tab="${game}"]`);
  await app.until(`.editor[data-game="${game}"]`);
  return app;
}

async function reviewOf(dataDir) {
  const app = await open([], { dataDir });
  await go(app, button("clock"), ".filters");
  await go(app, ".entry-open", ".replay-bar");
  await go(app, button("review"), ".review");
  return app;
}

function refusal(app, words) {
  return app.until(
    async () => (await app.texts(".refusal"))[0] === words,
    `the refusal "${words}"`,
  );
}

test("a hint in Pig says what is at risk, and where to hold", async () => {
  const app = await open("pig --dice 6");
  await click(app, ROLL);
  await hint(app);
  expect(await why(app)).toMatch(
    /loses your 6 and .* gain 20 together\. .* until this turn has 21\.$/,
  );
  expect(await app.text(".pig-key")).toMatch(/^Roll: 0–20.* Hold: 21–/);
  await dismiss(app);
  await app.keys("y");
  await app.until(".why-words");
});

test("a review explains a move of Yahtzee in the console's words, and the card shows par", async () => {
  const dataDir = scratchFolder();
  cli(dataDir, "yahtzee --real-dice", "55126\n\nfives\nquit\n");
  const [{ id }] = history(dataDir);
  const [reason] = JSON.parse(cli(dataDir, `review ${id} --why --json`)).moves[0].why.split(
    ", and",
  );
  const app = await reviewOf(dataDir);
  expect(await app.attribute(".par", "aria-label")).toMatch(/^5 behind par/);
  expect(await why(app, ".decisions")).toContain(reason);
  await app.until('[data-moves="1"]');

  await go(app, ".every-box summary", ".every-box[open]");
  const points = (await app.texts(".every-box tbody td:last-child")).map(Number);
  const total = Number(await app.text(".every-box tfoot td:last-child"));
  expect(points).toHaveLength(15);
  expect(points.reduce((sum, each) => sum + each)).toBeCloseTo(total, 0);
});

test("the arena draws the line that punishes a move", async () => {
  const dataDir = scratchFolder();
  const map = mapFile(".1ad2. ...... ...... ...... ...... ......");
  cli(dataDir, `arena --seats Ann,Bob --map ${map}`, "c1\nquit\n");
  const app = await reviewOf(dataDir);
  expect(await why(app, ".decisions")).toMatch(
    /^After “Move to c1”, .* they strike first, so you lose\./,
  );
  expect(await app.attribute(".worse .line-map", "aria-label")).toBe("b1–c1, e1–d1");
});

test("a person's mistakes come back as puzzles, and once tried they wait for another day", async () => {
  const dataDir = scratchFolder();
  cli(
    dataDir,
    "pig --seats Ann,Bob --target 20 --dice 2,1,3,6,6,6,6",
    "r\nh\nr\nr\nh\nr\nr\nr\nr\n",
  );
  const app = await open([], { dataDir });
  await go(app, button("practice"), ".practice-ways");
  await pick(app, ".practice-who", "Ann");
  expect(await app.text('[data-spot="holding-early"]')).toMatch(
    /^Holding too early Costs .* 2 errors\. Solve 2 today$/,
  );

  await go(app, button("own"), ".attempt");
  expect(await app.count(`.advice-mark, ${button("why")}`)).toBe(0);
  await tryMove(app, HOLD, "Not yet. Try another.");
  expect(await app.count(`${button("why")}, ${button("answer")}`)).toBe(2);
  await tryMove(app, ROLL, "You found it!");
  expect(await why(app)).toContain("You have more to gain than to lose");
  await dismiss(app);
  await go(app, HOLD, ".why-words");
  await dismiss(app);
  expect(await app.text("#attempt-title"), "the first result stands").toBe("You found it!");
  await go(app, button("next-error"), `.attempt ${button("answer")}`);
  await tryMove(app, ROLL, "You found it!");
  await go(app, button("done"), ".practice-ways");
  expect(await app.text(`${button("own")} small`)).toBe("Done for today. More tomorrow.");
  expect(history(dataDir)).toHaveLength(1);
});

test("giving up on the daily puzzle shows its answer, and counts as a miss", async () => {
  const app = await open();
  await go(app, button("practice"), ".practice-ways");
  await go(app, button("daily"), ".attempt");
  await app.keys("y");
  await app.until(".advice-mark");
  await app.keys(Key.ESCAPE);
  expect(await app.text(`${button("daily")} small`)).toMatch(/^Missed today/);
});

test("a position of Pig is refused until it can occur, then analysed and played on", async () => {
  const app = await editor("pig");
  await app.type('[name="score-1"]', "41");
  await app.type('[name="score-2"]', "49");
  await app.type('[name="turn-total"]', "59");
  await refusal(app, "This turn’s total must be a whole number from 0 to 58, short of a win.");
  await app.type('[name="turn-total"]', "22");
  await go(app, button("analyse"), ".candidates li");
  expect((await app.texts(".candidates li"))[0]).toContain("Hold Best move: 60.2% to win");

  await go(app, button("play-on"), ".play-on");
  await pick(app, '[data-seat="2"]', "person:");
  await go(app, "[data-confirm]", button("hint"));
  await click(app, HOLD);
  expect(history(app.dataDir)).toMatchObject([{ scores: [63, 49], levels: [null, null] }]);
  await go(app, button("home"), ".home");
  await go(app, button("clock"), ".filters");
  expect(await app.text(".entry-result")).toContain("From a set position");
});

test("cards and dice are set up, and a move made on the analysis board is explained", async () => {
  const app = await editor("yahtzee");
  await step(app, "players", 1);
  await step(app, "stage", -3);
  await go(app, die(1), `${die(1)}[data-face="2"]`);
  await setBox(app, "ones", 2, 3);
  await setBox(app, "chance", 2, 22);
  await go(app, filled("chance", 2), "dialog");
  await go(app, button("empty"), blank("chance", 2));
  await go(app, button("analyse"), ".candidates li");
  expect(await app.count(".candidates li")).toBe(13);
  await go(app, box("fives"), "dialog");
  expect(await app.text(".why-words")).toMatch(/^10 in Fives is 5 short of par/);
  await dismiss(app);
  await go(app, button("edit"), ".editor");
  expect(await app.text('[data-row="ones"] td:nth-of-type(2)')).toBe("3");
});

test("a map is drawn by keyboard, and a review's position opens for analysis", async () => {
  const dataDir = scratchFolder();
  const map = mapFile("1.d... ...... ...... ...... ...... ..2...");
  cli(dataDir, `arena --seats Ann,Bob --map ${map}`, "a4\nquit\n");
  const app = await reviewOf(dataDir);
  await go(app, button("analyse"), ".candidates li");
  expect(await app.text(".turn-tab")).toContain("Player 2");
  await go(app, button("edit"), ".editor");
  await app.click(cell("b1"));
  await app.keys(Key.ARROW_DOWN, Key.ARROW_LEFT, Key.ENTER);
  await refusal(app, "Walls cut a1 off from the rest of the map.");
  await app.keys(Key.ENTER);
  await refusal(app, "");
  await go(app, button("analyse"), ".candidates li");
  await ready(app);
  expect(await app.count(".cell.blocked")).toBe(1);
});
