/** The same games on a phone that is passed round, and on a television. */
import { expect, test } from "vitest";
import {
  box,
  button,
  cell,
  click,
  go,
  hint,
  mapFile,
  ROLL,
  row,
  setting,
  sitAt,
  spills,
} from "../shared/play";
import { layoutFaults } from "../shared/seen/layout";
import { ON_A_PHONE, open, reload } from "./open";

const shown = (app, css) =>
  app.run(
    (all) =>
      [...document.querySelectorAll(all)]
        .filter((it) => it.checkVisibility())
        .map((it) => it.textContent.trim()),
    css,
  );

/** Draws a finger across the card, from its middle. */
async function swipe(app, right, down) {
  const from = await app.aim(".score-card");
  const touch = (type, part) =>
    app.devTools("Input.dispatchTouchEvent", {
      type,
      touchPoints:
        part === undefined ? [] : [{ x: from.x + part * right, y: from.y + part * down }],
    });
  for (const [type, part] of [
    ["touchStart", 0],
    ["touchMove", 0.5],
    ["touchMove", 1],
    ["touchEnd"],
  ])
    await touch(type, part);
}

const inFront = (seat) => `[data-card="${seat}"][aria-pressed="true"]`;

test("a phone shows both scores of two beside each box", async () => {
  const app = await open(`yahtzee --seats Ann,Bob --dice 1234566666`, ON_A_PHONE);
  await click(app, ROLL, box("chance"), ROLL, box("chance"));
  expect(await shown(app, row("chance"))).toEqual(["15", "30"]);
});

test("of more cards each is a swipe away, as the mover sees left and right, and the end shows them all", async () => {
  const app = await open(
    `yahtzee --seats Ann,Bob,Cy --rules three --dice ${"111231122312333".repeat(3)}`,
    ON_A_PHONE,
  );
  await click(app, ROLL);
  await swipe(app, -90, 10);
  await app.until(inFront(2));
  await sitAt(app, "top", "bottom", "bottom");
  await swipe(app, 90, 0);
  await app.until(inFront(3));
  await swipe(app, 90, 0);
  await app.until(inFront(1));
  await click(app, box("ones"), ROLL, box("ones"), ROLL, box("ones"));
  expect(await shown(app, row("ones"))).toHaveLength(1);

  for (const name of ["twos", "threes"])
    await click(
      app,
      ...Array(3)
        .fill([ROLL, box(name)])
        .flat(),
    );
  expect(await shown(app, row("ones"))).toEqual(["3", "2", "1"]);
});

test("a phone vibrates at a person's roll, unless that is turned off", async () => {
  const app = await open("pig --seats Ann,easy --dice 1,1,5,5", ON_A_PHONE);
  await app.run("window.felt = 0; navigator.vibrate = () => window.felt++");
  await click(app, ROLL);
  await app.hurryUntil('[data-moves="2"]');
  expect(await app.run("return felt")).toBe(1);
  await setting(app, "vibration", "off");
  await click(app, ROLL);
  expect(await app.run("return felt")).toBe(1);
});

test("full screen has a button, and comes back at the first tap of the next visit", async () => {
  const app = await open();
  await go(app, button("fullScreen"), button("smallScreen"));
  await go(app, button("clock"), ".filters");
  await reload(app);
  await go(app, button("back"), button("smallScreen"));
  await go(app, button("smallScreen"), button("fullScreen"));
  await go(app, button("clock"), ".filters");
  await reload(app);
  await go(app, button("back"), ".home");
  expect(await app.run(() => document.fullscreenElement)).toBe(null);
});

/** Runs in the page. The text that is in view and smaller than this. */
function smallPrint(pixels) {
  const texts = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
  const small = [];
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const holder = node.parentElement;
    const isSeen =
      node.data.trim() &&
      holder.checkVisibility() &&
      !holder.closest(".visually-hidden, .btn-quiet, svg");
    if (isSeen && Number.parseFloat(getComputedStyle(holder).fontSize) < pixels)
      small.push(node.data.trim());
  }
  return small;
}

test.each([
  ["pig --seats Ann,Bob --dice 5", ROLL],
  ["pig --seats Ann,Bob,Cy,Di,Ed,Flo --dice 5", ROLL],
  ["arena --rules tournament --seed 3", ".reachable"],
  ["arena --map MAP", cell("c1")],
  ["yahtzee --seats Ann,Bob", ROLL],
  ["yahtzee --seats Ann,Bob,Cy,Di,Ed,Flo", ROLL],
])(
  "on a television, %s has no text under 24 pixels, and nothing to scroll",
  async (flags, move) => {
    const map = mapFile("1d.2.. ...... ...... ...... ...... ......");
    const app = await open(flags.replace("MAP", map), { size: [1920, 1080] });
    await click(app, move);
    for (const look of [() => {}, hint]) {
      await look(app);
      await app.still();
      const faults = [await app.run(smallPrint, 24), await spills(app), await layoutFaults(app)];
      expect(faults.flat()).toEqual([]);
    }
  },
);
