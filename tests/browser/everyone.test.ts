/** Screen readers and fingers on a phone. */
import { expect, test } from "vitest";
import { audit, auditAroundTheGames } from "../shared/barriers";
import { BOARDS } from "../shared/boards";
import {
  box,
  button,
  cell,
  click,
  go,
  mapFile,
  moves,
  playedFolder,
  press,
  ROLL,
  row,
  setting,
} from "../shared/play";
import { layoutFaults } from "../shared/seen/layout";
import { PHONE, PHONE_SIDEWAYS } from "./chromium";
import { ON_A_PHONE, open } from "./open";

const onAPhone = (flags, saved) => open(flags, { ...ON_A_PHONE, ...saved });

test("no screen around the games has a barrier on a phone", async () => {
  const browser = await onAPhone([], { dataDir: playedFolder() });
  await auditAroundTheGames(browser);
  const address = await browser.driver.getCurrentUrl();
  await browser.newTab("window");
  await browser.driver.get(address);
  await browser.until(".halt");
  await audit(browser, "a second tab");
});

/** The controls that a notch or the system's own bars would cover. */
const outsideSafeArea = ({ top = 0, bottom = 0, left = 0, right = 0 }) =>
  [...document.querySelectorAll(".table-bar button, .board, .ending")]
    .filter((element) => element.checkVisibility())
    .filter((element) => {
      const box = element.getBoundingClientRect();
      return (
        box.top < top ||
        box.left < left ||
        box.bottom > innerHeight - bottom ||
        box.right > innerWidth - right
      );
    })
    .map(({ className }) => className);

test.each(Object.keys(BOARDS))(
  "%s has no barrier either way up, and keeps to the safe area",
  async (board) => {
    const browser = await BOARDS[board](onAPhone);
    await audit(browser, "upright");
    await setting(browser, "mode", "dark");
    await browser.resize(...PHONE_SIDEWAYS);
    await audit(browser, "sideways and dark");
    for (const [size, insets] of [
      [[390, 844], { top: 47, bottom: 34 }],
      [[844, 390], { left: 47, right: 47, bottom: 21 }],
    ]) {
      await browser.devTools("Emulation.setSafeAreaInsetsOverride", { insets });
      await browser.resize(...size);
      expect(await browser.run(outsideSafeArea, insets), size.join(" by ")).toEqual([]);
    }
    await browser.devTools("Emulation.setSafeAreaInsetsOverride", { insets: {} });
    await browser.resize(640, 360);
    await browser.still();
    expect(await layoutFaults(browser), "as a desktop's window at double zoom").toEqual([]);
  },
);

test("a tap on another cell shows its route instead, and a mouse needs one click", async () => {
  const map = mapFile("1d.... ...... ...... ...... ...... .....2");
  const browser = await onAPhone(["arena", "--map", map]);
  for (const name of ["c1", "a3", "c1"]) {
    await go(browser, cell(name), `${cell(name)}.tapped`);
  }
  expect([await moves(browser), await browser.count(".on-path")]).toEqual([0, 2]);
  browser.touch = false;
  await browser.resize(...PHONE);
  await click(browser, cell("a2"));
});

test("six cards show one at a time: the mover's, or the one that is tapped", async () => {
  const browser = await onAPhone("yahtzee --seats Ann,Bob,Cy,Di,Ed,Flo --dice 11123");
  const ones = `${row("ones")}.in-front`;
  await click(browser, ROLL, box("ones"));
  await browser.hurryUntil('[data-card="2"][aria-pressed="true"]');
  expect(await browser.text(ones)).toBe("open");
  await go(browser, '[data-card="1"]', '[data-card="1"][aria-pressed="true"]');
  expect(await browser.text(ones)).toBe("3");
  await click(browser, ROLL);
  await browser.until('[data-card="2"][aria-pressed="true"]');
  await go(browser, button("more"), ".tool-menu");
  await audit(browser, "the menu");
});

test("a tap on a box's name scores it, and a tap beside a dialog closes it", async () => {
  const browser = await onAPhone("yahtzee --dice 11123");
  await click(browser, ROLL);
  await go(browser, button("more"), ".tool-menu");
  await browser.rest();
  await browser.clickAt({ x: 180, y: 20 });
  await browser.until("body:not(:has(dialog))");
  const name = await browser.driver.findElement({ css: '[data-row="chance"] th' }).getRect();
  await browser.rest();
  await press(browser, () => browser.clickAt({ x: name.x + 30, y: name.y + name.height / 2 }));
  expect(await browser.text(row("chance"))).toBe("8");
});

test("a game that was left is in sight on Home, even under a browser's own bars", async () => {
  const browser = await onAPhone("pig --dice 5");
  await click(browser, ROLL);
  await go(browser, button("home"), ".entry");
  for (const [width, height] of [
    [360, 560],
    [667, 320],
  ]) {
    await browser.resize(width, height);
    const { y } = await browser.driver.findElement({ css: ".entry" }).getRect();
    expect(y + 24, `${width} by ${height}`).toBeLessThan(height);
  }
});

test("on a phone on its side, the end of a game does not scroll", async () => {
  const flags = "pig --seats Maximilianus,Christabella,Cy --target 10 --dice 5,5";
  const browser = await open(flags, { size: PHONE_SIDEWAYS, touch: true });
  await click(browser, ROLL, ROLL);
  await browser.until(".places");
  await browser.still();
  const spare = () =>
    [...document.querySelectorAll("html, body, #app")].map(
      (it) => it.scrollHeight - it.clientHeight,
    );
  expect(await browser.run(spare)).toEqual([0, 0, 0]);
});
