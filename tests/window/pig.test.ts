import { expect, test } from "vitest";
import { click, moves, ROLL, type } from "../shared/play";
import { wholePig } from "../shared/whole-games";
import { open } from "./open";

test("a whole game by clicks, and its rematch", () => wholePig(open));

test("R rolls, H holds and N asks for a rematch", async () => {
  const app = await open("pig --target 10 --dice 3,6,4");
  await type(app, "r", "h", "r", "r");
  expect(await app.texts(".pig-score")).toEqual(["3", "10"]);
  await type(app, "n");
  expect(await moves(app)).toBe(0);
});

test("an animation that has ended is taken off its timeline, so that it can be freed", async () => {
  const app = await open("pig --dice 4");
  await app.until(ROLL);
  await app.run(() => {
    const { animate } = Element.prototype;
    window.started = [];
    Element.prototype.animate = function (...args) {
      window.started.push(animate.apply(this, args));
      return window.started.at(-1);
    };
  });
  await click(app, ROLL);
  await app.until(() => app.run(() => window.started.length > 0), "the die to tumble");
  await app.still();
  expect(await app.run(() => window.started.filter(({ timeline }) => timeline).length)).toBe(0);
});
