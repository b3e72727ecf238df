/** The site saves in Firefox and in WebKit as it does in Chromium. */
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  box,
  button,
  cell,
  click,
  go,
  HOLD,
  mapFile,
  moves,
  ROLL,
  scratchFolder,
} from "../shared/play";
import { poll } from "../shared/poll";
import { Desktop } from "../window/desktop";
import { windowsNamed, xdotool } from "../window/windows";
import { addressOf } from "./address";
import { hostWithoutOffline, loaded, reload } from "./open";
import { miniBrowser, OtherEngine } from "./other-engines";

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

/** Runs in the page, and keeps what the test needs to know in the window's title. */
function reportInTitle(warnings) {
  const [{ type }] = performance.getEntriesByType("navigation");
  setInterval(() => {
    const table = document.querySelector('.table-screen[aria-busy="false"]');
    const isWell = table && !document.querySelector(warnings);
    document.title = isWell ? `${type} ${table.dataset.moves}` : "waiting";
  }, 20);
}

// WebKit ends a WebDriver session along with its network process, so this is played by keys from X.
test("when WebKit's storage process ends in mid-game, every move is saved afterwards", async () => {
  const host = await hostWithoutOffline();
  const folder = scratchFolder();
  cpSync(host.folder, folder, { recursive: true });
  writeFileSync(join(folder, "report.js"), `(${reportInTitle})("${WARNINGS}")`);
  appendFileSync(join(folder, "index.html"), '<script src="report.js"></script>');
  host.folder = folder;

  await using desktop = await Desktop.open();
  const browser = await desktop.start(miniBrowser(), [host.url() + addressOf("pig --real-dice")]);
  const shows = (title) => poll(`"${title}"`, () => windowsNamed(desktop, title).length > 0);
  const press = async (key, title) => {
    xdotool(desktop, "key", key);
    await shows(title);
  };
  await shows("navigate 0");
  // With no window manager, a window has the keyboard only while the pointer is over it.
  xdotool(desktop, "mousemove", "300", "300");
  await press("5", "navigate 1");
  await press("4", "navigate 2");
  execFileSync("pkill", ["-KILL", "--pgroup", `${browser.id}`, "WebKitNetwork"]);
  await press("h", "navigate 3");
  await press("3", "navigate 4");
  await press("F5", "reload 4");
  await press("2", "reload 5");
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
