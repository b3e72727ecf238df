import { expect, test } from "vitest";
import { shortened, withNames } from "./name";

test.each([
  ["Александрина", "Александрина"],
  ["Александрина Б", "Александрина…"],
  ["Mary Thomas Jones", "Mary Thomas…"],
  ["e\u0301".repeat(12), "e\u0301".repeat(12)],
  ["👩‍👩‍👧".repeat(13), `${"👩‍👩‍👧".repeat(12)}…`],
])("on a chart, %s is %s", (name, shown) => {
  expect(shortened(name)).toBe(shown);
});

test("in a sentence, only a long name is set apart to be shortened", () => {
  const players = [{ name: "Ann" }, { name: "Grandma Margaret" }];
  const [before, tag, after] = withNames(players, ([a, b]) => `${a.name} beats ${b.name} by 12.`);
  expect([before, tag.values.at(-1), after]).toEqual(["Ann beats ", "Grandma Margaret", " by 12."]);
});
