/** The site in other languages: what it fetches, which card it offers, and what it does offline. */

import { expect, test } from "vitest";
import { languageTags } from "../../ui/catalogue/read";
import { button, choose, dismiss, go, isShown, openSettings } from "../shared/play";
import { keptOffline } from "./offline";
import { dismissUpper, hostWithoutOffline, launch, open, reload, startHost } from "./open";

const isFileOf = (tag) => (file) => file.startsWith(`assets/${tag}-`);
const fetched = (host) => languageTags().filter((tag) => host.asked.some(isFileOf(tag)));

test("a German browser fetches only German, and is offered Kniffel", async () => {
  const host = await hostWithoutOffline();
  const browser = await open([], { host, language: "de-AT" });
  await go(browser, '[data-game="yahtzee"] .game-start', ".setup");
  await browser.click(".setup-start");
  await browser.until(`:has(${button("skip")}) [data-row="kniffel"]`);
  await go(browser, button("skip"), button("home"));
  expect(await browser.text('[data-row="three-of-a-kind"]')).toContain("Dreierpasch");
  expect(await browser.count('[data-row="kniffel"]')).toBe(1);
  expect(fetched(host)).toEqual(["de"]);
});

test("an address and the daily game keep the official card", async () => {
  const browser = await open("yahtzee", { language: "sv" });
  expect(await browser.count('[data-row="yahtzee"]')).toBe(1);
  await go(browser, button("home"), ".home");
  await go(browser, button("daily-game"), ".board");
  expect(await browser.count('[data-row="yahtzee"]')).toBe(1);
});

test("after one visit, every language can be chosen offline, and stays chosen", async () => {
  const host = await startHost();
  const browser = await open([], { host });
  await keptOffline(browser);
  await host.goOffline();
  await openSettings(browser);
  for (const tag of languageTags().toReversed()) await choose(browser, "language", tag);
  await choose(browser, "language", "fr");
  await dismiss(browser);
  await reload(browser);
  expect(await browser.text('[data-game="yahtzee"] b')).toBe("Yams");
});

test("a language that cannot be fetched says so, and the one before stays", async () => {
  const host = await hostWithoutOffline();
  const browser = await open([], { host });
  await openSettings(browser);
  await host.goOffline();
  await browser.click('[data-setting="language"] select');
  await browser.chooseFromList(1);
  expect(await browser.text("dialog ~ dialog p")).toMatch(/^This part of Hotseat has not been/);
  await browser.until('[data-setting="language"] option[value="system"]:checked');
  expect(await browser.attribute("html", "lang")).toBe("en");
  await host.goOnline();
  await dismissUpper(browser);
  await choose(browser, "language", "de");
});

test("a first visit that breaks off before its language has come says so in it", async () => {
  const [host, browser] = [await startHost(), await launch({ language: "sv" })];
  host.beforeSending = (file) => isFileOf("sv")(file) && host.goOffline();
  await browser.driver.get(host.url());
  await browser.until(() => isShown(browser, "#not-loaded"));
  expect(await browser.texts("#not-loaded > *")).toEqual([
    expect.stringContaining("Hotseat"),
    "Försök igen",
  ]);
  host.beforeSending = () => {};
  await host.goOnline();
  await go(browser, "#not-loaded button", ".home");
});
