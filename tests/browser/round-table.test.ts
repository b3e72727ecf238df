/** Table mode, by touch, on a tablet that lies between the players. */
import { expect, test } from "vitest";
import { audit } from "../shared/barriers";
import { blank, enter, score } from "../shared/pad";
import {
  ATTACK,
  box,
  button,
  cell,
  click,
  die,
  go,
  HOLD,
  mapFile,
  pick,
  REMATCH,
  ROLL,
  ready,
  showSide,
  sitAt,
  tool,
  withClockHeld,
} from "../shared/play";
import { layoutFaults } from "../shared/seen/layout";
import { open, reload } from "./open";

const ON_A_TABLET = { size: [1024, 768], touch: true };
const EDGES = ["bottom", "left", "top", "right"];

/** Runs in the page. From which edge a match is read, and how far it is from there, from 0 to 1. */
function placeOf(css) {
  const element = document.querySelector(css);
  // Two marks that are laid out one above the other show which way is down.
  const [upper, lower] = [0, 10].map((top) => {
    const mark = element.appendChild(document.createElement("i"));
    Object.assign(mark.style, { position: "absolute", left: "0", top: `${top}px` });
    const box = mark.getBoundingClientRect();
    mark.remove();
    return box;
  });
  const [right, down] = [lower.x - upper.x, lower.y - upper.y];
  const edge = down > 5 ? "bottom" : down < -5 ? "top" : right > 5 ? "right" : "left";
  const { x, y, width, height } = element.getBoundingClientRect();
  const [left, top] = [(x + width / 2) / innerWidth, (y + height / 2) / innerHeight];
  return { edge, distance: { left, top, right: 1 - left, bottom: 1 - top }[edge] };
}

/** Each of `controls` faces `edge`, and is on that half of the screen. */
async function expectAt(app, edge, ...controls) {
  await app.still();
  for (const css of controls) {
    const place = await app.run(placeOf, css);
    expect(place.edge, css).toBe(edge);
    expect(place.distance, `${css} from the ${edge}`).toBeLessThan(0.5);
  }
}

test("Yahtzee is played from all four edges, with its hints and dialogs", async () => {
  const app = await open(
    `yahtzee --seats Ann,Bob,Cy,Di --dice ${"66123666".repeat(4)}`,
    ON_A_TABLET,
  );
  await sitAt(app, ...EDGES);
  await audit(app, "round the table");
  for (const [index, edge] of EDGES.entries()) {
    await click(app, ROLL);
    await expectAt(app, edge, ROLL, die(5), button("hint"), button("more"));
    await go(app, button("hint"), "[data-confirm]");
    await expectAt(app, edge, "dialog");
    await go(app, "[data-confirm]", ".hint");
    expect((await app.run(placeOf, ".hint")).edge).toBe(edge);
    for (const kept of [1, 2]) await go(app, die(kept), `${die(kept)}[data-kept]`);
    await click(app, ROLL, box("yahtzee"));
    expect(await app.text(`[data-plate="${index + 1}"] b`)).toBe("50");
    for (const [seat, own] of EDGES.entries())
      await expectAt(app, own, `[data-plate="${seat + 1}"]`);
  }
});

test("a move faces its maker for a moment, and no tap counts until the table has come round", async () => {
  const app = await open("pig --seats Ann,Bob --dice 1,5", ON_A_TABLET);
  await sitAt(app, "left", "right");
  await withClockHeld(app, async () => {
    await app.click(ROLL);
    await app.until('[data-moves="1"]');
    await app.rest(900);
    expect(await app.count('[data-facing="left"] [aria-busy="true"]')).toBe(1);
    await app.rest(200);
    expect(await app.count('[data-facing="right"] [aria-busy="true"]')).toBe(1);
  });
  await click(app, ROLL, HOLD);
  await showSide(app);
  expect(await layoutFaults(app)).toEqual([]);
  await app.aim(".log li");
  expect(await app.texts(".plate b")).toEqual(["0", "5"]);
});

test("the arena and the pad are played from the sides, and a plate turns the table out of turn", async () => {
  const map = mapFile("1d.2.. ...... ...... ...... ...... ......");
  const arena = await open(["arena", "--seats", "Ann,Bob", "--map", map], ON_A_TABLET);
  await sitAt(arena, "right", "left");
  await click(arena, cell("c1"), ATTACK);
  await expectAt(arena, "left", ATTACK);
  expect(await arena.text('[data-plate="2"] b')).toBe("70");

  const pad = await open("yahtzee --seats Ann,Bob,Cy --real-dice", ON_A_TABLET);
  await sitAt(pad, "left", "top", "right");
  await go(pad, '[data-plate="3"]', '[data-facing="right"]');
  await go(pad, blank("chance", 3), ".number-pad");
  await expectAt(pad, "right", "dialog");
  await enter(pad, score(22));
  await pad.hurryUntil('[data-facing="left"]');
  await enter(pad, blank("ones", 1), score(3));
  await pad.hurryUntil('[data-facing="top"]');
  expect(await pad.texts(".plate b")).toEqual(["3", "0", "22"]);
});

test("the edges stay with their people through a reload and a rematch, and others sit on one side", async () => {
  const app = await open("pig --seats Ann,Bob,easy --target 10 --dice 6,6", ON_A_TABLET);
  await sitAt(app, "left", "top");
  await click(app, ROLL);
  await reload(app);
  await expectAt(app, "left", ROLL);
  await click(app, ROLL);
  await app.until(".side-open");
  await go(app, REMATCH, '[data-facing="top"]');
  await go(app, button("home"), "html:not([data-facing]) .home");

  await app.run(() => location.assign("#yahtzee?seats=Bob,Ann"));
  await app.until('[data-facing="top"] .yahtzee');
  await tool(app, "edges", ".edge-rows");
  await go(app, button("one-side"), "html:not([data-facing]) #app > .table-screen");
  await app.run(() => location.assign("#pig?seats=Ann,Cy"));
  await app.until("html:not([data-facing]) .pig");
});

test("four sit down once, and play a whole night round the table", async () => {
  const app = await open([], ON_A_TABLET);
  const people = ["Mum", "Dad", "Leo", "Mia"];
  const expectFacingTheMover = async () => {
    await ready(app);
    const mover = await app.text(".plate.worn .name");
    expect(await app.text(".turn-tab")).toBe(`${mover}’s turn`);
    await expectAt(app, EDGES[people.indexOf(mover)], ".turn-tab");
  };
  await go(app, button("night"), ".rounds-form");
  for (const [index, name] of people.entries()) {
    if (index > 1) await go(app, button("plus"), `#name-${index + 1}`);
    await app.type(`#name-${index + 1}`, name);
  }
  await pick(app, ".rounds-form li:nth-child(1)", "Pig · To 50");
  await pick(app, ".rounds-form li:nth-child(3)", "Yahtzee · Three boxes");
  await go(app, '[name="real_dice"][value="true"]', '[value="true"]:checked');
  await go(app, ".setup-start", ".night");

  await go(app, button("play-night"), ".lanes");
  await sitAt(app, ...EDGES);
  for (const pips of [1, 1, 1, ...Array(9).fill(6)]) {
    await expectFacingTheMover();
    await click(app, `[data-enter="${pips}"]`);
  }
  await go(app, button("standings"), ".bracket");

  for (let knockOut = 0; knockOut < 3; knockOut++) {
    await go(app, button("play-night"), ".arena");
    await expectFacingTheMover();
    expect(await app.count(".plate")).toBe(2);
    await tool(app, "flag", ".concessions");
    await go(app, '[data-concede="resign 1"]', ".ending");
    await go(app, button("standings"), ".night");
  }

  await go(app, button("play-night"), ".yahtzee");
  for (const name of ["ones", "twos", "threes"]) {
    for (const seat of [1, 2, 3, 4]) {
      await expectFacingTheMover();
      await enter(app, blank(name, seat), score(name === "ones" ? seat : 0));
    }
  }
  await go(app, button("standings"), ".awards li");
});
