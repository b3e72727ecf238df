/** A whole games night of four, with a handicap and a restart. Its real dice decide each result. */
import { expect } from "vitest";
import { audit } from "./barriers";
import type { Page } from "./page";
import { box, button, click, go, HOLD, pick, ROLL, ready, row, tool } from "./play";

export const face = (pips: number) => `[data-enter="${pips}"]`;

export async function setUpNight(app: Page): Promise<void> {
  await go(app, button("night"), ".rounds-form");
  for (const [index, name] of ["Mum", "Dad", "Leo", "Mia"].entries()) {
    if (index > 1) await go(app, button("plus"), `#name-${index + 1}`);
    await app.type(`#name-${index + 1}`, name);
  }
  await go(app, ".seat:nth-child(4) .seat-look", ".looks");
  await app.click('[name="colour"][value="6"]');
  await app.click('[name="portrait"][value="panda"]');
  await audit(app, "picking a look");
  await go(app, "[data-confirm]", ".seat:nth-child(4) .player-6");
  await pick(app, ".rounds-form li:nth-child(1)", "Pig · To 50");
  await pick(app, ".rounds-form li:nth-child(3)", "Yahtzee · Three boxes");
  await go(app, '[name="real_dice"][value="true"]', '[value="true"]:checked');
  await go(app, "summary", ".give-handicap");
  await go(app, ".seat:nth-child(4) .give-handicap", ".handicaps");
  await app.type("#handicap-yahtzee-4", "10");
  await app.type("#handicap-pig-4", "26");
  await go(app, ".setup-start", "#handicap-pig-4.is-invalid");
  expect(await app.text("#name-4-problem")).toBe("A handicap is a whole number from 0 to 25.");
  await audit(app, "set-up of a night");
  await app.type("#handicap-pig-4", "25");
  await go(app, ".setup-start", ".night");
}

/** Plays the next game of the knock-out, in which the player in `seat` resigns. */
export async function resign(app: Page, pair: string, seat: number): Promise<void> {
  expect(await app.text("#night-next")).toBe(pair);
  await go(app, button("play-night"), ".arena");
  await ready(app);
  await tool(app, "flag", ".concessions");
  await go(app, `[data-concede="resign ${seat}"]`, ".ending");
  await go(app, button("standings"), ".night");
}

/** `restart` closes Hotseat without warning, and opens it again on Home. */
export async function wholeNight(first: Page, restart: () => Promise<Page>): Promise<void> {
  let app = first;
  const standings = () => app.texts(".standings li :is(.name, b)");
  await setUpNight(app);
  expect(await app.text("#night-next")).toBe("Mum starts.");
  await go(app, button("play-night"), ".lanes");
  expect(await app.text(".glance p")).toMatch(/The first to 50 wins\.$/);
  expect(await app.texts(".pig-score")).toEqual(["0", "0", "0", "25"]);
  expect(await app.text(".lane.player-6")).toBe("Mia Handicap +25 25");
  await click(app, face(5), HOLD, face(1), face(3), HOLD, face(6));
  await audit(app, "Pig for four");

  app = await restart();
  expect(await app.texts(".to-continue .entry-turn")).toEqual(["In play: Pig"]);
  await go(app, ".entry-open", ".night");
  await go(app, button("play-night"), ".lanes");
  await click(app, face(6), face(6), face(6), face(2));
  expect(await app.texts(".places li")).toEqual(["1 Mia 51", "2 Mum 5", "3 Leo 3", "4 Dad 0"]);
  await audit(app, "the places");
  await go(app, button("standings"), ".bracket");
  expect(await standings()).toEqual(["Mia", "3", "Mum", "2", "Leo", "1", "Dad", "0"]);

  await resign(app, "Dad meets Mia.", 2);
  await resign(app, "Leo meets Mum.", 1);
  await audit(app, "the standings");
  await resign(app, "Dad meets Mum.", 2);
  expect(await standings()).toEqual(["Mum", "4", "Mia", "3½", "Dad", "3", "Leo", "1½"]);
  expect(await app.count(".moved.up")).toBe(2);
  const barWidths = () =>
    [...document.querySelectorAll(".standing-bar")].map((it) => it.clientWidth);
  expect(new Set(await app.run(barWidths)).size, "the bars have one scale").toBe(1);

  expect(await app.text("#night-next")).toBe("Leo starts.");
  await go(app, button("play-night"), ".yahtzee");
  for (const [index, name] of ["ones", "twos", "threes"].entries()) {
    for (const alike of [1, 1, 3, 0]) {
      await go(app, ROLL, ".faces");
      await app.keys(`${index + 1}`.repeat(alike).padEnd(5, "6"));
      await app.until("[data-box]:enabled");
      await click(app, box(name));
    }
  }
  expect(await app.count(`${row("handicap")} b`)).toBe(1);
  expect(await app.texts(".places li")).toEqual(["1 Mum 18", "2 Mia 16", "3 Leo 6", "4 Dad 0"]);

  await go(app, button("standings"), ".awards li");
  expect(await app.text(".ceremony h2")).toBe("Mum wins the night!");
  expect(await app.texts(".podium li")).toEqual([
    "Mum 1 7 points",
    "Mia 2 5½ points",
    "Dad 3 3 points",
  ]);
  await audit(app, "the ceremony");
  await go(app, button("back"), ".home");
  expect(await app.count(".to-continue")).toBe(0);
  await go(app, button("clock"), ".night-entry");
  expect([await app.count(".night-entry"), await app.count(".in-night")]).toEqual([1, 5]);
}
