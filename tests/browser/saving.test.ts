/** Nothing is lost, and where nothing can be kept, the page says so. */
import { expect, test } from "vitest";
import { button, click, go, HOLD, moves, ROLL, scratchFolder } from "../shared/play";
import { INSECURE_NAME } from "./chromium";
import { launch, loaded, ON_A_PHONE, open, reload, startHost } from "./open";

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

test("a second tab is told, takes over, and gives back, and no move is lost", async () => {
  const browser = await open(PIG);
  await click(browser, ROLL);
  const address = await browser.driver.getCurrentUrl();
  const toFirstTab = await browser.newTab();
  await browser.driver.get(address);
  expect(await browser.text(`${TOLD} h1`)).toBe("Hotseat is open in another tab");
  await go(browser, `${TOLD} button`, ".board");
  await click(browser, ROLL);
  expect(await browser.text(".pig-total b")).toBe("9");

  await toFirstTab();
  await browser.until(TOLD);
  await browser.keys("r");
  await go(browser, `${TOLD} button`, ".board");
  expect(await moves(browser)).toBe(2);
  await click(browser, ROLL);
  await reload(browser);
  expect(await browser.text(".pig-total b")).toBe("12");
  expect(await browser.count("#site-status p, #saving-status p")).toBe(0);
});

test("with the storage full, play goes on, and is saved once there is room", async () => {
  const host = await startHost();
  const browser = await open(PIG, { host });
  await click(browser, ROLL);
  const { origin } = new URL(host.url());
  await browser.devTools("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await reload(browser);
  await click(browser, ROLL, ROLL);
  expect(await browser.text("#saving-status p")).toMatch(/^Saving is failing.*full/);
  await browser.devTools("Storage.overrideQuotaForOrigin", { origin });
  await browser.until("#saving-status:not(:has(p))");
  await reload(browser);
  expect(await browser.text(".pig-total b")).toBe("12");
});

test.each([
  [
    "refused",
    "127.0.0.1",
    { "profile.default_content_setting_values.cookies": 2 },
    "allows Hotseat no storage",
  ],
  ["insecure", INSECURE_NAME, {}, "is not served over HTTPS"],
])("where storage is %s, play goes on and says so", async (_, name, preferences, cause) => {
  const browser = await launch({ preferences });
  await browser.driver.get(`${(await startHost()).url(name)}#pig?target=10&dice=5,5`);
  await loaded(browser);
  expect(await browser.text("#site-status p")).toMatch(
    new RegExp(`^Games are not saved.*${cause}`),
  );
  await click(browser, ROLL, ROLL);
  await go(browser, button("review"), ".review");
  expect(await browser.count("#site-status p")).toBe(1);
});
