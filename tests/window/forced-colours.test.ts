/**
 * A Windows contrast theme. WebKitGTK has no such mode, so a board is copied out of the real window
 * into Chromium, which is what WebView2 draws with.
 */
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { coloursIn } from "./pixels";
import { BOARDS, click, HOLD, open, ROLL, scratchFolder } from "./play";

const DIST = new URL("../../dist/", import.meta.url).href;
const QUIET = [
  "--headless",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-sync",
  "--disable-background-networking",
  "--disable-component-update",
  ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
];

/** For each match of `css`, the share of it that a contrast theme leaves in the page's own colour. */
async function blankShares(app, css) {
  await app.still();
  const page = await app.run(() => document.documentElement.outerHTML);
  const folder = scratchFolder();
  const [file, picture] = [join(folder, "page.html"), join(folder, "page.png")];
  const alone = page
    .replace(/<script.*?<\/script>| crossorigin=""/gs, "")
    .replaceAll('href="/', `href="${DIST}`)
    // Pinned to the window's own sizes, so that everything is where the window has it.
    .replace(
      "</head>",
      "<style>html { font-size: 16px !important } body { width: 1280px; height: 720px !important }</style>$&",
    );
  writeFileSync(file, `<!doctype html>${alone}`);
  const flags = ["--force-high-contrast", "--window-size=1400,900", `--screenshot=${picture}`];
  execFileSync(
    "chromium",
    [...QUIET, `--user-data-dir=${join(folder, "profile")}`, ...flags, file],
    { stdio: "ignore", timeout: 120_000 },
  );
  const [paper, ...parts] = await coloursIn(
    app,
    `.table-bar, ${css}`,
    readFileSync(picture, "base64"),
  );
  const [[blank]] = Object.entries(paper).sort((a, b) => b[1] - a[1]);
  expect(["ffffff", "000000"], "the contrast theme is on").toContain(blank);
  return parts.map(
    (colours) => (colours[blank] ?? 0) / Object.values(colours).reduce((a, b) => a + b),
  );
}

async function nearlyWonPig() {
  const app = await open("pig --target 10 --dice 6,3");
  await click(app, ROLL, ROLL, HOLD);
  return app;
}

test.each([
  ["battle", ".life-bar"],
  ["coach", ".meter-bar"],
  ["map", ".reachable"],
  ["pig", '[data-seat="1"] .pig-tube'],
])("in a contrast theme, %s keeps the fill of %s", async (board, css) => {
  const app = await (board === "pig" ? nearlyWonPig() : BOARDS[board]());
  const shares = await blankShares(app, css);
  expect(shares.length).toBeGreaterThan(0);
  expect(Math.max(...shares)).toBeLessThan(0.5);
});
