/**
 * Tours that visit every screen and dialog, with data that is hard to fit. To add a screen to the
 * audit, call `look` for it in one of these tours, or in a new one.
 */

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { longGame, manyPeople } from "../long-data";
import { blank, enter, filled, score } from "../pad";
import type { Page } from "../page";
import { withStyles } from "../pixels";
import {
  ATTACK,
  box,
  button,
  cell,
  choose,
  chooseCard,
  cli,
  click,
  DEFEND,
  die,
  dismiss,
  field,
  go,
  hideSide,
  hint,
  isShown,
  mapFile,
  pasteLink,
  pick,
  ROLL,
  ready,
  SWING,
  scratchFolder,
  setting,
  share,
  showAllThemes,
  showSide,
  sitAt,
  step,
  tool,
  type,
  UNDO,
  why,
  withClockHeld,
} from "../play";
import {
  crowdedFolder,
  crowdedMap,
  firstRolls,
  LONG,
  longPig,
  SHORT,
  SHORT_AND_LONG,
  SIX,
  TWO_SHORT,
  yatzyForSix,
} from "./hard-data";

export interface Auditor {
  /** Opens Hotseat in the language that is being audited. */
  open(flags: string | string[], dataDir?: string): Promise<Page>;
  /** Audits what is on the screen, at each size of window. */
  look(app: Page, screen: string): Promise<void>;
}

const SIX_PIPS = '[data-enter="6"]';
const QUIET_WALK = ".reachable:not(:has(.clash))";

export type Tour = (auditor: Auditor) => Promise<void>;

/** Opens a dialog by a click, audits it and closes it. */
async function dialog(
  { look }: Auditor,
  app: Page,
  screen: string,
  control: string,
): Promise<void> {
  await go(app, control, "dialog");
  await look(app, screen);
  await dismiss(app);
}

async function keyList({ look }: Auditor, app: Page, screen: string): Promise<void> {
  await app.keys("?");
  await app.until(".shortcuts");
  await look(app, screen);
  await dismiss(app);
}

/** Audits the screen with its log open. */
async function withLog({ look }: Auditor, app: Page, screen: string): Promise<void> {
  await showSide(app);
  await look(app, screen);
  await hideSide(app);
}

/** A board as it stands, then with a hint and the meter, and then with the log as well. */
async function coached(auditor: Auditor, app: Page, screen: string): Promise<void> {
  const { look } = auditor;
  await look(app, screen);
  await setting(app, "meter", "on");
  await hint(app);
  await app.until(".meter li");
  await look(app, `${screen}, with a hint and the meter`);
  await withLog(auditor, app, `${screen}, with the log too`);
}

async function ending(auditor: Auditor, app: Page, game: string): Promise<void> {
  await app.until(".ending");
  await ready(app);
  await app.until('.result[aria-busy="false"]');
  await showSide(app);
  await auditor.look(app, `the result of ${game}`);
  if (await isShown(app, ".side-toggle")) await hideSide(app);
  await auditor.look(app, `the end of ${game}`);
}

async function resumed({ open }: Auditor, save: (dataDir: string) => void): Promise<Page> {
  const dataDir = scratchFolder();
  save(dataDir);
  const app = await open([], dataDir);
  await go(app, ".entry-open", ".board");
  return app;
}

export const TOURS: Record<string, Tour> = {
  async "Home and its dialogs"(auditor) {
    const { open, look } = auditor;
    const dataDir = crowdedFolder();
    mkdirSync(join(dataDir, "themes"));
    writeFileSync(join(dataDir, `themes/${LONG[1]}.css`), ":root { --bs-body-bg: #eef3f7 }");
    const app = await open([], dataDir);
    await look(app, "Home");
    for (const game of ["pig", "arena", "yahtzee"]) {
      await dialog(auditor, app, `how to play ${game}`, `[data-game="${game}"] ${button("help")}`);
    }
    await dialog(auditor, app, "About", button("info"));
    await keyList(auditor, app, "every key");
    await go(app, button("settings"), `.gallery ${button("trash")}`);
    await look(app, "the settings");
    await showAllThemes(app);
    await look(app, "all the themes");
    await go(app, `.gallery ${button("trash")}`, "[data-confirm]");
    await look(app, "removing a theme");
    await app.keys(Key.ESCAPE);
    // The trial would run out on a slow machine.
    await withClockHeld(app, async () => {
      await choose(app, "theme", `own:${LONG[1]}`);
      await app.until("[data-confirm]");
      await look(app, "trying a theme");
    });
  },

  async "set-up"(auditor) {
    const { open, look } = auditor;
    const app = await open([], crowdedFolder());
    for (const game of ["pig", "arena", "yahtzee"]) {
      await go(app, `[data-game="${game}"] ${button("people")}`, ".setup");
      await look(app, `set-up of ${game}`);
      await go(app, "summary", "details[open]");
      await look(app, `set-up of ${game}, with more`);
      if (game === "arena") {
        await go(app, '[value="tournament"]', "#rounds");
        await look(app, "set-up of a tournament");
      }
      if (game !== "yahtzee") await go(app, button("back"), ".home");
    }
    for (const [index, name] of SIX.split(",").entries()) {
      if (index > 1) await go(app, button("plus"), `#name-${index + 1}`);
      await app.type(`#name-${index + 1}`, index === 5 ? `${SHORT[1]}` : name);
    }
    await go(app, ".setup-start", ".is-invalid");
    await look(app, "set-up for six, with a name refused");
    await app.type("#name-6", `${SHORT[2]}`);
    await go(app, ".setup-start", ".board");
    await go(app, button("home"), ".home");
    await look(app, "Home, offering six players");
    await dialog(auditor, app, "playing the computer", button("versus"));
  },

  async "a night"(auditor) {
    const { open, look } = auditor;
    const app = await open([]);
    await go(app, button("night"), ".rounds-form");
    for (const [index, name] of SIX.split(",").slice(0, 5).entries()) {
      if (index > 1) await go(app, button("plus"), `#name-${index + 1}`);
      await app.type(`#name-${index + 1}`, name);
    }
    await go(app, '[data-level="expert"]', ".seat-level");
    await go(app, "summary", ".give-handicap");
    await go(app, ".give-handicap", "#handicap-pig-1");
    await app.type("#handicap-pig-1", "50");
    await go(app, ".give-handicap", "#handicap-pig-2");
    await app.type("#handicap-arena-2", "100");
    await go(app, '[name="real_dice"][value="true"]', '[value="true"]:checked');
    await look(app, "set-up of a night");
    await dialog(auditor, app, "picking a look", ".seat-look");

    await go(app, ".setup-start", ".night");
    await go(app, button("play-night"), ".glance");
    await click(app, SIX_PIPS);
    await look(app, "Pig for six, with its rules");
    await setting(app, "meter", "on");
    await hint(app);
    await look(app, "Pig for six, with a hint and the meter");
    await click(app, ...Array(8).fill(SIX_PIPS));
    await look(app, "the end of Pig for six");
    await go(app, button("standings"), ".bracket");
    await look(app, "the standings, with a bracket");
    await go(app, button("play-night"), ".arena");
    await look(app, "a knock-out game");
    await go(app, button("home"), ".night-entry");
    await go(app, `.night-entry ${button("flag")}`, "[data-confirm]");
    await go(app, "[data-confirm]", ".awards li");
    await look(app, "the ceremony");
    await go(app, button("back"), ".home:not(:has(.night-entry))");
    await app.until(".entry-night");
    await look(app, "Home with a game of a night that has ended");
    await go(app, button("clock"), ".night-entry");
    await look(app, "History with a night");
    await go(app, ".in-night:last-child .entry-open", ".replay-bar");
    await look(app, "a replay of a game with real dice");
    await dialog(auditor, app, "giving a game its date", button("calendar"));
  },

  async "History and statistics"(auditor) {
    const { open, look } = auditor;
    const app = await open([], crowdedFolder());
    await go(app, button("clock"), ".filters");
    await look(app, "History");
    await dialog(auditor, app, "deleting a game", button("trash"));
    await go(app, ".entry:nth-child(5) .entry-open", ".replay-bar");
    await look(app, "a replay of an unfinished game");
    await keyList(auditor, app, "a replay's keys");
    await go(app, button("back"), ".filters");
    await go(app, button("back"), ".home");
    await go(app, button("chart"), ".figures");
    await look(app, "results");
    await go(app, button("pencil"), "#new-name");
    await look(app, "renaming");
    await app.type("#new-name", `${LONG[1]}`);
    await app.keys(Key.ENTER);
    await app.until("[data-confirm]");
    await look(app, "merging");
    await app.keys(Key.ESCAPE);
    await dismiss(app);
    await go(app, '[data-tab="dice"]', ".verdict");
    await look(app, "fairness");
  },

  async "a day at home"(auditor) {
    const { open, look } = auditor;
    const dataDir = crowdedFolder();
    cli(dataDir, `yahtzee --daily --seats ${SHORT_AND_LONG}`, firstRolls(13, 2));
    cli(dataDir, `yahtzee --daily --seats ${SHORT[1]}`, firstRolls(12));
    const app = await open([], dataDir);
    await go(app, button("daily-game"), ".daily-entry");
    await look(app, "set-up of the daily game");
    await go(app, ".daily-entry:last-child", ".board");
    await click(app, box("chance"));
    await ending(auditor, app, "the daily game");
    await go(app, button("home"), button("due"));
    await look(app, "Home, with all three of today's tasks");
    await go(app, button("chart"), ".figures");
    await go(app, "[data-person]", '.person-head[aria-busy="false"]');
    await go(app, "summary", "details table");
    await look(app, "a person's page");

    const alone = await open([
      "pig",
      "--seats",
      "Player 1,easy",
      "--target",
      "10",
      "--dice",
      "6,6",
    ]);
    await click(alone, ROLL, ROLL);
    await ending(auditor, alone, "a win over a robot");
  },

  async reviews({ open, look }) {
    const app = await open([], crowdedFolder());
    await go(app, button("clock"), ".filters");
    for (const [game, row] of Object.entries({ "Yatzy for six": 1, Pig: 3, "the arena": 4 })) {
      await go(app, `.entry:nth-child(${row}) ${button("review")}`, ".review");
      await look(app, `the review of ${game}`);
      await go(app, ".decision", ".current");
      await ready(app);
      await look(app, `the first decision of ${game}`);
      await showSide(app);
      await go(app, "[data-learn]", ".attempt");
      await ready(app);
      await app.click(button("answer"));
      await look(app, `trying ${game} again`);
      await why(app, ".attempt");
      await look(app, `why, in ${game}`);
      await dismiss(app);
      await go(app, button("back"), ".filters");
    }
  },

  async "practice and analysis"(auditor) {
    const { open, look } = auditor;
    const app = await open([], crowdedFolder());
    await go(app, button("practice"), ".practice-ways");
    await app.until('.figure-sheet[aria-busy="false"] .weak-spots .btn');
    await look(app, "practice");
    await go(app, button("own"), ".attempt");
    await look(app, "a puzzle");
    await go(app, button("done"), ".practice-ways");
    await go(app, button("analysis"), ".editor");
    await pick(app, field("players"), 6);
    await app.type('[name="turn-total"]', "100");
    await app.until('[data-button="analyse"][aria-disabled="true"]');
    await look(app, "setting up Pig, refused");
    await go(app, '[data-tab="arena"]', ".palette");
    await look(app, "drawing a map");
    await go(app, '[data-tab="yahtzee"]', ".edit-board");
    await step(app, "players", 5);
    await step(app, "stage", -1);
    await look(app, "setting up Yahtzee");
    await go(app, button("analyse"), ".candidates li");
    await look(app, "the analysis board");
    await why(app);
    await look(app, "why, for a keep");
    await dismiss(app);
    await dialog(auditor, app, "playing on", button("play-on"));
  },

  async "long lists"({ open, look }) {
    const people = await open([], manyPeople(60));
    await go(people, button("chart"), ".list-pages");
    await look(people, "the results of many people");

    const app = await open([], longGame(600));
    await go(app, button("clock"), ".filters");
    await go(app, button("review"), ".review");
    await go(app, '[data-page="next"]', '[data-page="previous"][aria-disabled="false"]');
    await look(app, "the review of a long game");
  },

  async Pig(auditor) {
    const { open, look } = auditor;
    const app = await resumed(auditor, (dataDir) => longPig(dataDir, TWO_SHORT, 13));
    await dialog(auditor, app, "asking for a hint", button("hint"));
    await dialog(auditor, app, "taking back a roll", UNDO);
    await coached(auditor, app, "Pig");
    await click(app, ROLL);
    await ending(auditor, app, "Pig");

    const real = await open(`pig --seats ${SHORT_AND_LONG} --real-dice`);
    await look(real, "Pig before a real die is rolled");
    await dialog(auditor, real, "writing a turn of Pig", '[data-move="write"]');
    await click(real, '[data-enter="6"]', '[data-enter="1"]', '[data-enter="6"]');
    await coached(auditor, real, "Pig with a real die");
    await click(real, '[data-enter="1"]', '[data-enter="6"]');
    await look(real, "Pig after a long name's roll");
  },

  async "the arena"(auditor) {
    const { open, look } = auditor;
    const app = await open(["arena", "--riposte", "--seats", TWO_SHORT, "--map", crowdedMap()]);
    await app.keys("o", Key.ARROW_RIGHT, Key.ARROW_LEFT);
    await look(app, "the cursor on the first knight");
    await app.until(`${cell("b1")}:focus-visible`);
    await app.keys(Key.ARROW_RIGHT);
    await type(app, Key.ENTER);
    await look(app, "the cursor on the second knight");
    await app.until(`${cell("e1")}:focus-visible`);
    await app.keys(Key.ARROW_LEFT);
    await coached(auditor, app, "the cursor on a weapon");
    await click(app, cell("d1"), DEFEND, ATTACK, DEFEND);
    await look(app, "the battle");
    await withLog(auditor, app, "the battle, with the log");
    while ((await app.count(".ending")) === 0) await click(app, ATTACK);
    await ending(auditor, app, "the arena");
  },

  async "a tournament"(auditor) {
    const { open, look } = auditor;
    const flags = `arena --rules tournament --rounds 3 --dice 2 --seats ${TWO_SHORT} --size 12 --seed 1`;
    const app = await open(flags);
    await look(app, "the race to the middle");
    for (let walk = 0; walk < 5; walk++) await click(app, QUIET_WALK);
    await setting(app, "meter", "on");
    await hint(app);
    await look(app, "the last walk before the trumpet, with a hint");
    await click(app, QUIET_WALK, DEFEND, DEFEND, SWING);
    await hint(app);
    await look(app, "a tournament's battle, with a hint");
    await why(app);
    await look(app, "why, in a battle");
    await dismiss(app);
    await tool(app, "flag", ".concessions");
    await look(app, "resigning");
    await go(app, "[data-concede]", ".ending");
    await ending(auditor, app, "a tournament");
  },

  async "skills and the guide"(auditor) {
    const { open, look } = auditor;
    const map = mapFile("1c..a2 ...... .#..b. ..d... ....#. ......");
    const flags = `arena --rules tournament --skills --dice 6,6 --seats ${TWO_SHORT} --map ${map}`;
    const app = await open(flags);
    await click(app, cell("c1"), cell("e1"));
    await look(app, "a map with skills");
    await click(app, cell("d1"), DEFEND);
    await look(app, "a battle with skills");
    await click(app, SWING);
    await hint(app);
    await look(app, "a battle with skills, with a hint");

    const first = await open([]);
    await go(first, '[data-game="yahtzee"] .game-start', ".setup");
    await go(first, ".setup-start", ".guided");
    await first.hurryUntil("[data-pointed]");
    // The hand is meant to lie over the board.
    await withStyles(first, ".hand { display: none }", () => look(first, "the guide"));
  },

  async Yahtzee(auditor) {
    const { open, look } = auditor;
    const app = await resumed(auditor, (dataDir) => yatzyForSix(dataDir, 1, true));
    await tool(app, "computer", ".hand-over");
    await look(app, "handing over a seat");
    await dismiss(app);
    await coached(auditor, app, "Yatzy for six");
    await click(app, box("chance"));
    await ending(auditor, app, "Yatzy, in a tie of six");

    const joker = await open(`yahtzee --seats ${SHORT_AND_LONG} --dice ${"6".repeat(15)}`);
    await click(joker, ROLL, box("yahtzee"), ROLL, box("yahtzee"), ROLL);
    await look(joker, "a joker");

    const real = await open(`yahtzee --seats ${SHORT[1]},expert --real-dice`);
    await go(real, ROLL, ".faces");
    await real.keys("1", "6");
    await look(real, "entering real dice");
    await real.keys("1", "6", "6");
    await real.click(die(2));
    await coached(auditor, real, "Yahtzee for two");
    await click(real, box("ones"));
    await real.hurryUntil(".faces");
    await real.keys("6", "6", "1", "6", "2");
    await real.hurryUntil("dialog p b");
    await look(real, "rolling some of the computer's dice");
    await dismiss(real);
    await look(real, "owing the computer's dice");
  },

  async "the score pad"(auditor) {
    const { open, look } = auditor;
    const app = await open(`yahtzee --seats ${SHORT_AND_LONG} --real-dice`);
    await look(app, "an empty score pad");
    await enter(app, blank("yahtzee", 1), score(50));
    await enter(app, blank("ones", 2), score(2));
    await enter(app, blank("three-of-a-kind", 1), score(22));
    await enter(app, blank("twos", 2), score(4));
    await look(app, "a score pad in use");
    await dialog(auditor, app, "correcting a sum", filled("three-of-a-kind", 1));
    await dialog(auditor, app, "counting extra Yahtzees", blank("extras", 1));
    await tool(app, "paper", "#note");
    await app.type("#note", `${LONG.join(" ")}`);
    await look(app, "adding a note");
    await go(app, "dialog .btn-primary", "body:not(:has(dialog))");
    await dialog(auditor, app, "writing an upper box", blank("sixes", 1));
    await tool(app, "eraser", ".filled-boxes");
    await look(app, "the boxes to correct");
    await dismiss(app);
    for (const control of [blank("sixes", 1), blank("fives", 2), blank("fours", 1)])
      await enter(app, control, score(0));
    await click(app, UNDO, UNDO);
    await go(app, ROLL, button("bring-back"));
    await look(app, "erasing undone turns");
    await dismiss(app);
    await go(app, button("home"), ".home");
    await go(app, button("clock"), ".filters");
    await look(app, "History with a note");
    await go(app, ".entry-open", ".replay-bar");
    await tool(app, "review", ".accounts");
    await look(app, "the review of written scores");
  },

  async "a family's cards"(auditor) {
    const { open, look } = auditor;
    const app = await open([]);
    await go(app, `[data-game="yahtzee"] ${button("people")}`, ".setup");
    await chooseCard(app, "official");
    await dialog(auditor, app, "how to play a card", button("help"));
    await go(app, button("cards"), ".card-list");
    await look(app, "the cards");
    await go(app, button("new-card"), '.best-mean[aria-busy="false"]');
    await app.type('[name="card-name"]', `${LONG[1]}`);
    await look(app, "editing a card");
    await go(app, '[data-edit="8"]', ".box-editor");
    await app.type('[name="box-name"]', `${LONG[0]}`);
    await look(app, "editing a box");
    await go(app, '[data-chip="faces"]', button("add-set"));
    await go(app, button("add-set"), ".of-dice + .of-dice");
    await look(app, "editing a box's faces");
    await dismiss(app);
    await go(app, '[data-toggle="in_order"]', ".editor-foot .refusal");
    await look(app, "a card that is refused");
    await go(app, '[data-toggle="in_order"]', ".best-mean");
    await go(app, button("keep-card"), ".setup-start");
    await look(app, "set-up with an own card");
    await go(app, ".setup-start", ".board");
    await dialog(auditor, app, "a box's example", '[data-index="8"] .about-box');
    await click(app, ROLL);
    await look(app, "an own card");
    await go(app, button("home"), ".home");
    await go(app, `[data-game="yahtzee"] ${button("people")}`, ".setup");
    await chooseCard(app, "kids");
    await go(app, ".setup-start", ".pictures");
    await click(app, ROLL, box("sixes"), ROLL, box("ones"), ROLL);
    await look(app, "the card for kids");

    const maxi = await open(`yahtzee --rules maxi-yatzy --seats ${SHORT_AND_LONG} --real-dice`);
    await dialog(auditor, maxi, "writing a score with saved rolls", blank("villa", 1));
    await go(maxi, ROLL, ".faces");
    await maxi.keys(..."333555");
    await maxi.until(`${box("villa")}:enabled`);
    await look(maxi, "Maxi Yatzy");
    await dialog(auditor, maxi, "asking for the number of rolls", box("villa"));
  },

  async "round the table"(auditor) {
    const { open, look } = auditor;
    const facing = (app: Page, edge: string) => app.hurryUntil(`[data-facing="${edge}"]`);
    const four = `${TWO_SHORT},${LONG[0]},${SHORT[2]}`;
    const yahtzee = await open(`yahtzee --seats ${four} --seed 1`);
    await tool(yahtzee, "edges", ".edge-rows");
    await look(yahtzee, "choosing edges");
    await go(yahtzee, "[data-confirm]", ".round-table");
    await click(yahtzee, ROLL, box("chance"), ROLL);
    await facing(yahtzee, "left");
    await hint(yahtzee);
    await look(yahtzee, "Yahtzee from the left, with a hint");
    await dialog(auditor, yahtzee, "why, from the left", button("why"));

    const pig = await open(`pig --seats ${four} --target 10 --dice 1,1,6,6`);
    await sitAt(pig, "right", "top", "top", "bottom");
    await look(pig, "Pig from the right");
    await click(pig, ROLL, ROLL, ROLL, ROLL);
    await facing(pig, "top");
    await ending(auditor, pig, "Pig from the top");

    const arena = await open(["arena", "--seats", TWO_SHORT, "--map", crowdedMap()]);
    await sitAt(arena, "left", "right");
    await look(arena, "the arena from the left");
    await click(arena, cell("c1"), cell("d1"));
    await look(arena, "a battle round the table");

    const pad = await open(`yahtzee --seats ${SHORT_AND_LONG} --real-dice`);
    await sitAt(pad, "right", "top");
    await dialog(auditor, pad, "the number pad from the right", blank("chance", 1));
  },

  async links(auditor) {
    const { open, look } = auditor;
    const dataDir = scratchFolder();
    cli(dataDir, `yahtzee --seats ${SHORT_AND_LONG}`, firstRolls(13, 2));
    const app = await open([], dataDir);
    await go(app, button("clock"), ".filters");
    await go(app, ".entry-open", ".replay-bar");
    const link = await share(app);
    await look(app, "sharing a game");

    const other = await open([]);
    await pasteLink(other, link.slice(0, -20), ".is-invalid");
    await look(other, "a link that is cut short");
    await other.run(
      (end) => document.querySelector<HTMLTextAreaElement>("#link")?.setRangeText(end, 9999, 9999),
      link.slice(-20),
    );
    await go(other, "dialog .btn-primary", ".linked-actions");
    await look(other, "a game from a link");
    await dialog(auditor, other, "trying someone's dice", button("try"));
  },

  async "nothing yet"({ open, look }) {
    const app = await open([]);
    await look(app, "a new Home");
    await go(app, button("clock"), ".filters");
    await look(app, "an empty History");
    await go(app, button("back"), ".home");
    await go(app, button("chart"), ".empty");
    await look(app, "empty statistics");
  },
};
