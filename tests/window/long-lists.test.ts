/** Long lists are drawn a page at a time. */
import { expect, test } from "vitest";
import { longGame, manyPeople } from "../shared/long-data";
import { button, go, pick, playedFolder, setting } from "../shared/play";
import { Key } from "./app";
import { open } from "./open";

const NEXT = '[data-page="next"]';
const PREVIOUS = '[data-page="previous"]';
const WINS = ".figure-sheet:first-of-type";

const range = (app, list) => app.text(`${list} .list-pages option:checked`);
const focus = (app, css) => app.run((selector) => document.querySelector(selector).focus(), css);

async function openReview(dataDir) {
  const app = await open([], { dataDir });
  await go(app, button("clock"), ".filters");
  await go(app, button("review"), ".review");
  return app;
}

test("the statistics of many people are paged, by click and by key, in both languages", async () => {
  const app = await open([], { dataDir: manyPeople(60) });
  await go(app, button("chart"), ".figures");
  const names = () => app.texts(`${WINS} tbody th`);
  const seen = await names();
  expect([seen.length, await range(app, WINS)]).toEqual([25, "1–25 of 60"]);
  expect(await app.count(".figure-sheet:nth-of-type(2) tbody tr")).toBe(25);
  expect(await app.attribute(`${WINS} ${PREVIOUS}`, "aria-disabled")).toBe("true");

  await app.click(`${WINS} ${NEXT}`);
  seen.push(...(await names()));
  expect((await app.texts("#announcer p")).at(-1)).toBe("26–50 of 60");
  await focus(app, `${WINS} ${NEXT}`);
  await app.keys(Key.ENTER, Key.ENTER);
  seen.push(...(await names()));
  expect(await range(app, WINS)).toBe("51–60 of 60");
  expect(await app.attribute(`${NEXT}:focus`, "aria-disabled")).toBe("true");
  expect([seen.length, new Set(seen).size]).toEqual([60, 60]);

  await pick(app, `${WINS} .list-pages`, 0);
  expect(await names()).toEqual(seen.slice(0, 25));

  await go(app, button("back"), ".home");
  await setting(app, "language", "ru");
  await go(app, button("chart"), ".figures");
  expect(await range(app, WINS)).toBe("1–25 из 60");
});

test("the page of a long review follows the current decision, and can be turned away", async () => {
  const app = await openReview(longGame(600));
  await app.until(async () => (await app.count(".decision")) === 250);
  expect(await range(app, ".decisions")).toBe("1–250 of 601");

  await app.keys(Key.ARROW_LEFT);
  await app.until('.current[data-number="1202"]');
  expect([await app.count(".decision"), await range(app, ".decisions")]).toEqual([
    101,
    "501–601 of 601",
  ]);

  await go(app, `.decisions ${PREVIOUS}`, '[data-number="502"]');
  await app.click('[data-toggle="answers"]');
  expect(await app.count(".decisions .current")).toBe(0);

  const cursor = () => app.run(() => document.querySelector(".chart-cursor").offsetLeft);
  await app.until(async () => (await cursor()) > 300, "the chart's cursor to be at its end");
  await app.keys(Key.HOME, Key.ARROW_RIGHT);
  await app.until('.current[data-number="2"]');
  expect(await cursor()).toBeLessThan(100);
  expect(await range(app, ".decisions")).toBe("1–250 of 601");
});

test("a list that is in view scrolls along with the board, from page to page too", async () => {
  const app = await openReview(longGame(600));
  await app.until(async () => (await app.count(".decision")) === 250);
  const inView = (number) => {
    const row = document.querySelector(`.current[data-number="${number}"]`);
    const box = row?.getBoundingClientRect();
    return !!box && row.contains(document.elementFromPoint(box.x + 20, box.y + box.height / 2));
  };
  await app.run(() => document.querySelector('[data-number="100"]').scrollIntoView());
  await app.keys(Key.ARROW_LEFT);
  await app.until(() => app.run(inView, 1202), "the last decision to be in view");
  await app.keys(Key.HOME, Key.ARROW_RIGHT);
  await app.until(() => app.run(inView, 2), "the first decision to be in view");
});

test("the table behind a long chart is paged", async () => {
  const app = await openReview(longGame(600));
  await app.click(".chart-table summary");
  await app.until(".chart-table table");
  expect(await app.count(".chart-table tbody tr")).toBe(250);
  await pick(app, ".chart-table .list-pages", 4);
  const moves = await app.texts(".chart-table tbody th");
  expect([moves.length, moves[0], moves.at(-1)]).toEqual([203, "1000", "1202"]);
});

test("a usual game and a few people need no pager", async () => {
  const app = await openReview(playedFolder());
  await app.click(".chart-table summary");
  await app.until(".chart-table table");
  expect(await app.count(".list-pages")).toBe(0);
  await go(app, button("back"), ".filters");
  await go(app, button("back"), ".home");
  await go(app, button("chart"), ".figures");
  expect(await app.count(".list-pages")).toBe(0);
});
