/** Opens the site in a browser of its own, from a host of its own, until the test ends. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { onTestFinished } from "vitest";
import { button, cli, dismiss, openSettings, scratchFolder } from "../shared/play";
import { Chromium, type Launch, PHONE } from "./chromium";
import { Host } from "./host";

export const ON_A_PHONE = { size: PHONE, touch: true };

export interface Visit extends Partial<Launch> {
  host?: Host;
  /** A desktop's data folder, whose games and own themes are uploaded. */
  dataDir?: string;
}

export async function startHost(): Promise<Host> {
  const host = await Host.start();
  onTestFinished(() => host.goOffline());
  return host;
}

export async function launch(options: Partial<Launch> = {}): Promise<Chromium> {
  const browser = await Chromium.launch({ ...options, folder: options.folder ?? scratchFolder() });
  onTestFinished(() => browser.kill());
  return browser;
}

/** Opens the address that means the same as the window's flags, such as `pig --dice 5,1`. */
export async function open(flags: string | string[] = [], visit: Visit = {}): Promise<Chromium> {
  const host = visit.host ?? (await startHost());
  const browser = await launch(visit);
  await browser.driver.get(host.url() + addressOf(flags));
  await loaded(browser);
  if (visit.dataDir) await restore(browser, visit.dataDir);
  return browser;
}

/** Waits for a screen, and for Rust behind it. */
export function loaded(browser: Chromium): Promise<void> {
  return browser.until("#waiting:not(.shown) ~ #app :is(.home, .table-screen, .page)");
}

export async function reload(browser: Chromium): Promise<void> {
  await browser.driver.navigate().refresh();
  await loaded(browser);
}

function addressOf(flags: string | string[]): string {
  const [game, ...words] = typeof flags === "string" ? flags.split(" ") : flags;
  const query = words.map((word, at) => {
    if (word.startsWith("--")) return `&${word.slice(2)}`;
    const isMap = words[at - 1] === "--map";
    return `=${encodeURIComponent(isMap ? readFileSync(word, "utf8").replaceAll("\n", "/") : word)}`;
  });
  return game ? `#${game}${query.join("").replace("&", "?")}` : "";
}

async function restore(browser: Chromium, dataDir: string): Promise<void> {
  const backup = join(scratchFolder(), "games.hotseat-backup");
  cli(dataDir, `backup ${backup}`);
  const themes = join(dataDir, "themes");
  const uploads = [
    [button("restore"), backup] as const,
    ...(existsSync(themes) ? readdirSync(themes) : []).map(
      (name) => [".theme-add", join(themes, name)] as const,
    ),
  ];
  await openSettings(browser);
  for (const [control, file] of uploads) {
    await browser.upload(control, file);
    await dismissUpper(browser);
  }
  await dismiss(browser);
}

/** Waits for a dialog on top of another, and closes it. */
export async function dismissUpper(browser: Chromium): Promise<void> {
  await browser.until("dialog ~ dialog");
  await browser.keys(Key.ESCAPE);
  await browser.until("body:not(:has(dialog ~ dialog))");
}
