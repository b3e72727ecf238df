import { Player } from "../player";
import type { Section, Verdict } from "../report";
import { interleave } from "../samples";
import { EMPTY, GAMES } from "../subjects";

const PLAN = { warmUps: 0, rounds: 60 };
const TWO_FRAMES_MS = 33;

export const click: Section = {
  name: "click",
  title: `Click to painted result, 95th percentile of ${PLAN.rounds}`,
  async measure() {
    await using empty = await Player.open(EMPTY);
    const games: Player[] = [];
    try {
      for (const game of GAMES) games.push(await Player.open(game));
      const all = await interleave(empty, games, PLAN, (player) => player.move());
      const baseline = all[0].samples.percentile(95);
      return all.map(({ subject: player, samples }) => {
        const slow = samples.percentile(95);
        return {
          subject: player.subject.name,
          figure: `${slow.toFixed(0)} ms (median ${samples.median.toFixed(0)})`,
          verdict: player === empty ? undefined : withinTwoFrames(slow - baseline),
        };
      });
    } finally {
      for (const game of games) await game[Symbol.asyncDispose]();
    }
  },
};

function withinTwoFrames(lag: number): Verdict {
  return {
    comparison: `${lag < 0 ? "−" : "+"} ${Math.abs(lag).toFixed(0)} ms`,
    target: `≤ + ${TWO_FRAMES_MS} ms`,
    met: lag <= TWO_FRAMES_MS,
  };
}
