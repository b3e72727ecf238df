import { expect, test, vi } from "vitest";
import { COMPUTER_MS, ENDING_MS, PASSING_MS, QUICK_MS, SKIPPED_MS } from "../../ui/play/turns";
import { table } from "./session";

test("no move or hint is taken while the turn passes between two people", async () => {
  const { turns, players, wait, play } = await table("pig?dice=1,5");
  await play("roll");
  await wait(PASSING_MS - 1);
  await Promise.all([turns.play("roll", "another control"), turns.hint()]);
  expect([turns.phase, turns.log.length, players.agreeTo.mock.calls]).toEqual(["passing", 1, []]);
  await wait(1);
  await turns.play("roll", "roll");
  expect(turns.log).toHaveLength(2);
});

test("the press that would follow the end of a game starts no rematch, even against the computer", async () => {
  const { turns, wait, play } = await table("pig?seats=Ann,easy&target=10&dice=6,6");
  await play("roll", "roll");
  await wait(400);
  await turns.playAgain("rematch");
  expect(turns.state.winners).toEqual([1]);
  await wait(ENDING_MS);
  await turns.playAgain("rematch");
  expect([turns.state.winners, turns.state.wins]).toEqual([null, [0, 1]]);
});

test("a second press within a quarter of a second is a slip, unless it enters a real die", async () => {
  const { turns, wait, play } = await table("pig?dice=2,3,4");
  await play("roll");
  await wait(249);
  await turns.play("roll", "roll");
  expect(turns.log).toHaveLength(1);

  const real = await table("pig?real-dice");
  for (const _ of [1, 2]) await real.turns.play("roll", "face-6", [6]);
  expect(real.turns.state.view.turn_total).toBe(12);
});

test("a move that is on its way keeps out any other", async () => {
  const { turns, players, play } = await table("pig?dice=2,3,4");
  await play("roll");
  await Promise.all([turns.play("hold", "hold"), turns.play("roll", "key"), turns.undo()]);
  expect([turns.state.scores, players.failed.mock.calls]).toEqual([[2, 0], []]);
});

test("the computer moves after its pause, but not behind a dialog or out of view", async () => {
  const { turns, players, wait } = await table("pig?seats=expert,Ann&dice=2,2,2");
  await wait(COMPUTER_MS - 1);
  expect(turns.log).toHaveLength(0);
  await wait(1);
  expect(turns.log).toHaveLength(1);

  players.areBusy.mockReturnValueOnce(true);
  await wait(COMPUTER_MS);
  turns.setRunning(false);
  await wait(10 * COMPUTER_MS);
  expect(turns.log).toHaveLength(1);
  turns.setRunning(true);
  await wait(COMPUTER_MS);
  expect(turns.log).toHaveLength(2);
});

test("an undo goes through although the computer's move reached Rust first", async () => {
  const { turns, wait, play } = await table("pig?seats=Ann,expert&dice=5,2");
  await play("roll", "hold");
  vi.advanceTimersByTime(COMPUTER_MS);
  await turns.undo();
  await wait(0);
  expect([turns.phase, turns.log.length, turns.state.view.turn_total]).toEqual(["open", 1, 5]);
});

test("a hint and a roll that is taken back each need the player's word", async () => {
  const { turns, play } = await table("pig?dice=5", { agreeTo: async () => false });
  await play("roll");
  await turns.hint();
  await turns.undo();
  expect([turns.log.length, turns.state.hint, turns.state.players[0].assisted]).toEqual([
    1,
    null,
    false,
  ]);
});

test("the computer's real dice stay owed if their dialog is closed, until they are entered", async () => {
  const { turns, players, wait } = await table("pig?seats=expert,Ann&real-dice");
  players.askForFaces.mockResolvedValueOnce(undefined);
  await wait(COMPUTER_MS);
  await wait(10 * COMPUTER_MS);
  expect([turns.phase, players.askForFaces.mock.calls.length]).toEqual(["faces-owed", 1]);
  await turns.enterOwedFaces();
  expect([turns.phase, turns.state.view.turn_total]).toEqual(["computer", 6]);
});

test("turns that were undone come back, if the players would rather not erase them", async () => {
  const { turns, players, wait } = await table("pig?real-dice");
  for (const step of ["write 5", "write 7"]) await turns.enterOnPad(step);
  for (const _ of [1, 2]) await wait(1000).then(() => turns.undo());
  players.askAboutUndoneTurns.mockResolvedValueOnce("bring-back");
  await turns.enterOnPad("write 9");
  expect(turns.state.scores).toEqual([5, 7]);
});

test("a score that the rules refuse is the pad's to explain, and no failure", async () => {
  const { turns, players } = await table("pig?real-dice");
  expect(await turns.enterOnPad("write 1")).toMatchObject({ kind: "refused" });
  expect([turns.phase, players.failed.mock.calls]).toEqual(["open", []]);
});

test("a skip makes the rest of the computer's turn without a pause, and a double tap no move", async () => {
  const { turns, wait } = await table("pig?seats=expert,Ann&dice=2,2,2,1,5");
  turns.skip();
  for (let move = 0; move < 4; move++) await wait(1);
  turns.skip();
  await turns.play("roll", "roll");
  expect([turns.log.length, turns.phase]).toEqual([4, "passing"]);
  await wait(SKIPPED_MS);
  expect(turns.phase).toBe("open");
});

test("among computers alone, a skip ends with the turn", async () => {
  const { turns, wait } = await table("pig?seats=expert,hard&dice=2,1,2,2");
  turns.skip();
  for (let move = 0; move < 6; move++) await wait(1);
  expect([turns.log.length, turns.phase]).toEqual([2, "computer"]);
});

const QUICK = { wantQuickPace: () => true };

test("the quick pace makes the first roll, and undo and redo pass over it unmarked", async () => {
  const { turns, players, wait, play } = await table("yahtzee?seats=Ann", QUICK);
  await play("score chance");
  await wait(QUICK_MS);
  const before = turns.state.view.roll;
  await turns.undo();
  await wait(1000);
  expect([turns.log.length, players.agreeTo.mock.calls, turns.state.players[0].assisted]).toEqual([
    1,
    [],
    false,
  ]);
  await turns.redo();
  await wait(QUICK_MS);
  expect([turns.log.length, turns.state.view.roll]).toEqual([3, before]);
});

test("a press of Roll that was meant for the first roll does not throw it away", async () => {
  const { turns, wait } = await table("yahtzee?seats=Ann", QUICK);
  await wait(QUICK_MS);
  for (const moves of [1, 2]) {
    await wait(900);
    await turns.play("roll D1 D2 D3 D4 D5", "roll");
    expect(turns.log).toHaveLength(moves);
  }
});

test.each(["pig", "yahtzee"])(
  "at the quick pace, a game of %s has under 15 s of waiting",
  async (game) => {
    const { turns, wait } = await table(`${game}?seats=Ann,hard&seed=1`, QUICK);
    let waited = 0;
    while (turns.state.turn !== null) {
      const { view } = turns.state;
      const box = view.rows?.find(({ offer }) => offer && offer.kind !== "forbidden")?.score_box;
      const choice = box ? `score ${box}` : view.turn_total < 20 ? "roll" : "hold";
      if (turns.phase === "open") await turns.play(choice, `${turns.log.length}`);
      else await wait(10).then(() => (waited += 10));
    }
    expect(waited).toBeGreaterThan(3000);
    expect(waited).toBeLessThan(15_000);
  },
);
