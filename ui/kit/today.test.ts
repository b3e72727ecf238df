import { expect, onTestFinished, test, vi } from "vitest";
import { onNewDay } from "./today";

test("a new day is noticed once, whether it comes in view or while the device sleeps", () => {
  const [page, listener] = [new EventTarget(), vi.fn()];
  vi.stubGlobal("document", page);
  for (const name of ["addEventListener", "removeEventListener"]) vi.stubGlobal(name, () => {});
  vi.useFakeTimers({ now: new Date(2026, 2, 14, 23, 58) });
  onTestFinished(() => vi.useRealTimers().unstubAllGlobals());
  const stop = onNewDay(listener);
  vi.advanceTimersByTime(60_000);
  expect(listener).toHaveBeenCalledTimes(0);
  vi.advanceTimersByTime(5 * 60_000);
  expect(listener).toHaveBeenCalledTimes(1);
  vi.setSystemTime(new Date(2026, 2, 16, 8));
  page.dispatchEvent(new Event("visibilitychange"));
  stop();
  vi.advanceTimersByTime(24 * 60 * 60_000);
  expect(listener).toHaveBeenCalledTimes(2);
});
