/** A family's own cards, and the cards with rules of their own, on a phone. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { blank, enter, score } from "../shared/pad";
import {
  box,
  button,
  chooseCard,
  click,
  dismiss,
  go,
  hint,
  ROLL,
  ready,
  scratchFolder,
  step,
  tool,
  why,
} from "../shared/play";
import { ON_A_PHONE, open, reload } from "./open";

const SOLVED = '.best-mean[aria-busy="false"]';

async function atTheCards() {
  const app = await open([], ON_A_PHONE);
  await go(app, button("scorepad"), ".setup");
  await go(app, button("cards"), ".card-list");
  return app;
}

test("a house card is made, outlasts a reload, keeps a game, and is edited without changing that game", async () => {
  const app = await atTheCards();
  await go(app, `li:has([data-rules="three"]) ${button("pencil")}`, SOLVED);
  expect(await app.text(".best-mean")).toBe("Best play scores 15.2 on average.");
  await app.type('[name="card-name"]', "<i>Oma</i>");
  await go(app, button("add-box"), ".box-editor");
  await app.type('[name="box-name"]', "100");
  await go(app, '[data-chip="any"]', '[data-chip="any"][aria-pressed="true"]');
  await go(app, '[data-chip="fixed"]', '[data-field="scores"]');
  await step(app, "scores", 1);
  await dismiss(app);
  await reload(app);
  await app.until(SOLVED);
  expect(await app.text(".best-mean")).toMatch(/^Best play scores 4[5-7]\.\d on average\.$/);
  await go(app, button("keep-card"), ".setup-start");
  expect(await app.text(".card-words strong")).toBe("<i>Oma</i>");

  await go(app, ".setup-start", blank("box-1", 1));
  expect(await app.text('[data-row="box-1"] .box-name')).toBe("100");
  await enter(app, blank("box-1", 1), score(30));
  await tool(app, "paper", "#note");
  await app.type("#note", "At the lake");
  await go(app, "dialog .btn-primary", "body:not(:has(dialog))");
  await go(app, button("home"), ".home");
  await go(app, button("scorepad"), ".setup");
  await go(app, button("cards"), ".card-list");
  await go(app, `li:first-child ${button("pencil")}`, SOLVED);
  await go(app, '[data-edit="3"]', ".box-editor");
  await go(app, button("remove-box"), 'body:not(:has([data-edit="3"]))');
  await go(app, button("back"), "[data-confirm]");
  await dismiss(app);
  await go(app, button("keep-card"), ".setup-start");
  await go(app, button("back"), ".home");
  await go(app, button("clock"), ".filters");
  expect(await app.texts(".entry-title b, .entry-note")).toEqual([
    "Yahtzee · <i>Oma</i>",
    "At the lake",
  ]);
  await go(app, ".entry-open", '[data-row="box-1"]');
});

test("set-up does not go on offering a card that was renamed or deleted", async () => {
  const app = await atTheCards();
  const setUpAfresh = async () => {
    await go(app, button("back"), ".home");
    await go(app, button("scorepad"), ".card-words strong");
    return app.text(".card-words strong");
  };
  const edit = async () => {
    await go(app, button("cards"), ".card-list");
    await go(app, `li:first-child ${button("pencil")}`, SOLVED);
  };
  await go(app, `li:has([data-rules="three"]) ${button("pencil")}`, SOLVED);
  await go(app, button("keep-card"), ".setup-start");
  await go(app, ".setup-start", ".table-screen");
  await go(app, button("home"), ".home");
  await go(app, button("scorepad"), ".setup");
  await edit();
  await app.type('[name="card-name"]', "Nana");
  await go(app, button("keep-card"), ".setup-start");
  expect(await setUpAfresh()).toBe("Nana");
  await edit();
  await go(app, button("trash"), "[data-confirm]");
  await go(app, "[data-confirm]", ".setup-start");
  expect(await setUpAfresh()).toBe("Official");
});

test("a card is saved as a file and opened again, and a bad file is refused with its line", async () => {
  const app = await atTheCards();
  await go(app, button("new-card"), SOLVED);
  await step(app, "rolls", 1);
  await app.click(button("export"));
  const text = readFileSync(await app.download(), "utf8");
  await go(app, button("back"), "[data-confirm]");
  await go(app, "[data-confirm]", ".setup-start");

  const file = join(scratchFolder(), "ours.toml");
  await go(app, button("cards"), ".card-list");
  writeFileSync(file, text.replace("rolls = 4", "rolls = 9"));
  await app.upload(button("open-card"), file);
  expect(await app.text(".told")).toBe("Line 3: “rolls” must be from 1 to 5.");
  await go(app, `dialog ~ dialog ${button("close")}`, "body:not(:has(dialog ~ dialog))");
  writeFileSync(file, text);
  await app.upload(button("open-card"), file);
  await app.until(async () => (await app.text(".card-words strong")) === "Our rules");
  expect(await app.text(".card-words small")).toBe(
    "13 boxes, 5 dice, 4 rolls, and a bonus of 35 at 63.",
  );
  await chooseCard(app, "kniffel");
  await chooseCard(app, "Our rules");
});

test("the pad asks for the rolls only on a card where they count", async () => {
  const app = await open("yahtzee --real-dice --rules generala", ON_A_PHONE);
  for (const [name, rolls, points] of [
    ["straight", 1, "25"],
    ["full-house", 2, "30"],
  ]) {
    await go(app, ROLL, ".faces");
    await app.keys(...(name === "straight" ? "12345" : "22333"));
    await app.until(`${box(name)}:enabled`);
    await enter(app, `${box(name)}:enabled`, score(rolls));
    expect(await app.text(`[data-row="${name}"] td`)).toBe(points);
  }
  await go(app, blank("ones"), "dialog");
  expect(await app.count(".stepper")).toBe(0);

  const maxi = await open("yahtzee --real-dice --rules maxi-yatzy", ON_A_PHONE);
  await go(maxi, blank("ones"), "dialog");
  await step(maxi, "rolls-used", -2);
  await enter(maxi, score(4));
  expect(await maxi.text('[data-row="saved-rolls"] td')).toBe("2");
});

test("Maxi Yatzy's coach says that it estimates, and what saved rolls are worth", async () => {
  const app = await open("yahtzee --rules maxi-yatzy --seats Ann --dice 123455", ON_A_PHONE);
  await click(app, ROLL);
  await hint(app);
  expect(await app.text(".hint")).toMatch(/Small Straight for 15.*estimate/s);
  expect(await why(app)).toContain("2 rolls for later turns");
  await dismiss(app);
  await click(app, box("small-straight"));
  await ready(app);
  expect(await app.text(ROLL)).toContain("5 rolls left");
});
