import { expect, test } from "vitest";
import { edgesOf, lastEdgesOf, withEdges } from "./seating";

const group = (names: string, night: string | null = null) => ({ names: names.split(","), night });
const FOUR = withEdges([], group("Ann,Bob,Cy,Di"), ["bottom", "left", "top", "right"]);

test("the same people have their edges again, in any order of play", () => {
  expect(edgesOf(FOUR, group("di,Ann,Bob,Cy"))).toEqual(["right", "bottom", "left", "top"]);
});

test("another group sits on one side, unless it is part of a night at that table", () => {
  expect(edgesOf(FOUR, group("Cy,Di"))).toEqual(["bottom", "bottom"]);
  expect(edgesOf(FOUR, group("Cy,Di,Ed,Flo"))).toEqual(Array(4).fill("bottom"));
  expect(edgesOf(FOUR, group("Cy,Di", "n1"))).toEqual(["top", "right"]);
  expect(lastEdgesOf(FOUR, group("Cy,Di"))).toEqual(["top", "right"]);
});

test("a night's table grows game by game, and whoever does not play stays seated", () => {
  const first = withEdges([], group("Ann,Bob", "n1"), ["left", "top"]);
  const second = withEdges(first, group("Cy,Ann", "n1"), ["right", "bottom"]);
  expect(second).toHaveLength(1);
  expect(edgesOf(second, group("Ann,Bob,Cy"))).toEqual(["bottom", "top", "right"]);
});

test("a pair's own edges leave those of the four alone, and only the latest groups are kept", () => {
  let all = withEdges(FOUR, group("Ann,Bob"), ["bottom", "top"]);
  expect(edgesOf(all, group("Ann,Bob,Cy,Di"))[1]).toBe("left");
  for (let guest = 0; guest < 20; guest++)
    all = withEdges(all, group(`Ann,${guest}`), ["top", "top"]);
  expect(all).toHaveLength(12);
});
