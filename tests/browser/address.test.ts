/** The address, Back and Forward. */
import { expect, test } from "vitest";
import {
  button,
  click,
  dismiss,
  go,
  moves,
  openSettings,
  playedFolder,
  REMATCH,
  ROLL,
} from "../shared/play";
import { open, reload } from "./open";

const hash = (browser) => browser.run(() => location.hash);

async function step(browser, direction, shows) {
  await browser.driver.navigate()[direction]();
  await browser.until(shows);
}

test("Back leads from a game to Home, past its set-up and rematches, and Forward returns", async () => {
  const browser = await open();
  await go(browser, '[data-game="pig"] .game-start', ".setup");
  expect(await hash(browser)).toBe("#set-up/pig");
  await go(browser, ".setup-start", ".board");
  await click(browser, ROLL);
  await openSettings(browser);
  await step(browser, "back", "body:not(:has(dialog)) .board");
  await step(browser, "back", ".home .entry");
  await step(browser, "forward", ".board");
  expect(await moves(browser)).toBe(1);
});

test("a rematch takes the place of its game, and is there after a reload", async () => {
  const browser = await open();
  await browser.run(() => location.assign("#pig?seats=Аня,Bob%20Lee&target=10&dice=5,5"));
  await click(browser, ROLL, ROLL, REMATCH);
  await reload(browser);
  expect([await moves(browser), await browser.texts(".panel-name")]).toEqual([
    0,
    ["Bob Lee", "Аня"],
  ]);
  await step(browser, "back", ".home");
});

test("each screen is there again after a reload, and the app's Back is the browser's", async () => {
  const browser = await open([], { dataDir: playedFolder() });
  for (const [control, shows] of [
    [button("clock"), ".filters"],
    [".entry:nth-child(2) .entry-open", ".replay-bar"],
    [button("review"), ".review"],
  ]) {
    await go(browser, control, shows);
    await reload(browser);
    await browser.until(shows);
  }
  await go(browser, button("back"), '[data-side="log"]');
  await step(browser, "back", ".filters");
  await go(browser, button("back"), ".home");
  await browser.until(async () => (await hash(browser)) === "");
  await step(browser, "forward", ".filters");
  expect(await browser.errors()).toEqual([]);
});

test("a wrong address is explained, on Home", async () => {
  const browser = await open();
  for (const [address, cause] of [
    ["#pig?target=<b>", "'<b>'"],
    ["#pig?colour=red", "colour"],
    ["#chess", "chess"],
    ["#game/none", "game"],
    ["#review/none", "game"],
  ]) {
    await browser.run((to) => location.assign(to), address);
    expect(await browser.text("dialog > p"), address).toContain(cause);
    await dismiss(browser);
    await browser.until(".home");
    await browser.until(async () => (await hash(browser)) === "");
  }
});

test("an analysed position is in the address, and a spoilt address is refused with the cause", async () => {
  const browser = await open();
  await go(browser, button("practice"), ".practice-ways");
  await go(browser, button("analysis"), ".editor");
  await browser.type('[name="turn-total"]', "1");
  await reload(browser);
  expect(await browser.text(".refusal")).toContain("A turn cannot total 1");
  await browser.type('[name="turn-total"]', "33");
  await go(browser, button("analyse"), ".candidates li");
  await reload(browser);
  expect(await browser.text(".pig-total b")).toBe("33");

  const address = await hash(browser);
  for (const [spoilt, cause] of [
    [address.slice(0, -9), "The position in the address is incomplete"],
    [
      `#position/${encodeURIComponent('{"game":"pig"}')}`,
      "The position in the address is incomplete",
    ],
    [address.replace("33", "1"), "A turn cannot total 1"],
  ]) {
    await browser.run((to) => location.assign(to), spoilt);
    expect(await browser.text("dialog")).toContain(cause);
    await dismiss(browser);
  }
});
