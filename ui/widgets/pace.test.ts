import { expect, test, vi } from "vitest";
import { Pace } from "./pace";

function paced() {
  const clock = { now: 0 };
  return { clock, pace: new Pace(() => clock.now) };
}

const clickAt = (clientX, detail = 1) => ({
  clientX,
  clientY: 0,
  detail,
  preventDefault: vi.fn(),
  stopPropagation: vi.fn(),
});

test("the same control counts again after 250 ms, and another one at once", () => {
  const { clock, pace } = paced();
  expect(pace.admit("roll")).toBe(true);
  clock.now = 249;
  expect(pace.admit("roll")).toBe(false);
  clock.now = 250;
  expect(pace.admit("roll")).toBe(true);
  expect(pace.admit("hold")).toBe(true);
});

test("a double click does not reach what the first click brought under the pointer", () => {
  const { clock, pace } = paced();
  const swallowed = (click) => {
    pace.click(click);
    return click.stopPropagation.mock.calls.length > 0;
  };
  expect(swallowed(clickAt(100))).toBe(false);
  expect(swallowed(clickAt(100)), "the first click changed nothing").toBe(false);
  pace.guardLastClick();
  clock.now = 150;
  expect(swallowed(clickAt(102))).toBe(true);
  expect(swallowed(clickAt(100, 0)), "a key is no click").toBe(false);
  expect(swallowed(clickAt(300))).toBe(false);
  clock.now = 250;
  expect(swallowed(clickAt(100))).toBe(false);
});

test("a click that closes a dialog is guarded further, and longer if it is a double click", () => {
  const { clock, pace } = paced();
  pace.click(clickAt(100));
  pace.guardDialog();
  const swallowedAt = (now, click) => {
    clock.now = now;
    pace.click(click);
    return click.stopPropagation.mock.calls.length > 0;
  };
  expect(swallowedAt(200, clickAt(120))).toBe(true);
  expect(swallowedAt(450, clickAt(100, 2))).toBe(true);
  expect(swallowedAt(450, clickAt(100))).toBe(false);
});
