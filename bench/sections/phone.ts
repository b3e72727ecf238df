import { addressOf } from "../../tests/browser/address";
import type { Chromium } from "../../tests/browser/chromium";
import { isKeptOffline, keptOffline } from "../../tests/browser/offline";
import { poll } from "../../tests/shared/poll";
import { firstVisit } from "../first-visit";
import { ms, type Row, type Section, under } from "../report";
import { Samples } from "../samples";
import { GAMES, type Playable } from "../subjects";

const SLOWER = 4;
const TAPS = 40;

declare global {
  interface Window {
    /** For each move, the time from its tap until the frame that shows it had been drawn. */
    results: number[];
  }
}

export const phone: Section = {
  name: "phone",
  title: `The site, with the page's processor ${SLOWER} times as slow`,
  async measure() {
    const rows = [await longestTask()];
    for (const game of GAMES) rows.push(await taps(game));
    return rows;
  },
};

function slowDown(browser: Chromium): Promise<unknown> {
  return browser.devTools("Emulation.setCPUThrottlingRate", { rate: SLOWER });
}

/** From the first request until Home has loaded, and has answered a tap with a set-up. */
async function longestTask(): Promise<Row> {
  const longest = new Samples();
  for (let round = 0; round < 5; round++) {
    const tasks = await firstVisit(async (browser, host) => {
      await slowDown(browser);
      await browser.driver.get(host.url());
      // Every look is a task of the page's, so they are few.
      await poll("the site to be kept", () => isKeptOffline(browser), { interval: 1000 });
      await browser.click('[data-game="yahtzee"] .game-start');
      await browser.until(".setup");
      await browser.still();
      return browser.run(() => window.longTasks.map(({ duration }) => duration));
    });
    longest.add(Math.max(0, ...tasks));
  }
  return {
    subject: "The longest task of a first visit",
    figure: longest.describe("ms"),
    verdict: under(200, longest.median, "ms"),
  };
}

async function taps({ name, args, nextControl }: Playable): Promise<Row> {
  const times = await firstVisit(async (browser, host) => {
    await browser.driver.get(host.url() + addressOf(args));
    await keptOffline(browser);
    await browser.until("[data-moves]");
    await browser.run(timeResults);
    await slowDown(browser);
    const aim = `const control = document.querySelector('.ending [data-move="rematch"]')
        ?? (${nextControl})(arguments[0]);
      document.querySelector("[data-next]")?.removeAttribute("data-next");
      control?.setAttribute("data-next", "");
      return control && { tapsTwice: control.matches(".cell") };`;
    for (let tap = 0; tap < TAPS; tap++) {
      await browser.until('[data-moves]:not([aria-busy="true"])');
      await browser.still();
      const next = () => browser.run<{ tapsTwice: boolean } | null>(aim, tap);
      // A first tap on the map only shows the route.
      if ((await poll(`${name} to offer a move`, next)).tapsTwice) await tapOn(browser);
      await tapOn(browser);
      const isShown = async () => (await browser.run(() => window.results.length)) > tap;
      await poll(`move ${tap + 1} of ${name}`, isShown, { interval: 100 });
    }
    return browser.run(() => window.results);
  });
  const samples = new Samples();
  for (const time of times) samples.add(time);
  const slow = samples.percentile(95);
  return {
    subject: `${name}: a tap's result, 95th percentile of ${TAPS}`,
    figure: `${ms(slow)} (median ${samples.median.toFixed(0)})`,
    verdict: under(100, slow, "ms"),
  };
}

/** The driver's own scripts would hold up the page, so none runs until the result is surely there. */
async function tapOn(browser: Chromium): Promise<void> {
  await browser.click("[data-next]");
  await new Promise((resolve) => setTimeout(resolve, 450));
}

/** Runs in the page. A message that is posted during a frame arrives once that frame is drawn. */
function timeResults(): void {
  window.results = [];
  const moves = () => document.querySelector("[data-moves]")?.getAttribute("data-moves");
  let [shown, tapped] = [moves(), 0];
  const note = ({ timeStamp }: Event): void => {
    tapped = timeStamp;
  };
  addEventListener("click", note, { capture: true });
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => window.results.push(performance.now() - tapped);
  new MutationObserver(() => {
    if (moves() === shown) return;
    shown = moves();
    requestAnimationFrame(() => port2.postMessage(null));
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-moves"] });
}
