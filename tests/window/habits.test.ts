/** Keys and lists do what people expect of any program. */
import { expect, test } from "vitest";
import { withCommandsHeld } from "../shared/hold";
import {
  ATTACK,
  box,
  button,
  cell,
  cli,
  click,
  dismiss,
  go,
  mapFile,
  moves,
  playedFolder,
  REMATCH,
  ROLL,
  ready,
  scratchFolder,
  setting,
  withClockHeld,
} from "../shared/play";
import { Key } from "./app";
import { open } from "./open";
import { xdotool } from "./windows";

const value = (app, css) => app.run((field) => document.querySelector(field).value, css);
const rem = (app) => app.run(() => Number.parseFloat(getComputedStyle(document.body).fontSize));

/** Clicks a control, and gives each look that Roll has from then until the game is ready again. */
async function looksOfRoll(app, css) {
  await app.run((roll) => {
    const screen = document.querySelector(".table-screen");
    const before = screen.dataset.moves;
    window.looks = new Set();
    new MutationObserver(() => {
      if (screen.dataset.moves === before) return;
      window.looks.add(document.querySelector(roll).ariaDisabled === "true" ? "waits" : "live");
    }).observe(screen, { attributes: true });
  }, ROLL);
  await click(app, css);
  return app.run(() => [...window.looks]);
}

test("while the turn passes between two people, Roll looks as if it waits", async () => {
  const app = await open("yahtzee --seats Ann,Bob");
  await click(app, ROLL);
  expect(await looksOfRoll(app, box("chance"))).toEqual(["waits", "live"]);
});

test("with real dice, or one person at the table, nothing waits", async () => {
  const real = await open("yahtzee --seats Ann,Bob --real-dice");
  await go(real, ROLL, ".faces");
  await real.keys(..."11666");
  await real.until("[data-box]");
  expect(await looksOfRoll(real, box("chance"))).toEqual(["live"]);

  const alone = await open("pig --seats Ann,expert --dice 1,1");
  await alone.run(() => {
    const screen = document.querySelector(".table-screen");
    new MutationObserver(() => {
      if (screen.dataset.moves === "2") window.busyAtMyTurn ??= screen.ariaBusy;
    }).observe(screen, { attributes: true });
  });
  await alone.click(ROLL);
  await alone.hurryUntil('[data-moves="2"]');
  expect(await alone.run(() => window.busyAtMyTurn)).toBe("false");
});

test("a real die can be entered twice in quick succession", async () => {
  const app = await open("pig --real-dice");
  await withClockHeld(app, async () => {
    for (const count of [1, 2]) {
      await app.keysAtOnce("6");
      await app.until(`[data-moves="${count}"][aria-busy="false"]`);
    }
  });
  expect(await app.text(".pig-total b")).toBe("12");
});

test("after a click, the arrows still show their cursor", async () => {
  const app = await open(["arena", "--map", mapFile("1....2 ...... ...... ...... ...... ......")]);
  await click(app, cell("a2"));
  await app.keys(Key.ARROW_DOWN);
  await app.until(`${cell("f2")}:focus-visible .cursor`);
});

test("a move to a cell out of reach is answered", async () => {
  const app = await open(["arena", "--map", mapFile("1....2 ...... ...... ...... ...... ......")]);
  await app.keys(Key.ARROW_DOWN, Key.ARROW_RIGHT, Key.ENTER);
  expect(await app.text(".route")).toBe("That is out of reach. Choose a marked cell.");
});

test("after a rematch each tower flies the colour of the knight before it", async () => {
  const app = await open(["arena", "--map", mapFile("1d.2.. ...... ...... ...... ...... ......")]);
  await click(app, cell("c1"), ...Array(7).fill(ATTACK), REMATCH, cell("c1"));
  await app.until(".battle");
  const fills = (css) =>
    app.run(
      (s) =>
        [...document.querySelectorAll(s)].map((e) =>
          getComputedStyle(e).getPropertyValue("--player"),
        ),
      css,
    );
  expect(await app.count('.duellist[data-seat="1"] .player-2')).toBe(1);
  expect(await fills(".pennant")).toEqual(await fills(".duellist .knight > g > g"));
});

test("Escape closes the log of a narrow window", async () => {
  const app = await open("pig");
  await app.resize(800, 600);
  await go(app, ".side-toggle", '.side-toggle[aria-expanded="true"]');
  await app.keys(Key.ESCAPE);
  await app.until('.side-toggle[aria-expanded="false"]');
  expect(await app.run(() => document.querySelector(".log").checkVisibility())).toBe(false);
});

function manyGames(count) {
  const dataDir = scratchFolder();
  for (let game = 1; game <= count; game++) {
    cli(dataDir, `pig --seats Ann,Game${game} --target 10 --dice 5,5`, "r\nr\n");
  }
  return dataDir;
}

const place = (app) =>
  app.run(() => ({
    rows: document.querySelectorAll(".entry").length,
    scrolled: document.querySelector("#app").scrollTop,
    on: document.activeElement.closest(".entry")?.querySelectorAll(".name")[1].textContent,
    control: document.activeElement.dataset.button ?? "open",
  }));

test("History keeps its place and the focus through a replay and a review", async () => {
  const app = await open([], { dataDir: manyGames(61) });
  await go(app, button("clock"), ".filters");
  await app.click(".entries + .btn");
  await app.until(".entry:nth-child(60)");
  for (const [css, control] of [
    [".entry-open", "open"],
    [button("review"), "review"],
  ]) {
    const target = `.entry:nth-child(60) ${css}`;
    await app.run((s) => document.querySelector(s).scrollIntoView({ block: "center" }), target);
    const { scrolled } = await place(app);
    await go(app, target, ".replay-bar");
    await app.keys(Key.ESCAPE);
    await app.until(".filters");
    expect(await place(app)).toEqual({ rows: 60, scrolled, on: "Game2", control });
  }
});

test("History refills as games are deleted, and the next row takes the focus", async () => {
  const app = await open([], { dataDir: manyGames(32) });
  await go(app, button("clock"), ".filters");
  for (const next of ["Game31", "Game30"]) {
    await go(app, button("trash"), "dialog");
    await app.click("[data-confirm]");
    await expect.poll(() => place(app), { timeout: 20_000 }).toMatchObject({ rows: 30, on: next });
  }
  expect(await app.count(".entries + .btn")).toBe(0);
});

test("Rename selects the old name, and two quick Enters ask once", async () => {
  const app = await open([], { dataDir: playedFolder() });
  await go(app, button("chart"), ".figures");
  await go(app, '[aria-label="Rename Cy"]', "#new-name");
  await app.keys("Ann");
  expect(await value(app, "#new-name")).toBe("Ann");
  await withCommandsHeld(app, () => app.keys(Key.ENTER, Key.ENTER));
  // Commands take the session in turn, so this is answered after any that those two sent.
  await app.run(() => window.__TAURI_INTERNALS__.invoke("statistics"));
  await app.until("[data-confirm]");
  expect(await app.texts("dialog h2")).toEqual(["Rename Cy", "Merge two players?"]);
});

test("no dialog opens twice, however slow it is to come", async () => {
  const app = await open([], { dataDir: playedFolder() });
  await go(app, button("clock"), ".filters");
  await go(app, `.entry:nth-child(2) ${button("review")}`, ".review");
  await withCommandsHeld(app, async () => {
    for (let clicks = 0; clicks < 2; clicks++) await app.click(`.decisions ${button("why")}`);
  });
  await app.until(".why-words");
  await ready(app);
  expect(await app.count("dialog")).toBe(1);
});

test("every bar of the statistics is named", async () => {
  const dataDir = scratchFolder();
  const names = [..."ABCDEFGH"].map((letter) => `${letter}lexandrinka`);
  for (const name of names)
    cli(dataDir, `pig --seats ${name},easy --target 10 --dice 5,5`, "r\nr\n");
  const app = await open([], { dataDir });
  await app.resize(800, 600);
  await app.run(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = [];
    CanvasRenderingContext2D.prototype.fillText = function (...args) {
      window.drawn.push(args[0]);
      fillText.apply(this, args);
    };
  });
  await go(app, button("chart"), 'canvas[style*="width"]');
  expect(await app.run(() => window.drawn)).toEqual(expect.arrayContaining(names));
});

test("Ctrl+Z and Ctrl+Y work in a field, and “never” can be typed for the rounds", async () => {
  const app = await open();
  await go(app, '[data-game="arena"] .game-start', ".setup");
  await app.click("#name-1");
  await app.keys("Ann");
  await app.chord(Key.CONTROL, "z");
  expect(await value(app, "#name-1")).toBe("");
  await app.chord(Key.CONTROL, "y");
  await go(app, "summary", "details[open]");
  await app.type("#draw_after", " Never");
  await go(app, ".setup-start", ".arena");
  expect([await app.text(".panel-name"), await app.text(".rounds")]).toEqual([
    "Ann",
    "No round limit",
  ]);
});

test("the text size is set by keys or in the settings, and outlasts a restart", async () => {
  const dataDir = scratchFolder();
  const first = await open("pig", { dataDir });
  await first.chord(Key.CONTROL, "=");
  await first.chord(Key.CONTROL, "=");
  await first.chord(Key.CONTROL, "-");
  expect(await rem(first)).toBe(20);
  await setting(first, "size", "150");
  await setting(first, "mode", "dark");
  await click(first, ROLL);
  await first.close();

  const app = await open([], { dataDir });
  expect(await rem(app)).toBe(24);
  await app.chord(Key.CONTROL, "0");
  expect(await rem(app)).toBe(16);
  xdotool(app, "keydown", "ctrl", "click", "4", "keyup", "ctrl");
  await expect.poll(() => rem(app), { timeout: 20_000 }).toBe(20);
});

test("? lists the keys of the screen that it is pressed on", async () => {
  const app = await open([], { dataDir: playedFolder() });
  await go(app, button("clock"), ".filters");
  await go(app, ".entry-open", ".replay-bar");
  await app.keys("?");
  await app.until(".shortcuts");
  expect(await app.texts("dialog h3")).toEqual(["Replay", "Everywhere"]);
  expect(await app.texts("dialog dd")).toContain("Next move");
  await dismiss(app);
});

test("the web view's own keys for printing and searching do nothing", async () => {
  const app = await open("pig");
  const stopped = (key, more) =>
    app.run((init) => !document.body.dispatchEvent(new KeyboardEvent("keydown", init)), {
      key,
      bubbles: true,
      cancelable: true,
      ...more,
    });
  for (const key of ["p", "f", "r"]) expect(await stopped(key, { ctrlKey: true }), key).toBe(true);
  expect(await stopped("F3")).toBe(true);
  expect(await stopped("c", { ctrlKey: true }), "copying still works").toBe(false);
  await ready(app);
  expect(await moves(app)).toBe(0);
});
