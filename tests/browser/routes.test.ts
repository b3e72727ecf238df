/** Every screen comes back as it was after a reload, and Back closes whatever lies on top. */
import { readFileSync } from "node:fs";
import { Key } from "selenium-webdriver";
import { expect, test } from "vitest";
import { blank } from "../shared/pad";
import {
  button,
  cli,
  click,
  die,
  go,
  hint,
  moves,
  pick,
  playedFolder,
  ROLL,
  ready,
  scratchFolder,
  setting,
  showSide,
  withClockHeld,
} from "../shared/play";
import { layoutFaults } from "../shared/seen/layout";
import { ON_A_PHONE, open, reload } from "./open";

/** Runs in the page. All that a player can read there, and how each control stands. */
function whatIsShown() {
  const controls = [...document.querySelectorAll("#app :is(input, select, button)")];
  const states = controls.map((it) => [it.value, it.checked, it.ariaPressed, it.ariaLabel].join());
  return [location.hash, document.querySelector("#app").textContent, ...states].join("\n");
}

async function back(browser, shows) {
  await browser.driver.navigate().back();
  await browser.until(shows);
}

/** The screens of `Route`, as its source declares them. */
const SCREENS = /interface Places \{(.*?)\n\}/s
  .exec(readFileSync(new URL("../../ui/widgets/route.ts", import.meta.url), "utf8"))[1]
  .match(/(?<=^ {2}"?)[a-z-]+/gm);

test("on every route a reload changes nothing, and Back closes a dialog before it leaves", async () => {
  const browser = await open([], { dataDir: playedFolder() });
  // The first two become other screens at once, and `guide.test.ts` reloads the third.
  const walked = ["launch", "link", "guide"];
  const check = async (screen) => {
    walked.push(screen);
    await browser.hurryUntil('#app:not(:has([aria-busy="true"]))');
    const before = await browser.run(whatIsShown);
    await reload(browser);
    await expect.poll(() => browser.run(whatIsShown), { timeout: browser.patience }).toBe(before);
    await browser.run("document.activeElement.blur()");
    await browser.keys("?");
    await browser.until("dialog");
    await back(browser, "body:not(:has(dialog))");
    expect(await browser.run(whatIsShown), screen).toBe(before);
  };

  await browser.until(".eviction");
  await check("home");
  await go(browser, `[data-game="arena"] ${button("people")}`, ".setup");
  await browser.type("#name-1", "Tom");
  await check("set-up");
  await go(browser, ".setup-start", ".arena");
  await check("game");
  await back(browser, ".home");

  await go(browser, button("scorepad"), ".setup");
  await go(browser, button("cards"), ".card-list");
  await go(browser, `li:has([data-rules="three"]) ${button("pencil")}`, ".card-editor");
  await check("card");
  await back(browser, ".setup-start");
  await back(browser, ".home");

  await go(browser, button("together"), ".setup");
  await browser.type("#name-1", "Tom");
  await check("set-up-daily");
  await back(browser, ".home");

  await go(browser, button("night"), ".rounds-form");
  await go(browser, button("add-game"), ".rounds-form li:nth-child(4)");
  await check("set-up-night");
  await go(browser, ".setup-start", ".night");
  await check("night");
  await back(browser, ".home");

  await go(browser, button("chart"), ".figures");
  await go(browser, "[data-person]", ".person-head");
  await check("person");
  await back(browser, ".figures");
  await go(browser, '[data-tab="dice"]', ".verdict");
  await check("statistics");
  await back(browser, ".home");

  await go(browser, button("clock"), ".filters");
  await pick(browser, ".filters", "Bob");
  await browser.until(".entry:nth-child(2):last-child");
  await check("history");
  await go(browser, ".entry:last-child .entry-open", ".replay-bar");
  await go(browser, button("previous"), '[data-moves="3"]');
  await check("replay");
  await go(browser, button("review"), ".review");
  await check("review");
  await back(browser, '[data-moves="3"][data-side="log"]');
  await back(browser, ".entry:nth-child(2):last-child");
  await back(browser, ".home");

  await go(browser, button("practice"), ".practice-ways");
  await pick(browser, ".practice-who", "Bob");
  await browser.until('.figure-sheet[aria-busy="false"]');
  await check("practice");
  await go(browser, button("made-pig"), ".attempt");
  await go(browser, ROLL, button("why"));
  await check("puzzle");
  await back(browser, ".practice-ways");
  await go(browser, button("analysis"), ".editor");
  await browser.type('[name="turn-total"]', "33");
  await check("editor");
  await go(browser, button("analyse"), ".candidates li");
  await go(browser, ".candidates li:last-child button", ".candidates li:last-child.current");
  await check("analysis");
  await go(browser, button("play-on"), ".play-on");
  await go(browser, "[data-confirm]", button("hint"));
  await check("game");

  expect(new Set(walked)).toEqual(new Set(SCREENS));
  expect(await browser.errors()).toEqual([]);
});

test("Back closes the Moves panel, the number pad and a second try, one at a time", async () => {
  const browser = await open("yahtzee --seats Ann --real-dice", ON_A_PHONE);
  await go(browser, blank("ones"), ".number-pad");
  await back(browser, "body:not(:has(dialog)) .yahtzee");
  await showSide(browser);
  await go(browser, button("more"), ".tool-menu");
  await back(browser, "body:not(:has(dialog)) .side-open");
  await back(browser, ".table-screen:not(.side-open)");

  const review = await open("pig --dice 2", ON_A_PHONE);
  await click(review, ROLL, '[data-move="hold"]');
  await review.run(() => location.assign(location.hash.replace("game", "review")));
  await go(review, "[data-learn]", ".attempt");
  await reload(review);
  await review.until(".attempt");
  await back(review, ".table-screen:not(:has(.attempt)) .review");
  await go(review, ".decision", ".table-screen:not(.side-open)");
  await reload(review);
  await review.until(".table-screen:not(.side-open)");
  await back(review, ".side-open .review");
});

test("a hint, and the layout for large text, outlast a reload", async () => {
  const browser = await open("yahtzee --seats Ann,Bob", { size: [1180, 820], touch: true });
  await setting(browser, "size", "175");
  await click(browser, ROLL);
  await hint(browser);
  await reload(browser);
  await browser.until(".hint");
  await browser.still();
  expect(await layoutFaults(browser)).toEqual([]);
  const heightOf = () => document.querySelector('[data-row="ones"]').offsetHeight;
  expect(await browser.run(heightOf)).toBeGreaterThanOrEqual(44);
});

test("a puzzle that is come back to has followed its person's rename", async () => {
  const dataDir = scratchFolder();
  cli(dataDir, "yahtzee --seats Ann --rules three-in-order", "\n".repeat(3));
  const browser = await open([], { dataDir });
  await go(browser, button("practice"), ".practice-ways");
  await go(browser, button("daily"), ".attempt");
  await browser.run(() => location.assign("#statistics"));
  await go(browser, button("pencil"), "#new-name");
  await browser.type("#new-name", "Bella");
  await go(browser, "dialog .btn-primary", "body:not(:has(dialog))");
  await back(browser, ".attempt");
  expect(await browser.text(".turn-tab")).toBe("Bella’s turn");
});

test("kept dice outlast a reload", async () => {
  const browser = await open("yahtzee --seats Ann");
  await click(browser, ROLL);
  await go(browser, die(2), `${die(2)}[data-kept]`);
  await reload(browser);
  expect(await browser.attribute("[data-kept]", "data-die")).toBe("2");
});

test("a tap meant for Roll does not reach what takes its place when the game ends", async () => {
  const browser = await open("pig --seats Ann,easy --target 20 --dice 6,6,6,6,6,6", ON_A_PHONE);
  await ready(browser);
  const spot = await browser.aim(ROLL);
  await withClockHeld(browser, async () => {
    for (const count of [1, 2, 3, 4, 4, 4, 4]) {
      await browser.rest(400);
      await browser.clickAt(spot);
      await browser.until(`[data-moves="${count}"]`);
    }
  });
  await ready(browser);
  expect([await moves(browser), await browser.text("#ending-title")]).toEqual([4, "Ann wins!"]);
});

test("a slow double tap on a box writes no score, and Enter twice on Start makes one night", async () => {
  const browser = await open("yahtzee --seats Ann --real-dice", ON_A_PHONE);
  const spot = await browser.aim(blank("chance"));
  await withClockHeld(browser, async () => {
    await browser.clickAt(spot);
    await browser.aim(".number-pad");
    await browser.rest(400);
    await browser.clickAt(spot);
  });
  await back(browser, "body:not(:has(dialog))");
  expect(await moves(browser)).toBe(0);

  await go(browser, button("home"), ".home");
  await go(browser, button("night"), ".rounds-form");
  await browser.click("#name-1");
  await browser.keysAtOnce(Key.ENTER, Key.ENTER);
  await browser.until(".night");
  await go(browser, button("back"), ".night-entry");
  expect(await browser.count(".night-entry")).toBe(1);
});
