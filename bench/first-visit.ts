/** A visit to the site in a new profile of Chromium, with the page's commands and tasks timed. */
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Chromium, PHONE } from "../tests/browser/chromium";
import { Host } from "../tests/browser/host";

declare global {
  interface Window {
    /** When each command was first sent, and how long its answer took. */
    calls: Record<string, { sent: number; took?: number }>;
    longTasks: PerformanceEntry[];
    homeDrawn?: number;
  }
}

/** Runs `work` in a browser that has never seen the site. */
export async function firstVisit<T>(
  work: (browser: Chromium, host: Host, folder: string) => Promise<T>,
): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), "hotseat-"));
  try {
    await using host = await Host.start();
    await using browser = await Chromium.launch({ folder, size: PHONE, touch: true });
    const source = `const __name = (named) => named; (${watch})()`;
    await browser.devTools("Page.addScriptToEvaluateOnNewDocument", { source });
    return await work(browser, host, folder);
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

/** Goes from Home to a first game of Yahtzee, past its set-up and its guided turns. */
export async function beginYahtzee(browser: Chromium): Promise<void> {
  await browser.click('[data-game="yahtzee"] .game-start');
  await browser.until(".setup");
  await browser.click(".setup-start");
  await browser.until('[data-button="skip"]');
  await browser.click('[data-button="skip"]');
  await browser.until('.table-screen [data-button="home"]');
}
