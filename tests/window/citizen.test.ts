import { spawnSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { button, cli, click, go, mapFile, moves, ROLL, scratchFolder } from "../shared/play";
import { poll } from "../shared/poll";
import { layoutFaults } from "../shared/seen/layout";
import { built } from "../shared/target";
import { Key } from "./app";
import { Desktop } from "./desktop";
import { open } from "./open";
import { manageWindows, twoMonitors, windowsNamed, xdotool } from "./windows";

const RECORD = new URL("../../crates/session/tests/records/1/yahtzee.hotseat", import.meta.url);

function launchAgain(app, flags, cwd?) {
  const options = { env: app.env, cwd, timeout: 30_000, encoding: "utf8" };
  return spawnSync(built("debug/hotseat"), flags.split(" ").filter(Boolean), options);
}

const games = (app) => cli(app.dataDir, "history").split("\n");
const size = (app) => app.run(() => [innerWidth, innerHeight]);
const corner = (app) =>
  /Position: (\S+)/.exec(
    xdotool(app, "getwindowgeometry", windowsNamed(app, "Hotseat")[0]).stdout,
  )[1];

function placement(dataDir) {
  const file = join(dataDir, "window.json");
  return JSON.parse((existsSync(file) && readFileSync(file, "utf8")) || "{}");
}

test("a second launch goes to the running window, with paths from its own folder", async () => {
  const app = await open();
  expect(launchAgain(app, "pig --seats Ann,Bob").status).toBe(0);
  expect(await app.text(".turn-tab")).toBe("Ann’s turn");

  const folder = dirname(mapFile("1d.2.. ...... ...... ...... ...... ......"));
  expect(launchAgain(app, "arena --map map.txt", folder).status).toBe(0);
  await app.until("[data-cell]");
  expect(await app.count("[data-cell]")).toBe(36);

  copyFileSync(RECORD, join(folder, "a.hotseat"));
  expect(launchAgain(app, "a.hotseat", folder).status).toBe(0);
  await app.until(".score-card");
  const played = await moves(app);
  expect(played).toBeGreaterThan(0);

  const saved = games(app);
  expect(launchAgain(app, "").status).toBe(0);
  const wrong = launchAgain(app, "a.hotseat");
  expect(wrong.status).toBe(2);
  expect(wrong.stderr).toContain("neither a game nor a file");
  expect(await moves(app)).toBe(played);
  expect(games(app)).toEqual(saved);
  expect(windowsNamed(app, "Hotseat")).toHaveLength(1);
});

test("a launch on another data folder opens a window of its own", async () => {
  const app = await open();
  const other = [`HOTSEAT_DATA_DIR=${scratchFolder()}`, built("debug/hotseat"), "pig"];
  await app.desktop.start("env", other);
  await poll("a second window", () => windowsNamed(app, "Hotseat").length === 2);
  expect(await app.count(".home")).toBe(1);
});

test("size and position are remembered, even if the app is killed", async () => {
  const dataDir = scratchFolder();
  const first = await open([], { dataDir });
  await first.resize(1000, 640);
  xdotool(first, "windowmove", windowsNamed(first, "Hotseat")[0], "210", "130");
  await poll("the move to be saved", () => placement(dataDir).position?.x === 210);
  await first.close();

  const second = await open([], { dataDir });
  await expect.poll(() => size(second), { timeout: 20_000 }).toEqual([1000, 640]);
  expect(corner(second)).toBe("210,130");
});

test("a window last seen on a monitor that has gone opens on this one, and fits", async () => {
  const dataDir = scratchFolder();
  const gone = { size: { width: 3800, height: 2100 }, position: { x: 5000, y: 0 } };
  writeFileSync(join(dataDir, "window.json"), JSON.stringify({ ...gone, maximized: false }));
  const app = await open([], { dataDir });
  expect(corner(app)).toBe("0,0");
  await expect.poll(() => size(app), { timeout: 20_000 }).toEqual([1920, 1200]);
});

test("a window comes back as large as it was on a larger second monitor", async () => {
  const dataDir = scratchFolder();
  const large = { size: { width: 2000, height: 1100 }, position: { x: 1100, y: 40 } };
  writeFileSync(join(dataDir, "window.json"), JSON.stringify({ ...large, maximized: false }));
  const app = await open([], { dataDir, before: twoMonitors });
  await expect.poll(() => size(app), { timeout: 20_000 }).toEqual([2000, 1100]);
  expect(corner(app)).toBe("1100,40");
});

test("at double scale on 1920 by 1080, the window and a game fit the screen", async () => {
  const app = await open("yahtzee --players 6", { screen: "1920x1080", env: { GDK_SCALE: "2" } });
  await expect.poll(() => size(app), { timeout: 20_000 }).toEqual([960, 540]);
  expect(await layoutFaults(app)).toEqual([]);
});

test("on Wayland the window keeps its size from one start to the next", async () => {
  await using desktop = await Desktop.open();
  const { env } = desktop;
  const screen = ["--backend=headless-backend.so", "--width=1920", "--height=1200"];
  await desktop.start("weston", [...screen, "--socket=wayland-test"]);
  await poll("Weston", () => existsSync(join(env.XDG_RUNTIME_DIR, "wayland-test")));
  Object.assign(env, { GDK_BACKEND: "wayland", WAYLAND_DISPLAY: "wayland-test" });
  const file = join(env.HOTSEAT_DATA_DIR, "window.json");
  const last = { size: { width: 1000, height: 640 }, position: { x: 0, y: 0 }, maximized: false };
  writeFileSync(file, JSON.stringify(last));
  for (let start = 0; start < 3; start++) {
    const before = statSync(file).mtimeMs;
    await using _app = await desktop.start(built("debug/hotseat"));
    const saved = () => statSync(file).mtimeMs !== before && placement(env.HOTSEAT_DATA_DIR).size;
    expect(await poll("the size to be saved", saved)).toEqual(last.size);
  }
});

test("Ctrl+Q gives unsaved moves a last try, and leaves the games in one whole file", async () => {
  const obstacle = join(scratchFolder(), "file");
  writeFileSync(obstacle, "");
  const dataDir = join(obstacle, "data");
  const app = await open("pig --dice 5,4,3,2", { dataDir });
  await click(app, ROLL, ROLL, ROLL, ROLL);
  await app.until("#saving-status p");
  // The page's own retries are stopped, so that only quitting can save.
  await app.run(() => {
    for (let timer = setInterval(() => {}); timer > 0; timer--) clearInterval(timer);
  });
  rmSync(obstacle);
  xdotool(app, "key", "ctrl+q");
  const files = () =>
    existsSync(dataDir) ? readdirSync(dataDir).filter((name) => name.includes(".db")) : [];
  await poll("the app to quit", () => app.run(() => false).catch(() => true));
  await expect.poll(files, { timeout: 20_000 }).toEqual(["hotseat.db"]);

  const backup = scratchFolder();
  copyFileSync(join(dataDir, "hotseat.db"), join(backup, "hotseat.db"));
  expect(JSON.parse(cli(backup, "history --json"))[0].turn_total).toBe(14);
});

test("started as an AppImage starts it, the app takes paths from the caller's folder", async () => {
  const app = await open();
  const [image, caller] = [
    scratchFolder(),
    dirname(mapFile("1d.2.. ...... ...... ...... ...... ......")),
  ];
  const env = { ...app.env, APPDIR: image, OWD: caller };
  expect(launchAgain({ env }, "arena --map map.txt", image).status).toBe(0);
  await app.until("[data-cell]");
  // A program that merely inherits the variables, as from a terminal in an AppImage, ignores them.
  expect(launchAgain({ env }, "arena --map map.txt", scratchFolder()).status).toBe(1);
});

test("F11 fills the screen, and gives the window back", async () => {
  const app = await open("pig");
  await manageWindows(app);
  await app.keys(Key.F11);
  await expect.poll(() => size(app), { timeout: 20_000 }).toEqual([1920, 1200]);
  await app.keys(Key.F11);
  await expect.poll(() => size(app), { timeout: 20_000 }).toEqual([1280, 720]);
});

test("full screen has a button, and the next start fills the screen too", async () => {
  const dataDir = scratchFolder();
  const first = await open([], { dataDir });
  await manageWindows(first);
  await go(first, button("fullScreen"), button("smallScreen"));
  // A command that comes after the setting is answered once that is saved.
  await go(first, button("clock"), ".filters");
  await first.close();

  const second = await open([], { dataDir, before: (desktop) => desktop.start("openbox") });
  await second.until(button("smallScreen"));
  expect(await size(second)).toEqual([1920, 1200]);
  await go(second, button("smallScreen"), button("fullScreen"));
});

test("the page cannot leave the app", async () => {
  const app = await open();
  await app.run((url) => void setTimeout(() => location.assign(url)), "about:blank");
  const log = join(app.dataDir, "hotseat.log");
  await poll("the refusal", () => readFileSync(log, "utf8").includes("Refused to go to about:"));
  expect(await app.count(".home")).toBe(1);
});

test("a dark desktop gives a dark page", async () => {
  const app = await open([], { env: { GTK_THEME: "Adwaita:dark" } });
  expect(await app.attribute("html", "data-bs-theme")).toBe("dark");
});
