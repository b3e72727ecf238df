/** Opens the site until the test ends. Each test has a host of its own, and so empty storage. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { afterAll, onTestFailed, onTestFinished } from "vitest";
import type { Page } from "../shared/page";
import { button, cli, dismiss, openSettings, scratchFolder, type Timing } from "../shared/play";
import { addressOf } from "./address";
import { Chromium, type Launch, PHONE } from "./chromium";
import { Host } from "./host";

export const ON_A_PHONE = { size: PHONE, touch: true };

export interface Visit extends Partial<Launch>, Timing {
  /** Give one to have the site kept for use offline, as a real visit does. */
  host?: Host;
  /** A desktop's data folder, whose games and own themes are uploaded. */
  dataDir?: string;
}

export async function startHost(): Promise<Host> {
  const host = await Host.start();
  onTestFinished(() => host.goOffline());
  return host;
}

/** Never sends the service worker, which would copy every theme and font during each test. */
export async function hostWithoutOffline(): Promise<Host> {
  const host = await startHost();
  host.beforeSending = (file) => file === "service-worker.js" && new Promise(() => {});
  return host;
}

/** The browser that the tests of a file share, since starting one takes longer than most tests do. */
let shared: { browser: Chromium; folder: string; startedWith: string } | undefined;

async function closeShared(): Promise<void> {
  if (!shared) return;
  const { browser, folder } = shared;
  shared = undefined;
  await browser.kill();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

afterAll(closeShared);

/**
 * Gives an empty tab in the shared browser, and closes the tabs that it had. A test that gives a
 * folder gets a browser of its own, which it may kill.
 */
export async function launch(options: Partial<Launch> = {}): Promise<Chromium> {
  if (options.folder) {
    const own = await Chromium.launch({ ...options, folder: options.folder });
    onTestFinished(() => own.kill());
    return own;
  }
  // A failure may have left the browser stuck.
  onTestFailed(closeShared);
  const startedWith = JSON.stringify([options.language, options.flags, options.preferences]);
  if (shared?.startedWith === startedWith) return shared.browser.afresh(options);
  await closeShared();
  const folder = mkdtempSync(join(tmpdir(), "hotseat-test-"));
  shared = { browser: await Chromium.launch({ ...options, folder }), folder, startedWith };
  return shared.browser;
}

/** Opens the address that means the same as the window's flags, such as `pig --dice 5,1`. */
export async function open(flags: string | string[] = [], visit: Visit = {}): Promise<Chromium> {
  const host = visit.host ?? (await hostWithoutOffline());
  const browser = await launch(visit);
  await browser.driver.get(host.url() + addressOf(flags));
  await loaded(browser);
  if (!visit.realTime) await browser.skipPauses();
  if (visit.dataDir) await restore(browser, visit.dataDir);
  return browser;
}

/** Waits for a screen, and for Rust behind it. */
export function loaded(browser: Page): Promise<void> {
  return browser.until("#waiting:not(.shown) ~ #app :is(.home, .table-screen, .page)");
}

export async function reload(browser: Page): Promise<void> {
  await browser.driver.navigate().refresh();
  await loaded(browser);
  await browser.skipPauses();
}

async function restore(browser: Chromium, dataDir: string): Promise<void> {
  const backup = join(scratchFolder(), "games.hotseat-backup");
  cli(dataDir, `backup ${backup}`);
  await restoreFile(browser, backup);
}

export async function restoreFile(browser: Chromium, backup: string): Promise<void> {
  await openSettings(browser);
  await browser.upload(button("restore"), backup);
  await dismissUpper(browser);
  await dismiss(browser);
}

/** Waits for a dialog on top of another, and closes it. */
export async function dismissUpper(browser: Chromium): Promise<void> {
  await browser.until("dialog ~ dialog");
  await browser.keys(Key.ESCAPE);
  await browser.until("body:not(:has(dialog ~ dialog))");
}
