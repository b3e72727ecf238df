import { Player } from "../player";
import type { Row, Section } from "../report";
import { Samples } from "../samples";
import { GAMES } from "../subjects";

declare global {
  interface Window {
    /** The script, style and layout time of each frame in which something moved. */
    frameCosts: number[];
  }
}

const MOVES = 24;
/** The most milliseconds at each percentile. */
const BUDGETS = [
  { name: "99th percentile", percent: 99, most: 8 },
  { name: "slowest", percent: 100, most: 16 },
];

export const frames: Section = {
  name: "frames",
  title: `Script and layout in the animation frames of ${MOVES} moves`,
  async measure() {
    const rows: Row[] = [];
    for (const game of GAMES) {
      await using player = await Player.open(game);
      await player.app.run(timeFrames);
      for (let move = 0; move < MOVES; move++) await player.move();
      const costs = await player.app.run(() => window.frameCosts);
      if (costs.length === 0) throw new Error(`nothing moved in ${game.name}`);
      const samples = new Samples();
      for (const cost of costs) samples.add(cost);
      for (const { name, percent, most } of BUDGETS) {
        const cost = Math.round(samples.percentile(percent));
        rows.push({
          subject: `${game.name}, ${name} of ${costs.length}`,
          figure: `${cost} ms`,
          verdict: { comparison: "", target: `≤ ${most} ms`, met: cost <= most },
        });
      }
    }
    return rows;
  },
};

/**
 * Runs in the page. Adds up the app's own frame callbacks, and then asks for a size, which makes
 * the browser do that frame's style and layout at once, where they can be timed.
 */
function timeFrames(): void {
  const nextFrame = requestAnimationFrame.bind(window);
  let script = 0;
  window.frameCosts = [];
  window.requestAnimationFrame = (callback) =>
    nextFrame((time) => {
      const start = performance.now();
      callback(time);
      script += performance.now() - start;
    });
  const sample = () => {
    const start = performance.now();
    document.body.getBoundingClientRect();
    const cost = script + performance.now() - start;
    if (script > 0 || document.getAnimations().length > 0) window.frameCosts.push(cost);
    script = 0;
    nextFrame(sample);
  };
  nextFrame(sample);
}
