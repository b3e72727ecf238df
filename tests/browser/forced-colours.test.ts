/** A Windows contrast theme. WebKitGTK has no such mode, and WebView2 draws with Chromium. */
import { expect, test } from "vitest";
import { BOARDS } from "../shared/boards";
import { coloursIn } from "../shared/pixels";
import { click, HOLD, ROLL } from "../shared/play";
import { open } from "./open";

const inContrast = (flags) => open(flags, { flags: ["--force-high-contrast"] });

/** For each match of `css`, the share of it that a contrast theme leaves in the page's own colour. */
async function blankShares(browser, css) {
  await browser.still();
  const [paper, ...parts] = await coloursIn(browser, `.table-bar, ${css}`);
  const [[blank]] = Object.entries(paper).sort((a, b) => b[1] - a[1]);
  expect(["ffffff", "000000"], "the contrast theme is on").toContain(blank);
  return parts.map(
    (colours) => (colours[blank] ?? 0) / Object.values(colours).reduce((a, b) => a + b),
  );
}

async function nearlyWonPig() {
  const browser = await inContrast("pig --target 10 --dice 6,3");
  await click(browser, ROLL, ROLL, HOLD);
  return browser;
}

test.each([
  ["battle", ".life-bar"],
  ["coach", ".meter-bar"],
  ["map", ".reachable"],
  ["pig", '[data-seat="1"] .pig-tube'],
])("in a contrast theme, %s keeps the fill of %s", async (board, css) => {
  const browser = await (board === "pig" ? nearlyWonPig() : BOARDS[board](inContrast));
  const shares = await blankShares(browser, css);
  expect(shares.length).toBeGreaterThan(0);
  expect(Math.max(...shares)).toBeLessThan(0.5);
});
