/**
 * A clock for the page that a test can move ahead or stop. Hotseat pauses between turns, before the
 * computer's moves and after each press. With this clock those pauses take no time, and all the
 * same code runs. A page without it is waited for in real time.
 */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type FakeTimers from "@sinonjs/fake-timers";

export interface TestClock {
  /** Moves the time ahead, and takes every animation to its end. */
  skip(milliseconds: number): void;
  /** Brings the end of a pause nearer, unless the clock is held. */
  hurry(): void;
  /** While it is held, only `skip` moves the time, however slow the machine is. */
  setHeld(held: boolean): void;
}

declare global {
  interface Window {
    testClock?: TestClock;
  }
}

/** Runs in the page. Timers that were set before it go on in real time. */
function install(library: typeof FakeTimers): TestClock {
  const HURRY_MS = 350;
  const age = performance.now();
  const timers = library.install({
    toFake: ["setTimeout", "clearTimeout", "performance"],
    shouldAdvanceTime: true,
    shouldClearNativeTimers: true,
  });
  timers.tick(Math.ceil(age));
  let isHeld = false;
  return {
    skip(milliseconds) {
      for (const animation of document.getAnimations()) {
        if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish();
      }
      timers.tick(milliseconds);
    },
    hurry() {
      this.skip(isHeld ? 0 : HURRY_MS);
    },
    setHeld(held) {
      isHeld = held;
      timers.setTickMode({ mode: held ? "manual" : "interval" });
    },
  };
}

const LIBRARY = readFileSync(
  createRequire(import.meta.url).resolve("@sinonjs/fake-timers"),
  "utf8",
);

/** A script for the page. The library is CommonJS, and imports only the global object. */
export const INSTALL_CLOCK = `
  const [exports, require] = [{}, () => ({ global: window })];
  ${LIBRARY}
  window.testClock ??= (${install})(exports);`;
