/** The docs' pictures of a phone, from the real site. */
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { ON_A_PHONE, open } from "../browser/open";
import { box, cell, click, die, ROLL, readyForPress } from "../shared/play";
import { layoutFaults } from "../shared/seen/layout";

const SCENES = {
  home: () => open([], ON_A_PHONE),

  async arena() {
    const browser = await open("arena --seats Ann,Bob --seed 5 --any-deal", ON_A_PHONE);
    const farthest = await browser.run(
      () => [...document.querySelectorAll(".reachable")].at(-1).dataset.cell,
    );
    await readyForPress(browser);
    await browser.click(cell(farthest));
    await browser.until(".tapped");
    return browser;
  },

  async yahtzee() {
    const turns = {
      "full-house": "33355",
      sixes: "66612",
      "large-straight": "23456",
      fours: "44414",
      chance: "65543",
      twos: "22126",
    };
    const dice = `${Object.values(turns).join("")}55152`;
    const browser = await open(`yahtzee --seats Ann,Bob,Cy,Di,Ed,Flo --dice ${dice}`, ON_A_PHONE);
    for (const name of Object.keys(turns)) await click(browser, ROLL, box(name));
    await click(browser, ROLL);
    for (const number of [1, 2, 4]) await browser.click(die(number));
    return browser;
  },
};

test.each(Object.keys(SCENES))("phone-%s.png", async (name) => {
  const browser = await SCENES[name]();
  await browser.run(() => document.activeElement.blur());
  await browser.still();
  expect(await layoutFaults(browser)).toEqual([]);
  const path = new URL(`../../docs/pictures/phone-${name}.png`, import.meta.url);
  await browser.screenshot(fileURLToPath(path));
});
