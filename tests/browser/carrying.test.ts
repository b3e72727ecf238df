/** What a family has stored goes with them: to another device, and to a new release of the site. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { Key } from "selenium-webdriver";
import { expect, test } from "vitest";
import { beginArenaNight } from "../shared/arena-night";
import { button, cli, dismiss, go, openSettings, scratchFolder } from "../shared/play";
import { resign } from "../shared/whole-night";
import { open as openWindow } from "../window/open";
import {
  dismissUpper,
  hostWithoutOffline,
  launch,
  loaded,
  open,
  reload,
  restoreFile,
} from "./open";

test("a night goes from the site to the window and back, with a rename, to the right podium", async () => {
  const [site, dataDir] = [await open(), scratchFolder()];
  await beginArenaNight(site, ["Ann", "Bob"]);
  await resign(site, "Ann starts.", 2);
  await go(site, button("play-night"), ".arena");
  await openSettings(site);
  await site.click(button("back-up"));
  cli(dataDir, `restore ${await site.download()}`);
  await dismissUpper(site);
  await dismiss(site);

  const window = await openWindow([], { dataDir });
  await go(window, button("chart"), ".figures");
  await go(window, `tbody tr:first-child ${button("pencil")}`, "#new-name");
  await window.type("#new-name", "Anna");
  await window.keys(Key.ENTER);
  await window.until("body:not(:has(dialog))");
  await go(window, button("back"), ".home");
  await go(window, ".night-entry .entry-open", ".night");
  await resign(window, "This game has begun.", 2);
  cli(dataDir, `backup ${join(dataDir, "back")}`);

  await restoreFile(site, join(dataDir, "back"));
  await go(site, button("standings"), ".night");
  await resign(site, "Anna starts.", 2);
  expect(await site.texts(".podium li")).toEqual(["Anna 1 2 points", "Bob 2 1 point"]);
  await go(site, button("back"), ".home");
  await go(site, button("clock"), ".night-entry");
  expect([await site.count(".night-entry"), await site.count(".in-night")]).toEqual([1, 3]);
});

/**
 * The private files of release f057df7, by their random names. Ann has won the first game of a night
 * against Bob, and they have chosen an own theme. Before that, the daily puzzle was tried.
 */
const RELEASED = JSON.parse(
  gunzipSync(readFileSync(new URL("released-storage.json.gz", import.meta.url))).toString(),
);

test("what the last release stored in the browser opens whole, and is taken over once", async () => {
  const [host, browser] = [await hostWithoutOffline(), await launch()];
  await browser.driver.get(`${host.url()}manifest.json`);
  await browser.run(async (files) => {
    let folder = await navigator.storage.getDirectory();
    for (const name of ["hotseat", ".opaque"])
      folder = await folder.getDirectoryHandle(name, { create: true });
    for (const [name, base64] of Object.entries(files)) {
      const file = await (await folder.getFileHandle(name, { create: true })).createWritable();
      await file.write(Uint8Array.from(atob(base64), (it) => it.charCodeAt(0)));
      await file.close();
    }
  }, RELEASED);
  await browser.driver.get(host.url());
  await loaded(browser);
  await browser.until('html[data-theme="own:Mist"]');
  const oldFolders = async () =>
    (await Array.fromAsync((await navigator.storage.getDirectory()).keys())).length;
  expect(await browser.run(oldFolders)).toBe(0);

  await reload(browser);
  await browser.until('html[data-theme="own:Mist"]');
  await go(browser, button("practice"), ".practice-ways");
  expect(await browser.texts(".practice-who option")).toEqual(["Ann", "Bob", "Player 1"]);
  await go(browser, button("back"), ".home");
  await go(browser, ".night-entry .entry-open", ".night");
  await resign(browser, "Bob starts.", 1);
  expect(await browser.texts(".standings li :is(.name, b)")).toEqual(["Ann", "2", "Bob", "0"]);
});
