/** The guided turns before a first game, played by someone who only follows the hand. */
import { Key } from "selenium-webdriver";
import { expect, test } from "vitest";
import { audit } from "../shared/barriers";
import { button, go, moves, skipGuide } from "../shared/play";
import { ON_A_PHONE, open, reload } from "./open";

const POINTED = ".guided [data-pointed]";

async function firstGame(game, device, rules) {
  const app = await open([], device);
  await go(app, `[data-game="${game}"] .game-start`, ".setup");
  if (rules) await go(app, `[value="${rules}"]`, `[value="${rules}"]:checked`);
  await go(app, ".setup-start", ".guided");
  return app;
}

/** Runs in the page. */
function whatIsLive() {
  const controls = [...document.querySelectorAll(".board :is(button, input, .cell)")];
  const [target, hand] = ["[data-pointed]", ".hand"].map((css) =>
    document.querySelector(css).getBoundingClientRect(),
  );
  const touches =
    hand.left < target.right &&
    hand.right > target.left &&
    hand.top < target.bottom &&
    hand.bottom > target.top;
  return [controls.filter((it) => !it.closest("[inert]")).length, touches];
}

/** Presses whatever the hand points at, up to the real game. Returns how many presses that took. */
async function followTheHand(app, press = () => app.click(POINTED)) {
  for (let presses = 1; presses < 20; presses++) {
    await app.hurryUntil(POINTED);
    const isLast = (await app.count(button("go-on"))) > 0;
    expect(await app.run(whatIsLive)).toEqual([isLast ? 0 : 1, true]);
    await press();
    if (!isLast) continue;
    await app.until("#app > .table-screen");
    return presses;
  }
}

test.each([
  ["pig", undefined, 6],
  ["yahtzee", undefined, 8],
  ["arena", undefined, 6],
  ["arena", "tournament", 6],
])(
  "%s %s is learnt by following the hand, and nothing of that is saved",
  async (game, rules, presses) => {
    const app = await firstGame(game, ON_A_PHONE, rules);
    await app.hurryUntil(POINTED);
    await audit(app, `the guide of ${game}`);
    expect(await followTheHand(app)).toBe(presses);
    expect([await moves(app), await app.count("[inert]")]).toEqual([0, 0]);
    await go(app, button("home"), ".home");
    await go(app, button("clock"), ".empty");
  },
);

test("the keyboard follows it with Enter alone, and a reload goes on where it was", async () => {
  const app = await firstGame("arena");
  await app.hurryUntil(POINTED);
  await app.keys(Key.ENTER);
  await app.hurryUntil(`${POINTED}[data-cell="d4"]`);
  await reload(app);
  expect(await followTheHand(app, () => app.keys(Key.ENTER))).toBe(5);
  expect(await app.count(".cell")).toBe(100);
});

test("pressing the hand itself does as well", async () => {
  const app = await firstGame("yahtzee", ON_A_PHONE);
  expect(await followTheHand(app, () => app.click(".hand"))).toBe(8);
});

test("it can be skipped, and is offered once for each game", async () => {
  const app = await firstGame("pig", ON_A_PHONE);
  await skipGuide(app);
  await app.driver.navigate().back();
  await app.until(".home");
  await reload(app);
  await go(app, '[data-game="pig"] .game-start', "#app > .table-screen, .guided");
  expect(await app.count(".guided")).toBe(0);
});
