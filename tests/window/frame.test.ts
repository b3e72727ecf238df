/** What all games share: Home, set-up, undo, and the guards against accidents. */

import { expect, test } from "vitest";
import {
  ATTACK,
  box,
  cell,
  click,
  go,
  HOLD,
  mapFile,
  moves,
  press,
  REDO,
  REMATCH,
  ROLL,
  ready,
  spills,
  UNDO,
  withClockHeld,
} from "../shared/play";
import { playInRealTime } from "../shared/whole-games";
import { Key } from "./app";
import { open } from "./open";
import { xdotool } from "./windows";

const card = (game) => `.game-card[data-game="${game}"]`;

playInRealTime(open);

test("the first game asks who plays, and the next starts with one click", async () => {
  const app = await open();
  await go(app, `${card("pig")} .game-start`, ".setup");
  await app.type("#name-1", "<b>Ann</b>");
  await app.type("#name-2", " <B>ann</B>");
  await go(app, "summary", "details[open]");
  await app.type("#target", "500");
  await go(app, ".setup-start", ".is-invalid");
  expect(await app.text("#name-2-problem")).toBe("Player 1 already has this name.");
  await app.type("#name-2", "=1+1");
  await go(app, ".setup-start", "#target.is-invalid");
  expect(await app.text("#target-hint")).toBe("Enter a whole number from 10 to 200.");
  await app.type("#target", "50");
  await go(app, ".setup-start", ".pig");
  expect(await app.texts(".panel-name")).toEqual(["<b>Ann</b>", "=1+1"]);

  await go(app, '[data-button="home"]', ".home");
  await go(app, `${card("pig")} .game-start`, ".pig");
  expect(await app.texts(".pig-goal")).toEqual(["50", "50"]);
});

test("each game has an illustrated How to play", async () => {
  const app = await open();
  for (const game of ["pig", "arena", "yahtzee"]) {
    await go(app, `${card(game)} [data-button="help"]`, ".lessons");
    expect(await app.count(".lessons li:has(svg path):has(p)")).toBe(game === "arena" ? 14 : 4);
    await app.keys(Key.ESCAPE);
    await app.until(async () => (await app.count("dialog")) === 0);
  }
});

test.each(["pig", "arena"])("names of any script or length show as typed in %s", async (game) => {
  const names = ["Zoë Аня", "W".repeat(40)];
  const app = await open([game, "--seats", names.join(), "--seed", "1"]);
  await app.resize(800, 600);
  await click(app, game === "pig" ? ROLL : ".reachable");
  expect(await app.texts(".panel-name")).toEqual(names);
  expect(await spills(app)).toEqual([]);
});

test("undo and redo say what they take back, and a roll asks first", async () => {
  const app = await open("pig --seats Ann,Bob --dice 5,1,3");
  await click(app, ROLL, ROLL);
  expect(await app.text(UNDO)).toBe("Undo Ann rolls a 1 and loses 5 points.");
  await go(app, UNDO, "dialog");
  expect(await app.text("dialog p")).toContain("Ann’s game will count as played with help");
  await app.click("[data-confirm]");
  await app.until('[data-moves="1"]');
  expect(await app.text(REDO)).toBe("Redo Ann rolls a 1 and loses 5 points.");

  await click(app, HOLD);
  await press(app, () => app.chord(Key.CONTROL, "z"));
  await press(app, () => app.chord(Key.CONTROL, "y"));
  await click(app, ROLL);
  expect(await app.text(".pig-news")).toBe("Bob rolls a 3: 3 this turn.");
});

/** Clicks twice on one spot, whatever is there each time, exactly `gap` milliseconds apart. */
function clickTwice(app, css, gap) {
  return withClockHeld(app, async () => {
    const [before, spot] = [await moves(app), await app.aim(css)];
    await app.rest();
    await app.clickAt(spot);
    await app.until(async () => (await moves(app)) !== before, "the first click to make a move");
    await app.rest(gap);
    await app.clickAt(spot);
  });
}

test("a double click on Roll, a box or Rematch is one move", async () => {
  const app = await open("yahtzee --rules three --seed 1");
  await clickTwice(app, ROLL, 150);
  await ready(app);
  expect(await moves(app)).toBe(1);
  await clickTwice(app, box("ones"), 150);
  await ready(app);
  expect(await moves(app)).toBe(2);
  await click(app, ROLL, box("twos"), ROLL, box("threes"));
  await clickTwice(app, REMATCH, 150);
  await ready(app);
  expect(await moves(app)).toBe(0);
});

test("a double click on Attack is one blow", async () => {
  const app = await open(["arena", "--map", mapFile("1d.2.. ...... ...... ...... ...... ......")]);
  await click(app, cell("c1"));
  await app.until(ATTACK);
  await clickTwice(app, ATTACK, 150);
  await ready(app);
  expect(await app.texts(".life b")).toEqual(["100", "70"]);
});

test("a click 400 ms after the one that ended a turn leaves the next turn alone", async () => {
  const app = await open("pig --seats Ann,Bob --dice 1,6");
  await clickTwice(app, ROLL, 400);
  await ready(app);
  expect(await moves(app)).toBe(1);
  expect((await app.texts("#announcer p")).at(-1)).toContain("Bob’s turn");
});

test.each(["r", "Return"])("holding %s down is one move", async (key) => {
  const app = await open(`pig --dice ${"2".repeat(40)}`);
  await app.run(() => {
    window.presses = 0;
    addEventListener("keydown", () => window.presses++, true);
  });
  xdotool(app, "mousemove", "600", "10", "keydown", key);
  await app.until(() => app.run(() => window.presses > 20), "the key to repeat");
  xdotool(app, "keyup", key);
  await ready(app);
  expect(await moves(app)).toBe(1);
});

test("a stale, illegal or malformed command gets a typed error and changes nothing", async () => {
  const app = await open();
  const invoke = (name, args) =>
    app.run((n, a) => window.__TAURI_INTERNALS__.invoke(n, a).catch((error) => error), name, args);
  const setup = { game: "pig", options: null, names: ["A", "B"] };
  const { ticket } = await invoke("start", { setup });
  const play = (choice) => ({ kind: "play", choice, faces: [] });
  for (const [name, args, kind] of [
    ["attempt", { ticket: { ...ticket, revision: 0 }, action: play("roll") }, "stale"],
    ["attempt", { ticket, action: play("hold") }, "refused"],
    ["attempt", { ticket, action: { ...play("roll"), faces: [6] } }, "face-count"],
    ["attempt", { ticket, action: { kind: "win" } }, "malformed"],
    ["attempt", { ticket: 7 }, "malformed"],
    ["start", { setup: { ...setup, options: { target: 1e6 } } }, "out-of-range"],
    ["start", { setup: { ...setup, options: { target: "x" } } }, "malformed"],
    ["start", { setup: { ...setup, game: "go" } }, "unknown-game"],
    ["resume", { id: "' OR 1=1 --" }, "no-such-game"],
    ["position_after", { id: ticket.id, moves: -1 }, "malformed"],
  ]) {
    expect((await invoke(name, args)).kind, JSON.stringify(args)).toBe(kind);
  }
  const { state: rolled } = await invoke("attempt", { ticket, action: play("roll") });
  expect([rolled.ticket.revision, rolled.log.length]).toEqual([ticket.revision + 1, 1]);
});
