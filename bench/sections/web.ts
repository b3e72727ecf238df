import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { Chromium, PHONE } from "../../tests/browser/chromium";
import { Host } from "../../tests/browser/host";
import { poll } from "../../tests/shared/poll";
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

declare global {
  interface Window {
    /** When each command was first sent, and how long its answer took. */
    calls: Record<string, { sent: number; took?: number }>;
    longTasks: PerformanceEntry[];
    homeDrawn?: number;
  }
}

export const web: Section = {
  name: "web",
  title: "The site, in Chromium at a phone's size",
  async measure() {
    const rows = [await download(), ...(await home()), ...(await solving()), await chances()];
    for (const [game, address] of THINKING) rows.push(await thinking(game, address));
    return rows;
  },
};

/** Runs `work` in a browser that has never seen the site. */
async function firstVisit<T>(work: (browser: Chromium, host: Host) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), "hotseat-"));
  try {
    await using host = await Host.start();
    await using browser = await Chromium.launch({ folder, size: PHONE, touch: true });
    const source = `const __name = (named) => named; (${watch})()`;
    await browser.devTools("Page.addScriptToEvaluateOnNewDocument", { source });
    return await work(browser, host);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Runs in the page, before its own scripts. */
function watch(): void {
  window.calls = {};
  window.longTasks = [];
  new PerformanceObserver((list) => window.longTasks.push(...list.getEntries())).observe({
    type: "longtask",
  });
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".home")) return;
    observer.disconnect();
    const note = (): void => {
      window.homeDrawn = performance.now();
    };
    requestAnimationFrame(() => setTimeout(note));
  }).observe(document, { subtree: true, childList: true });
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (this: Worker, ...args) {
    const [{ id, argumentList }] = args;
    const command = argumentList?.[0]?.value;
    const call = window.calls[command] ?? { sent: performance.now() };
    window.calls[command] = call;
    this.addEventListener("message", ({ data, timeStamp }) => {
      if (data.id === id && !data.value?.question) call.took ??= timeStamp - call.sent;
    });
    Reflect.apply(post, this, args);
  };
}

async function download(): Promise<Row> {
  const bytes = await firstVisit(async (browser, host) => {
    // The service worker fetches the rest, such as the other themes, once a game can be played.
    host.beforeSending = (file) => file === "service-worker.js" && new Promise(() => {});
    await browser.driver.get(host.url());
    await browser.click('[data-game="yahtzee"] .game-start');
    await browser.until(".setup");
    await browser.click(".setup-start");
    await browser.until(".board");
    await browser.still();
    const needed = [...new Set(host.asked)].filter((file) => file !== "service-worker.js");
    const files = await Promise.all(needed.map((file) => readFile(join(host.folder, file))));
    return files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  });
  const figure = `${(bytes / 1e6).toFixed(3)} MB`;
  return {
    subject: "Gzipped, until the first game",
    figure,
    verdict: under(1.5, bytes / 1e6, "MB"),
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

/** Nothing has asked for a value before the meter, so its first command has to solve the game. */
function firstMeter(address: string): Promise<number> {
  return firstVisit(async (browser, host) => {
    await browser.driver.get(`${host.url()}#${address}`);
    await browser.until(() => browser.run(() => !!navigator.serviceWorker.controller));
    await browser.run(() => document.querySelector<HTMLElement>('[data-toggle="meter"]')?.click());
    const took = () => window.calls.outlook?.took;
    return poll("the meter", () => browser.run(took), { interval: 1000 });
  });
}

async function chances(): Promise<Row> {
  const address = "yahtzee?seats=Ann,Bob&seed=1";
  const [{ samples }] = await interleave(address, [], { warmUps: 0, rounds: 3 }, firstMeter);
  return { subject: "Yahtzee's first chances of winning", figure: samples.describe("ms") };
}

async function solving(): Promise<Row[]> {
  const native = async (): Promise<number> => {
    const [program, ...args] = cli("solve yahtzee --threads 1");
    const start = performance.now();
    execFileSync(program, args, { stdio: "ignore" });
    return performance.now() - start;
  };
  const inTheBrowser = (): Promise<number> => firstMeter("yahtzee?seed=1");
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
