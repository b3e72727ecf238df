/** Holds the page's timers, so that a test decides when they fire, however slow the machine is. */
import type { App } from "./app";

declare global {
  interface Window {
    /** Set by `holdTimers`. */
    heldTimers: {
      /** Fires the timers that are due within this many milliseconds, in their order. */
      advance(milliseconds: number): void;
      /** Lets the timers that are left run out in real time. */
      release(): void;
    };
  }
}

/** Timers that were set before this call run on as usual. */
export function holdTimers(app: App): Promise<void> {
  return app.run(() => {
    const [start, stop] = [window.setTimeout.bind(window), window.clearTimeout.bind(window)];
    const held = new Map<number, { due: number; fire: () => void }>();
    let now = 0;
    const fire = (id: number) => {
      const timer = held.get(id);
      held.delete(id);
      timer?.fire();
    };
    Object.assign(window, {
      setTimeout(callback: () => void, delay = 0) {
        // Take the id from a real timer, so that it cannot collide with another timer's.
        const id = start(() => {});
        held.set(id, { due: now + delay, fire: callback });
        return id;
      },
      clearTimeout(id: number) {
        held.delete(id);
        stop(id);
      },
    });
    window.heldTimers = {
      advance(milliseconds) {
        const end = now + milliseconds;
        for (;;) {
          const [first] = [...held].sort(([, a], [, b]) => a.due - b.due);
          if (!first || first[1].due > end) break;
          now = first[1].due;
          fire(first[0]);
        }
        now = end;
      },
      release() {
        // `clearTimeout` stays as it is, since the page may yet cancel a timer by its held id.
        Object.assign(window, { setTimeout: start });
        for (const [id, { due }] of held) start(() => fire(id), due - now);
      },
    };
  });
}
