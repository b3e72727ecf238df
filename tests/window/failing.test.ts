import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { poll } from "../shared/poll";
import { built } from "../shared/target";
import { Desktop } from "./desktop";
import { open } from "./open";
import { windowsNamed } from "./windows";

const MESSAGE = "Hotseat cannot go on";

async function desktop() {
  const opened = await Desktop.open();
  onTestFinished(() => opened.close());
  return opened;
}

const log = ({ env }) => readFileSync(join(env.HOTSEAT_DATA_DIR, "hotseat.log"), "utf8");

async function message(place) {
  await poll("the message", () => windowsNamed(place, MESSAGE).length === 1, {
    timeout: 60_000,
    interval: 250,
  });
  expect(windowsNamed(place, "Hotseat")).toEqual([]);
}

function webProcessOf(parent) {
  const read = (path) => readFileSync(`/proc/${path}`, "utf8");
  const children = read(`${parent}/task/${parent}/children`).split(" ").filter(Boolean);
  return children.map(Number).find((id) => read(`${id}/comm`).startsWith("WebKitWeb"));
}

test("with no display, the console and the log say so", async () => {
  const { env } = await desktop();
  const options = { env: { ...env, DISPLAY: "" }, encoding: "utf8", timeout: 30_000 };
  const { status, stderr } = spawnSync(built("debug/hotseat"), [], options);
  expect(status).toBe(1);
  expect(stderr).toContain("There is no display");
  expect(log({ env })).toMatch(/^\d{4}-\S+Z ERROR There is no display/m);
});

test("a web view that never draws ends in a message, not in a hidden window", async () => {
  const place = await desktop();
  const app = await place.start(built("debug/hotseat"));
  const web = await poll("the web process", () => webProcessOf(app.id), { passing: () => true });
  process.kill(web, "SIGSTOP");
  await message(place);
  expect(log(place)).toContain("The web view drew nothing");
});

test("a UI that gives up has its reason logged, and a message takes its place", async () => {
  const app = await open();
  await app.run(() => {
    setTimeout(() => window.__TAURI_INTERNALS__.invoke("give_up", { reason: "no dice" }), 100);
  });
  await message(app);
  expect(log(app)).toContain("The first screen could not be drawn: no dice");
});

test("a limit on the size of files stops the saving, and not the window", async () => {
  const place = await desktop();
  // Large enough for the log, and too small for a database.
  const limited = ['ulimit -f 8; exec "$0" pig', built("debug/hotseat")];
  const app = await place.start("sh", ["-c", ...limited]);
  const warned = () => log(place).includes("The game is not being saved");
  await poll("the warning", warned, { passing: () => true });
  app.assertRunning();
});
