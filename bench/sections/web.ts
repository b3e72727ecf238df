import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { Chromium } from "../../tests/browser/chromium";
import { keptOffline } from "../../tests/browser/offline";
import { poll } from "../../tests/shared/poll";
import { beginYahtzee, firstVisit } from "../first-visit";
import { cli } from "../programs";
import { ms, type Row, ratioAtMost, type Section, under } from "../report";
import { interleave, Samples } from "../samples";

/** How long the host holds the WebAssembly back, as a slow network would. */
const DELAY_MS = 3000;
const THINKING = [
  ["Pig", "pig?seats=expert,expert"],
  ["Arena", "arena?seats=expert,expert&draw-after=10"],
  ["Yahtzee", "yahtzee?seats=expert,expert"],
] as const;
const WATCHED_MOVES = 12;

export const web: Section = {
  name: "web",
  title: "The site, in Chromium at a phone's size",
  async measure() {
    const rows = [await download(), ...(await home()), ...(await solving()), ...(await chances())];
    for (const [game, address] of THINKING) rows.push(await thinking(game, address));
    return rows;
  },
};

async function download(): Promise<Row> {
  const bytes = await firstVisit(async (browser, host) => {
    // The service worker fetches the rest, such as the other themes, once a game can be played.
    host.beforeSending = (file) => file === "service-worker.js" && new Promise(() => {});
    await browser.driver.get(host.url());
    await beginYahtzee(browser);
    await browser.still();
    const needed = [...new Set(host.asked)].filter((file) => file !== "service-worker.js");
    const files = await Promise.all(needed.map((file) => readFile(join(host.folder, file))));
    return files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  });
  const figure = `${(bytes / 1e6).toFixed(3)} MB`;
  return {
    subject: "Gzipped, until the first game",
    figure,
    verdict: under(1, bytes / 1e6, "MB"),
  };
}

async function home(): Promise<Row[]> {
  const drawnAfter = (delay: number): Promise<number> =>
    firstVisit(async (browser, host) => {
      host.beforeSending = (file) => file.endsWith(".wasm") && pause(delay);
      await browser.driver.get(host.url());
      return poll("Home to be drawn", () => browser.run(() => window.homeDrawn), { interval: 500 });
    });
  const [prompt, ...delayed] = await interleave(
    0,
    [DELAY_MS],
    { warmUps: 0, rounds: 5 },
    drawnAfter,
  );
  return [
    { subject: "Home drawn", figure: prompt.samples.describe("ms") },
    ...delayed.map(({ samples }) => ({
      subject: `The same, with the WebAssembly ${DELAY_MS / 1000} s late`,
      figure: samples.describe("ms"),
      verdict: ratioAtMost(1.25, samples.median, prompt.samples.median),
    })),
  ];
}

/** Times the meter's first command in a page that has just been loaded, and so has no solvers yet. */
async function meterAfterLoading(browser: Chromium): Promise<number> {
  const toggle = () => document.querySelector<HTMLElement>('[data-toggle="meter"]')?.click();
  await browser.driver.navigate().refresh();
  await browser.until("[data-moves]");
  await browser.run(toggle);
  const took = () => window.calls.outlook?.took;
  const milliseconds = await poll("the meter", () => browser.run(took), { interval: 1000 });
  await browser.run(toggle);
  await pause(1000);
  return milliseconds;
}

/** The times of the meter on a first visit, and on each of some later ones. */
function meters(address: string, later = 0): Promise<number[]> {
  return firstVisit(async (browser, host) => {
    await browser.driver.get(`${host.url()}#${address}`);
    await keptOffline(browser);
    const times = [];
    for (let visit = 0; visit <= later; visit++) times.push(await meterAfterLoading(browser));
    return times;
  });
}

async function chances(): Promise<Row[]> {
  const [first, later] = [new Samples(), new Samples()];
  for (let round = 0; round < 3; round++) {
    const times = await meters("yahtzee?seats=Ann,Bob&seed=1", 1);
    for (const [visit, time] of times.entries()) (visit === 0 ? first : later).add(time);
  }
  const row = (subject: string, samples: Samples, limit: number): Row => ({
    subject,
    figure: samples.describe("ms"),
    verdict: under(limit, samples.median, "ms"),
  });
  return [
    row("Yahtzee's first chances of winning", first, 600),
    row("The same on a later visit", later, 200),
  ];
}

async function solving(): Promise<Row[]> {
  const native = async (): Promise<number> => {
    const [program, ...args] = cli("solve yahtzee --threads 1");
    const start = performance.now();
    execFileSync(program, args, { stdio: "ignore" });
    return performance.now() - start;
  };
  const inTheBrowser = async (): Promise<number> => Math.max(...(await meters("yahtzee?seed=1")));
  const plan = { warmUps: 1, rounds: 7 };
  const [baseline, ...ours] = await interleave(native, [inTheBrowser], plan, (solve) => solve());
  return [
    { subject: "Yahtzee solved natively, 1 thread", figure: baseline.samples.describe("ms") },
    ...ours.map(({ samples }) => ({
      subject: "Yahtzee solved in the browser",
      figure: samples.describe("ms"),
      verdict: ratioAtMost(4, samples.median, baseline.samples.median),
    })),
  ];
}

async function thinking(game: string, address: string): Promise<Row> {
  const longest = new Samples();
  for (let seed = 1; seed <= 3; seed++) {
    const tasks = await firstVisit(async (browser, host) => {
      await browser.driver.get(host.url());
      // After a first tap, the moves have their sounds.
      await browser.click("h1");
      await browser.run((hash) => location.assign(hash), `#${address}&seed=${seed}`);
      const played = async () =>
        Number(await browser.attribute(".table-screen", "data-moves")) >= WATCHED_MOVES;
      await poll("the computer's moves", played, { timeout: 120_000, interval: 1000 });
      // From the first request for a move, by when the board has been drawn.
      return browser.run(() =>
        window.longTasks
          .filter(({ startTime }) => startTime >= (window.calls.attempt?.sent ?? 0))
          .map(({ duration }) => duration),
      );
    });
    longest.add(Math.max(0, ...tasks));
  }
  const worst = longest.percentile(100);
  return {
    subject: `${game}: longest task while experts play`,
    figure: worst > 0 ? ms(worst) : "none over 50 ms",
    verdict: under(50, worst, "ms"),
  };
}
