/** The arena as a child meets it, on a phone. */
import { expect, test } from "vitest";
import { ATTACK, cell, click, DEFEND, hint, mapFile, moves, SWING, UNDO } from "../shared/play";
import { ON_A_PHONE, open } from "./open";

const PLAY_OUT = '[data-move="play-out"]';
const on = (top, ...flags) =>
  open(
    ["arena", "--map", mapFile(`${top} ...... ...... ...... ...... ......`), ...flags],
    ON_A_PHONE,
  );
const SKILLS = ["--rules", "tournament", "--skills"];

test("a skill is shown before its weapon is taken, and told when it counts", async () => {
  const app = await on("1b..a2", ...SKILLS, "--seats", "Ann,Bob", "--dice", "6");
  await app.click(cell("e1"));
  expect(await app.text(".route")).toBe("Spear (16): First blow, ×4 after Defend.");
  await click(app, cell("b1"), cell("e1"), cell("d1"));
  await app.hurryUntil(".herald");
  expect(await app.text(".herald")).toBe("Bob has the spear, and strikes first!");
  expect(await app.text(`${DEFEND} small`)).toBe("halve an attack, your next blow ×4");
  await click(app, DEFEND, DEFEND, SWING);
  expect(await app.texts(".life b")).toEqual(["36", "100"]);
  expect(await app.count(PLAY_OUT)).toBe(0);
});

test("a decided battle is played out in one press, beside Attack and Defend, and one undo takes it back", async () => {
  const app = await on("1d.2..");
  await click(app, cell("c1"), ATTACK);
  expect(await app.texts(".battle-moves .move-label:has(svg)")).toEqual([
    "Attack",
    "Defend",
    "Play it out",
  ]);
  await click(app, PLAY_OUT);
  expect([await app.text("#ending-title"), await moves(app)]).toEqual(["Player 1 wins!", 3]);
  await click(app, UNDO);
  await app.still();
  expect(await app.texts(".life b")).toEqual(["100", "70"]);
});

test("a walk that would swap the hammer for a dagger is marked, and coordinates come with a hint", async () => {
  const app = await on("1d...2");
  const seesCoordinates = () =>
    app.run(() =>
      document.querySelector(".map-letters").checkVisibility({ visibilityProperty: true }),
    );
  await click(app, cell("c1"), cell("f2"));
  const marked = () =>
    [...document.querySelectorAll(".cell:has(.weaker)")].map((it) => it.dataset.cell);
  expect([await app.run(marked), await seesCoordinates()]).toEqual([["a1", "b1"], false]);
  await hint(app);
  expect(await seesCoordinates()).toBe(true);
});

test("a map keeps its place into the battle, where the players' own faces wear the armour", async () => {
  for (const [top, place] of [
    ["1.2...", "castle"],
    ["1.2.#.", "forest"],
    ["1.2..#", "ice"],
  ]) {
    const app = await on(top, "--seats", "Ann,easy");
    expect(await app.attribute(".arena", "data-place")).toBe(place);
    const shapes = (css) =>
      [...document.querySelectorAll(`${css} path`)].map((it) => it.getAttribute("d")).join();
    for (const seat of [1, 2]) {
      const face = await app.run(shapes, `.token[data-seat="${seat}"] .knight-face`);
      expect(await app.run(shapes, `.fighter[data-seat="${seat}"] .likeness`)).toContain(
        face || "a face",
      );
    }
    await click(app, cell("b1"));
    expect(await app.attribute(".battle", "data-place")).toBe(place);
  }
});
