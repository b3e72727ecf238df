/** The site as such: loading, installing, working offline, new versions and old browsers. */

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { expect, test } from "vitest";
import { buildServiceWorker } from "../../ui/web/bundle";
import {
  button,
  choose,
  click,
  go,
  isShown,
  openSettings,
  ROLL,
  scratchFolder,
  showAllThemes,
} from "../shared/play";
import { keptOffline } from "./offline";
import { hostWithoutOffline, launch, loaded, ON_A_PHONE, open, reload, startHost } from "./open";

test("Home is drawn before the WebAssembly has come, and a press waits for it", async () => {
  const [host, browser] = [await startHost(), await launch()];
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  host.beforeSending = (file) => file.endsWith(".wasm") && released;
  await browser.driver.get(host.url());
  await go(browser, '[data-game="pig"] .game-start', ".setup");
  await browser.type("#name-1", "Ann");
  await browser.keys(Key.ENTER);
  await browser.until("#waiting.shown");
  expect(await browser.count(".board")).toBe(0);
  release();
  expect(await browser.text(".turn-tab")).toBe("Ann’s turn");
});

test("after one visit it can be installed, and works offline in every theme", async () => {
  const [host, folder] = [await startHost(), scratchFolder()];
  const browser = await open([], { host, folder, ...ON_A_PHONE });
  await keptOffline(browser);
  expect(await browser.devTools("Page.getInstallabilityErrors")).toEqual({
    installabilityErrors: [],
  });
  await host.goOffline();
  await browser.driver.get("about:blank");
  await browser.driver.get(`${host.url()}?from=chat#yahtzee?seats=Ann,expert`);
  await click(browser, ROLL);
  await openSettings(browser);
  await showAllThemes(browser);
  const themes = await browser.run(() =>
    [...document.querySelectorAll('[name="theme"]')].map(({ value }) => value),
  );
  expect(themes).toHaveLength(
    readdirSync(join(host.folder, "themes")).filter((name) => name.endsWith(".css")).length,
  );
  // The board still loads its fonts, and is not painted again for each theme.
  await browser.run(() => document.querySelector("#app").style.setProperty("visibility", "hidden"));
  for (const theme of themes.reverse()) {
    await choose(browser, "theme", theme);
    const failed = await browser.run(async () => {
      await document.fonts.ready;
      return [...document.fonts].filter(({ status }) => status === "error").length;
    });
    expect(failed, theme).toBe(0);
  }
  expect(await browser.errors()).toEqual([]);
});

test("a new version waits through a game and a reload, until it is taken on Home", async () => {
  const host = await startHost();
  const browser = await open("pig --dice 5,4", { host });
  await keptOffline(browser);
  await click(browser, ROLL);

  const newer = scratchFolder();
  cpSync(host.folder, newer, { recursive: true });
  const page = join(newer, "index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace("<body", '<body data-newer="yes"'));
  await buildServiceWorker(newer);
  host.folder = newer;
  const isWaiting = async () => !!(await (await navigator.serviceWorker.ready).update()).waiting;
  await browser.until(() => browser.run(isWaiting));
  await click(browser, ROLL);
  await reload(browser);
  expect(await browser.count(".update, [data-newer]")).toBe(0);

  await go(browser, button("home"), ".update");
  await browser.click(".update button");
  await browser.until("[data-newer]");
  await loaded(browser);
  await go(browser, ".entry-open", ".board");
  expect(await browser.text(".pig-total b")).toBe("9");
});

test("the policy is the window's, and lets the page reach no other host", async () => {
  const [browser, other] = [await open(), await startHost()];
  const directives = (policy) =>
    policy.split("; ").filter((each) => !each.startsWith("connect-src"));
  const window = JSON.parse(readFileSync("tauri.conf.json", "utf8")).app.security.csp;
  const policy = await browser.attribute('[http-equiv="Content-Security-Policy"]', "content");
  expect(directives(policy)).toEqual(directives(window));
  await browser.run(async (url) => {
    await fetch(url, { mode: "no-cors" }).catch(() => {});
    await Object.assign(new Image(), { src: url })
      .decode()
      .catch(() => {});
  }, other.url());
  expect(other.asked).toEqual([]);
});

test("a first visit that breaks off says so, and can be tried again", async () => {
  const [host, browser] = [await startHost(), await launch()];
  host.beforeSending = (file) => file.endsWith(".wasm") && host.goOffline();
  await browser.driver.get(host.url());
  await browser.until('.halt[data-reason="offline"]');
  host.beforeSending = () => {};
  await host.goOnline();
  await go(browser, ".halt button", ".home");
});

test("a visit that loses the network while the site is being kept goes on keeping it", async () => {
  const host = await startHost();
  const lost = new Promise((resolve) => {
    host.beforeSending = (file) => file === "themes/darkly.css" && host.goOffline().then(resolve);
  });
  const browser = await open([], { host, realTime: true });
  await lost;
  const isGivenUp = async () => !(await navigator.serviceWorker.getRegistration());
  await browser.until(() => browser.run(isGivenUp));
  host.beforeSending = () => {};
  await host.goOnline();
  await keptOffline(browser);
  await host.goOffline();
  await reload(browser);
  expect(await browser.count(".game-card")).toBe(3);
});

test("a browser without WebAssembly gets a sentence", async () => {
  const browser = await launch();
  const source = "delete window.WebAssembly";
  await browser.devTools("Page.addScriptToEvaluateOnNewDocument", { source });
  await browser.driver.get((await startHost()).url());
  await browser.until(() => isShown(browser, "#too-old"));
  expect(await browser.text("body")).toMatch(/^This browser is too old for Hotseat/);
});

test("the screen is kept awake during a game, and no longer", async () => {
  const browser = await open([], ON_A_PHONE);
  await browser.devTools("Browser.grantPermissions", { permissions: ["wakeLockScreen"] });
  await browser.run(() => {
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    window.locks = [];
    navigator.wakeLock.request = (kind) =>
      request(kind).then((lock) => window.locks.push(lock) && lock);
    location.assign("#pig?target=10&dice=5,5");
  });
  const held = (count) => async () =>
    (await browser.run(() => window.locks.filter(({ released }) => !released).length)) === count;
  await browser.until(held(1));
  await click(browser, ROLL, ROLL);
  await browser.until(held(0));
  expect(await browser.run(() => window.locks.length)).toBe(1);
});

test("a wake lock that was refused for want of a tap is asked for at the next one", async () => {
  const browser = await open([], ON_A_PHONE);
  await browser.run(() => {
    window.asked = 0;
    navigator.wakeLock.request = async () => {
      if (++window.asked === 1) throw new DOMException("No tap", "NotAllowedError");
    };
    location.assign("#pig?dice=5,5");
  });
  await click(browser, ROLL, ROLL);
  expect(await browser.run(() => window.asked)).toBe(2);
});

test("the icons for iOS and Android are opaque, and a translator is kept off the scores", async () => {
  const host = await hostWithoutOffline();
  const browser = await open("pig", { host });
  const { icons } = JSON.parse(readFileSync(join(host.folder, "manifest.json"), "utf8"));
  const maskable = icons.find(({ purpose }) => purpose === "maskable").src;
  const leastOpacity = async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    return data.reduce((least, it, at) => (at % 4 === 3 ? Math.min(least, it) : least), 255);
  };
  for (const src of [maskable, await browser.attribute('[rel="apple-touch-icon"]', "href")]) {
    expect(await browser.run(leastOpacity, src), src).toBe(255);
  }
  expect(await browser.run(() => document.querySelector(".turn-tab").translate)).toBe(false);
});

test("a browser with no segmenter shows a name with an accent", async () => {
  const browser = await open();
  await browser.run("delete Intl.Segmenter; location.assign('#pig?seats=Jos%C3%A9,Bob')");
  expect(await browser.text(".turn-tab")).toBe("José’s turn");
});
