import { expect, test } from "vitest";
import { trimmed, wordsInSource } from "./trim";

test.each([
  [".btn{a:b}.toast{c:d}", ".btn{a:b}"],
  [".toast,.btn,h1{a:b}", ".btn,h1{a:b}"],
  [".toast .btn,.btn.toast{a:b}", ""],
  ["@media print{.toast{a:b}}", ""],
  [".btn:not(.toast){a:b}", ".btn:not(.toast){a:b}"],
  ['a[href$=".pdf"]{a:b}', 'a[href$=".pdf"]{a:b}'],
  [":root,[data-bs-theme=light]{--a:b}", ":root,[data-bs-theme=light]{--a:b}"],
])("with only the class btn, %s becomes '%s'", (css, left) => {
  expect(trimmed(css, new Set(["btn"]))).toBe(left);
});

test("the classes of the screens are found, and not those of the tests", () => {
  const words = wordsInSource();
  const found = ["btn-primary", "visually-hidden", "carousel-item"].map((it) => words.has(it));
  expect(found).toEqual([true, true, false]);
});
