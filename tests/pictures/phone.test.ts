/** The docs' pictures of a phone, from the real site. */
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { ON_A_PHONE, open } from "../browser/open";
import { blank, enter, score, tap } from "../shared/pad";
import {
  box,
  button,
  cell,
  cli,
  click,
  die,
  go,
  pasteLink,
  ROLL,
  scratchFolder,
  share,
  sitAt,
} from "../shared/play";
import { layoutFaults } from "../shared/seen/layout";

/** Ann's games of Pig, and today's daily game with its last turn unplayed. Robots make her moves. */
function aWeekOfGames() {
  const [robots, dataDir] = [scratchFolder(), scratchFolder()];
  const adopt = (flags, change = () => {}) => {
    const { id } = JSON.parse(cli(robots, `${flags} --json`));
    const record = JSON.parse(cli(robots, `export ${id}`));
    record.players[0] = { name: "Ann", badge: 1 };
    change(record);
    writeFileSync(join(robots, "game.hotseat"), JSON.stringify(record));
    cli(dataDir, `import ${join(robots, "game.hotseat")}`);
  };
  for (let game = 1; game <= 9; game++) {
    adopt(
      `pig --seats ${game < 3 ? "medium" : "hard"},${game < 5 ? "easy" : "medium"} --seed ${game}`,
      (record) => {
        record.dice.seed_given = false;
        record.played_at = new Date(Date.now() - (10 - game) * 24 * 60 * 60 * 1000).toISOString();
      },
    );
  }
  adopt("yahtzee --daily --seats hard", (record) => {
    record.cursor = record.moves.findLastIndex((move) => move.startsWith("roll:"));
    record.moves.length = record.cursor;
  });
  return dataDir;
}

async function aGameInPlay() {
  const browser = await open("yahtzee --seats Ann,Bob --seed 4", ON_A_PHONE);
  for (const name of ["chance", "fives", "twos", "chance"]) await click(browser, ROLL, box(name));
  await click(browser, ROLL);
  return browser;
}

const SCENES = {
  home: () => open([], ON_A_PHONE),

  async daily() {
    const browser = await open([], { ...ON_A_PHONE, dataDir: aWeekOfGames() });
    await go(browser, ".entry-open", ".yahtzee");
    await click(browser, ROLL, ".offer");
    await browser.until('.side-open .result[aria-busy="false"]');
    return browser;
  },

  async person() {
    const browser = await open([], { ...ON_A_PHONE, dataDir: aWeekOfGames() });
    await go(browser, button("chart"), ".figures");
    await go(browser, "[data-person]", '.person-head[aria-busy="false"]');
    return browser;
  },

  async arena() {
    const browser = await open("arena --seats Ann,Bob --seed 5 --any-deal", ON_A_PHONE);
    const farthest = await browser.run(
      () => [...document.querySelectorAll(".reachable")].at(-1).dataset.cell,
    );
    await go(browser, cell(farthest), ".tapped");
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

  async card() {
    const browser = await open([], ON_A_PHONE);
    await go(browser, button("scorepad"), ".setup");
    await go(browser, button("cards"), ".card-list");
    await go(browser, button("new-card"), '.best-mean[aria-busy="false"]');
    await browser.run(() => document.querySelector('[data-edit="5"]').scrollIntoView());
    return browser;
  },

  async share() {
    const browser = await aGameInPlay();
    await share(browser);
    return browser;
  },

  async link() {
    const link = await share(await aGameInPlay());
    const browser = await open([], ON_A_PHONE);
    await pasteLink(browser, link, ".linked-actions");
    return browser;
  },

  async kids() {
    const browser = await open(
      "yahtzee --rules kids --seats Mia --dice 666122225544411",
      ON_A_PHONE,
    );
    await click(browser, ROLL, box("sixes"), ROLL, box("twos"), ROLL);
    return browser;
  },

  async pad() {
    const browser = await open("yahtzee --seats Mum,Dad,Leo,Mia --real-dice", ON_A_PHONE);
    for (const [name, seat, points] of [
      ["ones", 1, 3],
      ["chance", 2, 22],
      ["full-house", 3, 25],
      ["sixes", 4, 24],
    ])
      await enter(browser, blank(name, seat), score(points));
    await tap(browser, blank("fours", 1));
    await browser.until(".number-pad");
    return browser;
  },
};

test("card.png", async () => {
  const dataDir = scratchFolder();
  const cards = [
    [3, 6, 9, 12, 15, 18, 22, 0, 25, 30, 40, 0, 21],
    [2, 8, 6, 16, 10, 24, 17, 25, 25, 30, 0, 50, 19],
    [4, 6, 9, 12, 15, 18, 26, 29, 25, 30, 40, 0, 23],
  ];
  const lines = cards.flatMap((card, seat) =>
    card.map((points, box) => `copy ${seat + 1} ${box + 1} ${points}\n`),
  );
  cli(dataDir, "yahtzee --seats Mum,Dad,Mia --real-dice", lines.join(""));
  const browser = await open([], { dataDir });
  await go(browser, button("clock"), ".filters");
  await go(browser, ".entry-open", ".replay-bar");
  await share(browser);
  await browser.click(button("picture"));
  copyFileSync(await browser.download(), new URL("../../docs/pictures/card.png", import.meta.url));
});

test("table.png", async () => {
  const browser = await open("yahtzee --seats Mum,Dad,Leo,Mia --seed 4", {
    size: [1024, 768],
    touch: true,
  });
  await sitAt(browser, "bottom", "left", "top", "right");
  for (const name of ["chance", "chance", "chance", "chance", "twos"])
    await click(browser, ROLL, box(name));
  await click(browser, ROLL);
  await browser.still();
  await browser.screenshot(
    fileURLToPath(new URL("../../docs/pictures/table.png", import.meta.url)),
  );
});

test.each(Object.keys(SCENES))("phone-%s.png", async (name) => {
  const browser = await SCENES[name]();
  await browser.run(() => document.activeElement.blur());
  await browser.still();
  expect(await layoutFaults(browser)).toEqual([]);
  const path = new URL(`../../docs/pictures/phone-${name}.png`, import.meta.url);
  await browser.screenshot(fileURLToPath(path));
});
