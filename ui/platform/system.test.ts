import { expect, test } from "vitest";
import { keyLabel, setSystem } from "./system";

test.each([
  ["Ctrl+Z", "⌘Z"],
  ["Ctrl", "⌘"],
  ["Ctrl+Y", "⇧⌘Z"],
  ["F11", "⌃⌘F"],
  ["R", "R"],
])("%s is written %s on a Mac, and nowhere else", (keys, onAMac) => {
  setSystem("macos");
  expect(keyLabel(keys)).toBe(onAMac);
  setSystem("windows");
  expect(keyLabel(keys)).toBe(keys);
});
