/** What brings a player back: the daily game, the ladder, and what Home has for today. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { box, button, cli, click, go, ROLL, ready, scratchFolder, UNDO } from "../shared/play";
import { firstRolls } from "../shared/seen/hard-data";
import { ON_A_PHONE, open, reload } from "./open";

const RESULT = '.side-open .result[aria-busy="false"]';

async function playOut(browser) {
  while ((await browser.count(".ending")) === 0) await click(browser, ROLL, ".offer");
  await browser.until(RESULT);
}

/** Moves the page's date on, as a night's sleep does. */
function nextDay(browser) {
  return browser.run(() => {
    const Before = Date;
    globalThis.Date = class extends Before {
      constructor(...given) {
        super(...(given.length > 0 ? given : [new Before().getTime() + 24 * 60 * 60 * 1000]));
      }
    };
    dispatchEvent(new Event("focus"));
  });
}

test("a newcomer plays the daily game in one tap, gives a name once, and has a streak the next day", async () => {
  const browser = await open([], ON_A_PHONE);
  await go(browser, button("daily-game"), ".yahtzee");
  await playOut(browser);
  const [own, expert] = (await browser.texts(".daily-entry > b")).map(Number);
  expect([await browser.text(".winner > span"), own < expert]).toEqual([`${own} points`, true]);
  expect(await browser.count(".turn-tab .bi-trophy-fill")).toBe(0);
  await browser.run(() => {
    navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
  });
  await go(browser, button("copy-daily"), `${button("copy-daily")} .bi-check-lg`);
  expect(await browser.run(() => window.copied)).toMatch(
    /^Hotseat daily, .+\n\d+ points · \d+% best moves\n[🟩🟨🟧🟥]{13}\nhttp.*\/$/u,
  );

  await go(browser, button("give-name"), "#new-name");
  await browser.type("#new-name", "Ann");
  await go(browser, "dialog .btn-primary", `${RESULT}:not(:has(${button("give-name")}))`);
  await go(browser, button("home"), button("due"));
  expect(await browser.text(`${button("daily-game")} small`)).toBe(
    `${own} points · 1 day in a row`,
  );

  await nextDay(browser);
  await browser.until(`${button("daily-game")}:not(:has(.icon))`);
  expect(await browser.text(`${button("daily-game")} small`)).toBe("Make it 2 days in a row");
  await go(browser, button("together"), ".setup");
  await go(browser, ".setup-start", ".yahtzee");
  await playOut(browser);
  expect(await browser.text(".daily-entry")).toMatch(/^Ann .* 2 days in a row/);
  expect(await browser.text(".rating-change")).toMatch(/Rating \d+/);
});

test("in a family the daily game asks who plays, and help makes a try one for practice", async () => {
  const dataDir = scratchFolder();
  cli(dataDir, "yahtzee --daily --seats Ann,Bob", firstRolls(13, 2));
  const browser = await open([], { dataDir });
  await go(browser, button("daily-game"), ".daily-entry");
  await go(browser, "[data-person]", ".setup .form-text");
  expect(await browser.text(".setup .form-text")).toMatch(/second try/);
  await browser.type("#name-1", "Cy");
  await go(browser, ".setup-start", ".yahtzee");
  await click(browser, ROLL, box("chance"));
  await go(browser, UNDO, "[data-confirm]");
  expect(await browser.text("dialog p")).toContain("will not count");
  await go(browser, "[data-confirm]", '[data-moves="1"]');
  await click(browser, box("ones"));
  await playOut(browser);
  expect(await browser.text(".daily-entry")).toMatch(/^Cy .* For practice/);
  expect((await browser.texts(".daily-entry .name")).sort()).toEqual(["Ann", "Bob", "Cy"]);
});

test("a first win over a robot earns its medal, and offers the next robot", async () => {
  // Seed 2 gives seat 1 no 1 before it has 10. The record says that Hotseat chose the seed.
  const folder = scratchFolder();
  const { id } = JSON.parse(cli(folder, "pig --seats Ann,easy --target 10 --seed 2 --json", "r\n"));
  const [file, dataDir] = [join(folder, "game.hotseat"), scratchFolder()];
  writeFileSync(
    file,
    cli(folder, `export ${id}`).replace('"seed_given": true', '"seed_given": false'),
  );
  cli(dataDir, `import ${file}`);

  const browser = await open([], { ...ON_A_PHONE, dataDir });
  await go(browser, ".entry-open", ".pig");
  while ((await browser.count(".ending")) === 0) await click(browser, ROLL);
  await browser.until(RESULT);
  await reload(browser);
  expect(await browser.text(".new-medal")).toBe("A medal for Ann: a first win over Pip!");
  await go(browser, button("next-robot"), ".table-screen:not(.side-open)");
  expect([await browser.texts(".panel-name"), await browser.text(".pig-goal")]).toEqual([
    ["Ann", "Bolt"],
    "10",
  ]);
  await browser.run(() => location.assign("#person/Ann"));
  await browser.until('[data-game="pig"] [data-medal="easy"][data-earned]');
  expect(await browser.count("[data-earned]")).toBe(1);
});

test("a win in 3 is played out to the win, and stays won after a reload", async () => {
  const browser = await open();
  await go(browser, button("practice"), ".practice-ways");
  await go(browser, button("made-arena"), ".attempt");
  const solver = (await browser.text(".turn-tab")).replace("’s turn", "");
  for (const task of ["Win in 3", "Win in 1"]) {
    expect(await browser.text("#attempt-title")).toBe(task);
    await go(browser, button("answer"), ".advice-mark");
    await browser.click(".cell:has(.advice-mark)");
    await browser.hurryUntil(".table-screen:not(:has(.advice-mark))");
    await ready(browser);
  }
  await reload(browser);
  expect(await browser.text(".turn-tab")).toBe(`${solver} wins!`);
});

test("the score pad is found from Home, and leaves Yahtzee its own dice", async () => {
  const browser = await open([], ON_A_PHONE);
  await go(browser, button("scorepad"), ".setup");
  await go(browser, ".setup-start", "[data-write]");
  await go(browser, button("home"), ".home");
  await go(browser, '[data-game="yahtzee"] .game-start', ".cup-place");
});
