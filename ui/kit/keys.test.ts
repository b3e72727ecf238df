import { expect, test } from "vitest";
import { keyName } from "./keys";

test.each([
  ["R", "KeyR", "r"],
  ["к", "KeyR", "r"],
  ["я", "KeyZ", "z"],
  ["a", "KeyQ", "a"],
  ["&", "Digit1", "1"],
  ["3", "Numpad3", "3"],
  ["?", "Digit7", "?"],
  ["ArrowUp", "Numpad8", "ArrowUp"],
])("%s on %s is %s", (key, code, name) => {
  expect(keyName({ key, code })).toBe(name);
});
