import { Player } from "../player";
import { pageWakeUps } from "../processes";
import type { Row, Section } from "../report";
import { EMPTY, GAMES, type Playable } from "../subjects";

declare global {
  interface Window {
    callbacks: { timers: number; frames: number };
  }
}

/** Enough for a turn to pass in each game. */
const MOVES = 4;
const SETTLED_MS = 1000;
const IDLE_MS = 5000;

export const idle: Section = {
  name: "idle",
  title: `Activity in the ${IDLE_MS / 1000} s after a move has settled`,
  async measure() {
    const rows = [];
    for (const subject of [EMPTY, ...GAMES]) rows.push(await watch(subject));
    return rows;
  },
};

async function watch(subject: Playable): Promise<Row> {
  await using player = await Player.open(subject);
  const { app, screen } = player;
  await app.run(countCallbacks);
  for (let move = 0; move < MOVES; move++) await player.move();
  await screen.settle(SETTLED_MS);

  await app.run(() => {
    window.callbacks = { timers: 0, frames: 0 };
  });
  const wakeUpsBefore = pageWakeUps(app.processGroup);
  const redraws = await screen.changesWithin(IDLE_MS);
  const wakeUps = pageWakeUps(app.processGroup) - wakeUpsBefore;
  const inPage = await app.run(() => ({
    ...window.callbacks,
    animations: document.getAnimations().filter((it) => it.playState === "running").length,
  }));

  const counts = Object.entries({ ...inPage, redraws }).filter(([, count]) => count > 0);
  const activity = counts.map(([kind, count]) => `${kind}: ${count}`).join(", ") || "none";
  return {
    subject: subject.name,
    figure: `${wakeUps} wake-ups`,
    verdict: { comparison: activity, target: "none", met: counts.length === 0 },
  };
}

/** Runs in the page. An interval that began before it escapes, and shows only in the wake-ups. */
function countCallbacks(): void {
  window.callbacks = { timers: 0, frames: 0 };
  const kinds = {
    setTimeout: "timers",
    setInterval: "timers",
    requestAnimationFrame: "frames",
  } as const;
  for (const [name, kind] of Object.entries(kinds)) {
    const schedule = Reflect.get(window, name).bind(window);
    Reflect.set(window, name, (callback: (...args: unknown[]) => void, ...rest: unknown[]) => {
      const counted = (...args: unknown[]) => {
        window.callbacks[kind]++;
        callback(...args);
      };
      return schedule(counted, ...rest);
    });
  }
}
