/** Nothing is lost, and where nothing can be kept, the page says so. */
import { expect, test } from "vitest";
import { button, click, go, HOLD, moves, playedFolder, ROLL, scratchFolder } from "../shared/play";
import { addressOf } from "./address";
import { INSECURE_NAME } from "./chromium";
import { hostWithoutOffline, launch, loaded, ON_A_PHONE, open, reload, startHost } from "./open";

const PIG = "pig --seats Ann,Bob --dice 5,4,3,2,6,6";
const TOLD = '.halt[data-reason="elsewhere"]';
const scores = (browser) => browser.texts(".pig-score, .pig-total b");

test("a reload goes on with the game, and with its dice", async () => {
  const browser = await open(PIG, ON_A_PHONE);
  await reload(browser);
  await click(browser, ROLL, ROLL, HOLD, ROLL);
  const before = await scores(browser);
  await reload(browser);
  expect([await moves(browser), await scores(browser)]).toEqual([4, before]);
  await click(browser, ROLL);
  expect(await browser.text(".pig-total b")).toBe("5");
  await go(browser, button("home"), ".home");
  expect(await browser.count(".entry")).toBe(1);
  expect(await browser.errors()).toEqual([]);
});

test("a killed browser has every move that it showed", async () => {
  const [host, folder] = [await startHost(), scratchFolder()];
  let browser = await open(PIG, { host, folder });
  for (const total of ["5", "9", "12"]) {
    await click(browser, ROLL);
    await browser.kill();
    browser = await open([], { host, folder });
    await go(browser, ".entry-open", ".board");
    expect(await browser.text(".pig-total b")).toBe(total);
  }
});

test("the browser is asked to keep the storage, once there is a game in it", async () => {
  const browser = await open(PIG);
  await browser.run(() => {
    const persist = navigator.storage.persist.bind(navigator.storage);
    window.asked = 0;
    navigator.storage.persist = () => ++window.asked && persist();
  });
  await click(browser, ROLL, ROLL);
  expect(await browser.run(() => window.asked)).toBe(1);
});

const WARNINGS = "#site-status p, #saving-status p";

async function secondView(browser, kind) {
  const address = await browser.driver.getCurrentUrl();
  const back = await browser.newTab(kind);
  await browser.driver.get(address);
  return back;
}

test("a second window is told, takes over, and gives back, and no move is lost", async () => {
  const browser = await open(PIG);
  await click(browser, ROLL);
  const toFirst = await secondView(browser, "window");
  expect(await browser.text(`${TOLD} h1`)).toBe("Hotseat is open in another tab");
  await go(browser, `${TOLD} button`, ".board");
  await click(browser, ROLL);
  expect(await browser.text(".pig-total b")).toBe("9");

  await toFirst();
  await browser.until(TOLD);
  await browser.keys("r");
  await go(browser, `${TOLD} button`, ".board");
  expect(await moves(browser)).toBe(2);
  await click(browser, ROLL);
  await browser.driver.close();
  await browser.driver.switchTo().window((await browser.driver.getAllWindowHandles())[0]);
  await browser.until('.table-screen[data-moves="3"]');
  expect(await browser.count(WARNINGS)).toBe(0);
});

test("the games are with whichever tab is in view", async () => {
  const browser = await open(PIG);
  await click(browser, ROLL);
  const toFirst = await secondView(browser, "tab");
  await click(browser, ROLL);
  await toFirst();
  await browser.until('.table-screen[data-moves="2"]');
  await click(browser, ROLL);
  await reload(browser);
  expect(await browser.text(".pig-total b")).toBe("12");
});

test("a tab that was frozen with the games does not keep them", async () => {
  const browser = await open(PIG);
  await click(browser, ROLL);
  // A phone may freeze a tab before it has heard that it is hidden.
  await browser.run(() =>
    addEventListener("visibilitychange", (it) => it.stopPropagation(), { capture: true }),
  );
  await browser.devTools("Page.setWebLifecycleState", { state: "frozen" });
  await secondView(browser, "window");
  await go(browser, `${TOLD} button`, ".board");
  await click(browser, ROLL);
  await reload(browser);
  expect(await browser.text(".pig-total b")).toBe("9");
});

test("a first visit on a processor ten times as slow opens on Home, and saves", async () => {
  const [host, browser] = [await hostWithoutOffline(), await launch(ON_A_PHONE)];
  const source = `new MutationObserver(() => { window.halted ||= !!document.querySelector(".halt") })
    .observe(document, { childList: true, subtree: true })`;
  await browser.devTools("Page.addScriptToEvaluateOnNewDocument", { source });
  await browser.devTools("Emulation.setCPUThrottlingRate", { rate: 10 });
  await browser.driver.get(host.url());
  await loaded(browser);
  await go(browser, '[data-game="pig"] .game-start', ".setup");
  await go(browser, ".setup-start", ".board");
  await click(browser, ROLL);
  expect(await browser.run(() => window.halted)).toBe(false);
  await browser.devTools("Emulation.setCPUThrottlingRate", { rate: 1 });
  await reload(browser);
  expect(await moves(browser)).toBe(1);
});

/** Returns a function that makes room again. */
async function fillStorage(browser, host) {
  const { origin } = new URL(host.url());
  await browser.devTools("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  return async () => {
    await browser.devTools("Storage.overrideQuotaForOrigin", { origin });
    await browser.hurryUntil("#saving-status:not(:has(p))");
  };
}

test("storage that is full from the first visit loses nothing, and is used once it has room", async () => {
  const [host, browser] = [await hostWithoutOffline(), await launch()];
  const makeRoom = await fillStorage(browser, host);
  await browser.driver.get(host.url() + addressOf(PIG));
  await click(browser, ROLL, ROLL);
  expect(await browser.text("#saving-status p")).toMatch(/^Saving is failing.* no room left/);
  await reload(browser);
  expect(await browser.text(".pig-total b")).toBe("9");
  await click(browser, ROLL);
  await makeRoom();
  expect(await browser.run(() => Object.keys(localStorage).join())).not.toContain("unsaved");
  await reload(browser);
  expect(await browser.text(".pig-total b")).toBe("12");
});

/** Until the page is loaded again, or `window.isBroken` is cleared, IndexedDB fails in all frames. */
const BREAK_STORAGE = `if (window === top) {
  window.isBroken = true;
  const check = () => {
    if (window.isBroken) throw new DOMException("The connection is lost", "UnknownError");
  };
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    return check() ?? transaction.apply(this, args);
  };
  Object.defineProperty(HTMLIFrameElement.prototype, "contentWindow", { get: check });
}`;

test("moves that could not be stored outlive a reload", async () => {
  const browser = await open(PIG);
  await click(browser, ROLL);
  await browser.run(BREAK_STORAGE);
  await click(browser, ROLL, ROLL);
  await browser.until("#saving-status p");
  await reload(browser);
  expect([await browser.text(".pig-total b"), await browser.count(WARNINGS)]).toEqual(["12", 0]);
});

test("a game that is played while the stored ones cannot be read is merged with them", async () => {
  const host = await hostWithoutOffline();
  const browser = await open("yahtzee --seats Cy", { host });
  await click(browser, ROLL);
  await browser.devTools("Page.addScriptToEvaluateOnNewDocument", { source: BREAK_STORAGE });
  await browser.driver.get("about:blank");
  await browser.driver.get(host.url() + addressOf(PIG));
  await click(browser, ROLL, ROLL);
  await browser.run("window.isBroken = false; document.querySelector('.board').id = 'earlier'");
  await browser.until("#saving-status:not(:has(p)) ~ #app .board:not(#earlier)");
  await click(browser, ROLL);
  await go(browser, button("home"), ".to-continue");
  await go(browser, button("log"), ".filters");
  expect(await browser.texts(".entry-title b")).toEqual(["Pig", "Yahtzee · Official"]);
});

test("storage that is wiped in mid-game gets every game back at the next move", async () => {
  const host = await hostWithoutOffline();
  const browser = await open(PIG, { host, dataDir: playedFolder() });
  await click(browser, ROLL);
  const { origin } = new URL(host.url());
  await browser.devTools("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
  await click(browser, ROLL);
  await reload(browser);
  expect(await browser.text(".pig-total b")).toBe("9");
  await go(browser, button("home"), ".home");
  await go(browser, button("clock"), ".filters");
  expect(await browser.count(".entry")).toBe(5);
});

test("where storage is refused, play goes on and says so", async () => {
  const preferences = { "profile.default_content_setting_values.cookies": 2 };
  const browser = await open("pig --target 10 --dice 5,5", { preferences });
  expect(await browser.text("#site-status p")).toMatch(/^Games are not saved.*no storage/);
  await click(browser, ROLL, ROLL);
  await go(browser, button("review"), ".review");
  expect(await browser.count(WARNINGS)).toBe(1);
});

test("without HTTPS there are no locks, and two windows still lose no game", async () => {
  const [url, browser] = [(await startHost()).url(INSECURE_NAME), await launch()];
  await browser.driver.get(url + addressOf(PIG));
  await click(browser, ROLL);
  const toFirst = await browser.newTab("window");
  await browser.driver.get(url + addressOf("yahtzee --seats Cy"));
  await click(browser, ROLL);
  await toFirst();
  await click(browser, ROLL);
  await loaded(browser);
  await reload(browser);
  expect(await browser.text(".pig-total b")).toBe("9");
  await go(browser, button("home"), ".to-continue");
  await go(browser, button("log"), ".filters");
  expect(await browser.count(".entry")).toBe(2);
});

test("Home warns that the games may be deleted, once there are any and until it is heeded", async () => {
  const browser = await open([], ON_A_PHONE);
  expect(await browser.count(".eviction")).toBe(0);
  await go(browser, '[data-game="pig"] .game-start', ".setup");
  await go(browser, ".setup-start", ".board");
  await click(browser, ROLL);
  await go(browser, button("home"), ".eviction");
  await go(browser, button("keep-a-copy"), "dialog");
  expect(await browser.text("dialog h2")).toBe("Look in your downloads");
  expect(await browser.download()).toMatch(/\.hotseat-backup$/);
  await reload(browser);
  expect(await browser.count(".eviction")).toBe(0);
});
