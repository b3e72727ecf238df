/** The solvers have a worker of their own, and nothing else waits for it. */
import { expect, test } from "vitest";
import { button, click, dismiss, go, moves, ROLL, setting } from "../shared/play";
import { hostWithoutOffline, open, reload } from "./open";

/** Makes the solvers' present worker take for ever, as if it were deep in a long solve. */
function stallTheSolvers() {
  const { postMessage } = Worker.prototype;
  let stalled: Worker | undefined;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.path?.[0] === "answer") stalled ??= this;
    if (this !== stalled) postMessage.call(this, message, ...rest);
  };
}

test("while the meter solves, moves are made and saved, and the next game's computer does not wait", async () => {
  const browser = await open("yahtzee --seats Ann,Bob");
  await browser.run(stallTheSolvers);
  await setting(browser, "meter", "on");
  await click(browser, ROLL, ROLL);
  expect([await moves(browser), await browser.count('.meter[aria-busy="true"]')]).toEqual([2, 1]);

  await go(browser, button("home"), ".home .entry");
  await browser.run(() => location.assign("#pig?seats=hard,Ann&dice=1"));
  await browser.hurryUntil('.table-screen[data-game="pig"][data-moves="1"]');
  await browser.until(".meter li");
});

test("a game is played before the solvers have been fetched, and a hint waits for them", async () => {
  const host = await hostWithoutOffline();
  const browser = await open("pig --seats Ann,Bob --dice 5,4", { host });
  let release = () => {};
  const fetched = new Promise<void>((resolve) => {
    release = resolve;
  });
  host.beforeSending = (file) =>
    file === "service-worker.js" ? new Promise(() => {}) : /solver/.test(file) && fetched;
  // The solvers' module has read the address, which is now that of the saved game.
  host.asked.length = 0;
  await reload(browser);
  await click(browser, ROLL, ROLL);
  expect(host.asked.filter((file) => /solver/.test(file))).toEqual([]);
  await go(browser, ".hint-button", "[data-confirm]");
  await go(browser, "[data-confirm]", "#waiting.shown");
  release();
  await browser.until(".hint b");
});

test("with no network before then, the computer's turn says so, and is taken once there is one", async () => {
  const host = await hostWithoutOffline();
  const browser = await open("pig --seats Ann,hard --dice 1,1", { host });
  await reload(browser);
  await host.goOffline();
  await click(browser, ROLL);
  await browser.hurryUntil("dialog");
  expect(await browser.text("dialog p")).toMatch(/^This part of Hotseat has not been/);
  await host.goOnline();
  await dismiss(browser);
  await browser.hurryUntil('.table-screen[data-moves="2"]');
});

test("Yahtzee's table is kept for a later visit, but only for its own card", async () => {
  const chancesAt = async (address) => {
    await browser.driver.get("about:blank");
    await browser.driver.get(`${host.url()}#${address}`);
    await browser.until(".meter li");
    return browser.text(".meter");
  };
  // Each entry of the table that is kept becomes 0, so any use of it will show.
  const spoilTheTable = async () => {
    const cache = await caches.open("hotseat-tables");
    const kept = await cache.match("assets/solved-table");
    if (!kept) return false;
    const zeros = new Uint8Array((await kept.arrayBuffer()).byteLength);
    await cache.put("assets/solved-table", new Response(zeros, { headers: kept.headers }));
    return true;
  };
  const host = await hostWithoutOffline();
  const browser = await open([], { host });
  await setting(browser, "meter", "on");
  const joker = "yahtzee?rules=free-joker&seats=Ann,Bob&handicap=Ann=20";
  const official = "yahtzee?seats=Ann,Bob&handicap=Ann=20";
  const solved = [await chancesAt(joker), await chancesAt(official)];
  expect(await chancesAt(official)).toBe(solved[1]);
  await browser.until(() => browser.run(spoilTheTable));
  expect(await chancesAt(official)).not.toBe(solved[1]);
  expect(await chancesAt(joker)).toBe(solved[0]);
});
