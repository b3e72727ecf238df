/** Keyboards, screen readers, fingers, large text, motion and Russian. */

import { expect, test } from "vitest";
import { audit, auditAroundTheGames, barriers } from "../shared/barriers";
import { BOARDS } from "../shared/boards";
import { FULL } from "../shared/full";
import {
  button,
  click,
  dismiss,
  go,
  HOLD,
  moves,
  playedFolder,
  press,
  ROLL,
  setting,
  tool,
  type,
  UNDO,
} from "../shared/play";
import { faultsOn } from "../shared/seen/audit";
import { Key } from "./app";
import { open } from "./open";

// The same screens are audited in the light on a phone.
const MODES = FULL ? ["light", "dark"] : ["dark"];

test.each(MODES)("no screen around the games has a barrier, %s", async (mode) => {
  const app = await open([], { dataDir: playedFolder() });
  await setting(app, "mode", mode);
  await setting(app, "motion", "off");
  await app.resize(800, 600);
  await auditAroundTheGames(app);
});

test.each(Object.keys(BOARDS))(
  "%s has no barrier, and nothing is out of reach with the largest text",
  async (board) => {
    const app = await BOARDS[board](open);
    await setting(app, "motion", "off");
    await audit(app, "light");
    expect(await faultsOn(app), "as the window opens").toEqual([]);
    await setting(app, "mode", "dark");
    await app.resize(800, 600);
    await audit(app, "dark and small");

    await app.resize(1280, 720);
    await setting(app, "size", "175");
    expect(await faultsOn(app), "with the largest text").toEqual([]);
  },
);

test("nor have the dialogs of a game", async () => {
  const app = await open("yahtzee --real-dice");
  await tool(app, "computer", ".hand-over");
  await audit(app, "handing over a seat");
  await dismiss(app);
  await go(app, ROLL, ".faces");
  await audit(app, "entering dice");
});

test("the audit can fail", async () => {
  const app = await open();
  await app.run(() => document.querySelector("nav").append(document.createElement("button")));
  expect((await barriers(app)).join()).toMatch(/button-name.*small/s);
});

const focused = (app, css) => app.run((selector) => document.activeElement.matches(selector), css);

async function tabTo(app, css) {
  await app.until(css);
  await app.until(
    async () => (await focused(app, css)) || app.keys(Key.TAB),
    `Tab to reach ${css}`,
  );
}

async function enter(app, css, shows) {
  await tabTo(app, css);
  await app.keys(Key.ENTER);
  await app.until(shows);
}

/** The arrows from the mover to a cell in reach, as near to the other knight as can be. */
function wayToTheOther() {
  const place = (element) => element.getBoundingClientRect();
  const [from, other] = [
    place(document.activeElement),
    place(document.querySelector(".token:not(.active)")),
  ];
  const distance = ({ x, y }) => Math.hypot(x - other.x, y - other.y);
  const [to] = [...document.querySelectorAll(".reachable")]
    .map(place)
    .sort((a, b) => distance(a) - distance(b));
  return [Math.round((to.x - from.x) / from.width), Math.round((to.y - from.y) / from.height)];
}

const BY_KEYBOARD = {
  pig: {
    async setUp(app) {
      await enter(app, "summary", "details[open]");
      await tabTo(app, "#target");
      await app.keys("10");
    },
    move: (app) => type(app, Key.ENTER),
  },
  arena: {
    async setUp(app) {
      await enter(app, "summary", "details[open]");
      await tabTo(app, "#size");
      await app.keys("6", Key.TAB, "0");
    },
    async move(app) {
      if ((await app.count(".clash, .reachable")) === 0) await app.until(".battle");
      else {
        const [across, down] = await app.run(wayToTheOther);
        const arrow = across > 0 ? "RIGHT" : across < 0 ? "LEFT" : down > 0 ? "DOWN" : "UP";
        await app.keys(...Array(Math.abs(across + down)).fill(Key[`ARROW_${arrow}`]));
      }
      await type(app, Key.ENTER);
    },
  },
  yahtzee: {
    async setUp(app) {
      await enter(app, '[data-button="cards"]', ".card-list");
      await enter(app, '[data-rules="three"]', "body:not(:has(dialog))");
    },
    async move(app) {
      if ((await app.count(".offer")) > 0) await app.keys(Key.ARROW_DOWN);
      await type(app, Key.ENTER);
    },
  },
};

test.each(Object.keys(BY_KEYBOARD))(
  "%s plays from Home to rematch by keyboard, and is heard",
  async (game) => {
    const app = await open();
    await enter(app, `[data-game="${game}"] .game-start`, ".setup");
    await BY_KEYBOARD[game].setUp(app);
    await enter(app, ".setup-start", ".guided");
    await enter(app, button("skip"), "#app > .table-screen");
    while ((await app.count(".ending")) === 0) {
      await BY_KEYBOARD[game].move(app);
      expect(await focused(app, ".board :focus-visible, .ending")).toBe(true);
      expect((await app.texts("#announcer p")).at(-1)).toContain(await app.text(".log li"));
    }
    await audit(app, "the end");
    await tabTo(app, '[data-move="rematch"]');
    await type(app, Key.ENTER);
    expect([await moves(app), await focused(app, ".board *")]).toEqual([0, true]);
  },
);

test("a review is reached, and a mistake tried again, by keyboard", async () => {
  const app = await open("pig --target 10 --dice 2,6,6");
  await type(app, "r", "h", "r", "r");
  await enter(app, button("review"), ".review");
  await app.keys(Key.HOME, Key.ARROW_RIGHT);
  await app.until('[data-moves="1"][aria-busy="false"]');
  expect(await app.attribute(".form-range", "aria-valuetext")).toContain(
    "Played next: Hold. Blunder",
  );
  await enter(app, button("try-again"), ".attempt");
  await enter(app, ROLL, '.attempt [data-grade="best"]');
  await enter(app, button("done"), ".decision:focus");
});

test("a move brings motion of transforms and opacity alone, unless motion is off", async () => {
  const app = await open("pig --dice 5,4");
  await app.run(() => {
    window.moved = new Set();
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, timing) {
      for (const property of frames.flatMap(Object.keys)) window.moved.add(property);
      return animate.call(this, frames, timing);
    };
    window.errors = [];
    for (const kind of ["error", "unhandledrejection"])
      addEventListener(kind, () => window.errors.push(kind));
  });
  const moved = () => app.run(() => [...window.moved].filter((name) => name !== "offset").sort());
  await click(app, ROLL, HOLD);
  expect(await moved()).toEqual(["opacity", "transform"]);
  await setting(app, "motion", "off");
  await app.run(() => window.moved.clear());
  await click(app, ROLL, HOLD);
  expect(await moved()).toEqual([]);
  expect(await app.run(() => window.errors), "with no sound card either").toEqual([]);
});

test("the window follows the system into Russian, and can be switched in mid-game", async () => {
  const app = await open("pig --seats Аня,Боря --dice 2,3,1", { env: { LANGUAGE: "ru_RU:en" } });
  await click(app, ROLL);
  // The key that says R on a Russian layout.
  await app.rest();
  await press(app, () =>
    app.run(() => {
      const key = { key: "к", code: "KeyR", bubbles: true };
      document.body.dispatchEvent(new KeyboardEvent("keydown", key));
    }),
  );
  await click(app, ROLL);
  expect(await app.text(".log li")).toBe("Аня выбрасывает 1 и теряет 5 очков.");
  await setting(app, "language", "en");
  expect(await app.text(".log li")).toBe("Аня rolls a 1 and loses 5 points.");
  expect([await app.attribute("html", "lang"), await app.text(`${UNDO} b`)]).toEqual([
    "en",
    "Undo",
  ]);
});
