/** The score pad by keyboard and mouse. */
import { expect, test } from "vitest";
import { audit } from "../shared/barriers";
import { blank, enter, filled, score, tap } from "../shared/pad";
import {
  box,
  button,
  cli,
  click,
  go,
  moves,
  pick,
  ROLL,
  row,
  scratchFolder,
  type,
  UNDO,
} from "../shared/play";
import { Key } from "./app";
import { open } from "./open";

/** Opens the saved game that the console has played with these lines. */
async function resumed(flags, lines) {
  const dataDir = scratchFolder();
  cli(dataDir, `yahtzee --real-dice ${flags}`, lines.replaceAll("; ", "\n"));
  const app = await open([], { dataDir });
  await go(app, button("clock"), ".filters");
  await go(app, ".entry-open", ".replay-bar");
  await go(app, '.replay-continue, [data-button="eraser"]', UNDO);
  return app;
}

test("a score is typed, refused with what the box can hold, and corrected by keyboard", async () => {
  const app = await open("yahtzee --real-dice");
  await app.until(`${ROLL}:focus`);
  await app.keys(Key.ARROW_DOWN, Key.ARROW_DOWN, Key.ENTER);
  await app.until(".number-pad");
  await app.keys("7", Key.ENTER);
  expect(await app.text(".refused")).toBe("Not 7: it can only be 0, 2, 4, 6, 8, or 10.");
  await audit(app, "the number pad");
  await app.keys("1", "0");
  await type(app, Key.ENTER);
  await app.keys("e");
  await app.until("[data-correct]");
  await audit(app, "the filled boxes");
  await app.keys(Key.TAB, Key.ENTER);
  await app.until(`${score(10)}:focus`);
  await app.keys(Key.ARROW_LEFT);
  await type(app, Key.ENTER);
  expect(await app.text(".log li")).toBe(
    "Corrected: Player 1 has 8 in Twos, not 10. The total is 8.",
  );
  await audit(app, "the pad");
});

test("dice that were entered for a hint can give way to a written score", async () => {
  const app = await open("yahtzee --real-dice");
  await go(app, ROLL, ".faces");
  await app.keys(..."66612");
  await app.until(box("sixes"));
  await enter(app, button("more"), '[data-tool="pencil"]', blank("sixes"), score(24));
  expect(await app.text(row("sixes"))).toBe("24");
});

test("a correction that cannot stand says which later entry is in its way", async () => {
  const app = await resumed("--seats Ann", "write yahtzee 50; write fours 8; 44444; ; full house");
  await tap(app, filled("fours", 1));
  await pick(app, "dialog", "twos");
  await tap(app, score(8));
  expect(await app.text(".refused")).toMatch(
    /^That cannot stand .*: 25 in Full House, in turn 3\./,
  );
  expect(await moves(app)).toBe(4);
});

test("a move that would erase others' undone turns asks first", async () => {
  const app = await resumed("--seats Ann,Bob,Cy", "write 1 3; write 2 4; write 3 9");
  await click(app, UNDO, UNDO, UNDO);
  await tap(app, blank("sixes"));
  await go(app, score(18), button("bring-back"));
  expect(await app.text("dialog p")).toMatch(
    /^Playing on from here erases the later turns of Bob and Cy\./,
  );
  await go(app, button("bring-back"), '[data-moves="3"][aria-busy="false"]');
  expect(await app.count(blank("sixes"))).toBe(3);

  await click(app, UNDO, UNDO);
  await enter(app, blank("sixes"), score(18), "[data-confirm]");
  expect(await app.attribute('[data-move="redo"]', "aria-disabled")).toBe("true");
});

test("a finished game is corrected from History", async () => {
  const lines = "write 1 3; write 1 2; write 2 4; write 2 4; write 3 9; write 3 9";
  const app = await resumed("--rules three --seats Ann,Bob", lines);
  await app.until(".filled-boxes");
  await app.keys(Key.ESCAPE);
  await enter(app, filled("twos", 2), score(8));
  expect(await app.text("#ending-title")).toBe("Bob wins!");
  expect(JSON.parse(cli(app.dataDir, "history --json"))[0].winners).toEqual([2]);
});
