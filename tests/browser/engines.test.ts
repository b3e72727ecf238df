/** The site saves in Firefox and in WebKit as it does in Chromium. */
import { expect, test } from "vitest";
import { box, button, cell, click, go, HOLD, mapFile, moves, ROLL } from "../shared/play";
import { addressOf, hostWithoutOffline, loaded, reload } from "./open";
import { OtherEngine } from "./other-engines";

const PIG = "pig --seats Ann,Bob --target 20 --dice 5,4,3,2,6,6";
const WARNINGS = "#site-status p, #saving-status p";

async function visit(browser, host, flags) {
  await browser.driver.get("about:blank");
  await browser.driver.get(host.url() + addressOf(flags));
  await loaded(browser);
  await browser.skipPauses();
}

test.each(["firefox", "webKit"])("%s plays each game, reloads, and goes on", async (engine) => {
  const [host, browser] = [await hostWithoutOffline(), await OtherEngine[engine]()];
  const map = mapFile("1d.2.. ...... ...... ...... ...... ......");
  for (const [flags, before, after] of [
    [PIG, [ROLL, ROLL, HOLD], [ROLL, ROLL, HOLD, ROLL, ROLL]],
    [`arena --seats José,Bob --map ${map}`, [cell("c1")], ['[data-move="attack"]']],
    ["yahtzee --seats Ann --rules three", [ROLL, box("ones")], [ROLL, box("twos")]],
  ]) {
    await visit(browser, host, flags);
    await click(browser, ...before);
    await reload(browser);
    expect(await moves(browser)).toBe(before.length);
    await click(browser, ...after);
    await reload(browser);
    expect(await moves(browser)).toBe(before.length + after.length);
  }
  await go(browser, button("home"), ".home");
  await go(browser, button("clock"), ".filters");
  expect([await browser.count(".entry"), await browser.count(WARNINGS)]).toEqual([3, 0]);
  // Only a machine that has passed the check of its arithmetic gets a review.
  await go(browser, `.entry:last-child ${button("review")}`, ".review .accounts");
});

test("when WebKit's storage process ends in mid-game, every move is saved afterwards", async () => {
  const [host, browser] = [await hostWithoutOffline(), await OtherEngine.webKit()];
  await visit(browser, host, "yahtzee --seats Cy");
  await click(browser, ROLL);
  await visit(browser, host, PIG);
  await click(browser, ROLL, ROLL);
  browser.killNetworkProcess();
  await click(browser, HOLD, ROLL);
  await browser.hurryUntil("body:not(:has(#saving-status p))");
  await reload(browser);
  expect([await moves(browser), await browser.count(WARNINGS)]).toEqual([4, 0]);
  await go(browser, button("home"), ".to-continue");
  expect(await browser.count(".entry")).toBe(2);
});

test("in WebKit, Back from another site leads to the game", async () => {
  const [host, other] = [await hostWithoutOffline(), await hostWithoutOffline()];
  const browser = await OtherEngine.webKit();
  await visit(browser, host, PIG);
  await click(browser, ROLL);
  await browser.driver.get(`${other.url()}manifest.json`);
  await browser.driver.navigate().back();
  await loaded(browser);
  await click(browser, ROLL);
  await reload(browser);
  expect(await browser.text(".pig-total b")).toBe("9");
});
