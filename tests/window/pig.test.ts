import { expect, test } from "vitest";
import { moves, type } from "../shared/play";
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
