/** What the screens remember, and what they offer after something has changed under them. */
import { expect, test } from "vitest";
import { beginArenaNight } from "../shared/arena-night";
import { setBox } from "../shared/pad";
import {
  button,
  chooseCard,
  cli,
  click,
  field,
  go,
  pick,
  ROLL,
  scratchFolder,
} from "../shared/play";
import { open } from "./open";

const values = (app, css) =>
  app.run((all) => [...document.querySelectorAll(all)].map(({ value }) => value), css);

test("the web view's Back closes a dialog, and then the screen", async () => {
  const app = await open();
  await go(app, '[data-game="pig"] .game-start', ".setup");
  await go(app, button("help"), "dialog");
  for (const shows of ["body:not(:has(dialog)) .setup", ".home"]) {
    await app.run(() => history.back());
    await app.until(shows);
  }
});

test("History shows the other games once the person that it is filtered by has none", async () => {
  const dataDir = scratchFolder();
  for (const seats of ["Ann,Bob", "Ann,Cy"]) cli(dataDir, `pig --seats ${seats} --dice 5`, "r\n");
  const app = await open([], { dataDir });
  await go(app, button("clock"), ".filters");
  await pick(app, ".filters", "Cy");
  await app.until(".entry:only-child");
  await go(app, button("trash"), "[data-confirm]");
  await go(app, "[data-confirm]", '.page:not(:has(option[value="Cy"]))');
  expect(await app.texts(".entry .name")).toEqual(["Ann", "Bob"]);
});

test("a game against the computer leaves the family's table, and a night's is remembered", async () => {
  const app = await open();
  await beginArenaNight(app, ["Eve", "Fay"]);
  await go(app, button("back"), ".home");
  await go(app, '[data-game="pig"] .game-start', ".setup");
  for (const [seat, name] of ["Ann", "Bob"].entries()) await app.type(`#name-${seat + 1}`, name);
  await go(app, ".setup-start", ".pig");
  await go(app, button("home"), ".home");
  await go(app, button("versus"), ".opponents");
  await go(app, '[data-play="pig"]', ".pig");
  await click(app, ROLL);
  await go(app, button("home"), ".home");
  expect(await app.text('[data-game="pig"] .game-players')).toBe("Ann and Bob");

  await go(app, button("night"), ".rounds-form");
  expect(await values(app, ".seats input")).toEqual(["Eve", "Fay"]);
  for (let games = 4; games <= 12; games++)
    await go(app, button("add-game"), `.rounds-form li:nth-child(${games})`);
  await app.until(`${button("add-game")}[aria-disabled="true"]`);
});

test("a look stays with a newcomer whose name is corrected", async () => {
  const app = await open();
  await go(app, '[data-game="pig"] .game-start', ".setup");
  await app.type("#name-1", "Tom");
  await go(app, ".seat-look", ".looks");
  await go(app, '[name="colour"][value="5"]', '[value="5"]:checked');
  await go(app, "[data-confirm]", ".seat-look .player-5");
  await app.type("#name-1", "Tommy");
  await go(app, ".setup-start", ".pig .player-5");
});

test("Correct a score, in a replay, opens the list of boxes", async () => {
  const dataDir = scratchFolder();
  cli(dataDir, "yahtzee --seats Ann --rules three-in-order --real-dice", "11123\n\n".repeat(3));
  const app = await open([], { dataDir });
  await go(app, button("clock"), ".filters");
  await go(app, ".entry-open", ".replay-bar");
  await go(app, button("eraser"), ".filled-boxes");
});

test("the editors keep the cards under other rules, and swap a weapon that is taken up", async () => {
  const app = await open();
  await go(app, button("practice"), ".practice-ways");
  await go(app, button("analysis"), ".editor");
  await go(app, '[data-tab="yahtzee"]', ".edit-board");
  await setBox(app, "sixes", 1, 24);
  await chooseCard(app, "maxi-yatzy");
  await app.until('[data-row="villa"]');
  await go(app, '[data-tab="arena"]', ".palette");
  await pick(app, field("rules"), "tournament");
  await pick(app, field("weapon-1"), "hammer");
  expect(await app.count('[name^="riposte"]')).toBe(0);
  await go(app, button("analyse"), ".candidates li");
  await go(app, button("back"), ".editor");
  await go(app, '[data-tab="yahtzee"]', ".edit-board");
  expect(await app.text('[data-row="sixes"] td')).toBe("24");
});
