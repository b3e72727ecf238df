import { execFileSync } from "node:child_process";
import { cli, example } from "../programs";
import { type Row, type Section, under } from "../report";

const GAMES_A_SEAT = 200_000;

export const strength: Section = {
  name: "strength",
  title: "Yahtzee for the win",
  async measure() {
    const figures = example("coach", ["--calibration"]);
    const calibration = (subject: string, name: string): Row => {
      const worst = figures(`miscalibration-${name}`).percentile(100);
      return {
        subject: `The estimate's worst tenth, ${subject}`,
        figure: `${worst.toFixed(2)} points off`,
        verdict: under(2, worst, "points"),
      };
    };
    return [
      againstMaxScore("official"),
      againstMaxScore("yatzy"),
      calibration("official", "official-2"),
      calibration("yatzy", "yatzy-2"),
      calibration("four experts", "official-4"),
    ];
  },
};

/** The two seatings have different seeds, so that the games are independent. */
function againstMaxScore(rules: string): Row {
  let [wins, draws] = [0, 0];
  for (const [seat, seats] of ["expert,max-score", "max-score,expert"].entries()) {
    const flags = `--rules ${rules} --seats ${seats} --games ${GAMES_A_SEAT} --seed ${100 + seat}`;
    const [program, ...args] = cli(`simulate yahtzee ${flags} --json`);
    const totals: { wins: number[]; draws: number } = JSON.parse(
      execFileSync(program, args).toString(),
    );
    wins += totals.wins[seat] ?? 0;
    draws += totals.draws;
  }
  const games = 2 * GAMES_A_SEAT;
  const share = (wins + draws / 2) / games;
  const margin = 1.96 * Math.sqrt(((wins + draws / 4) / games - share ** 2) / games);
  const [low, middle, high] = [share - margin, share, share + margin].map((part) =>
    (100 * part).toFixed(2),
  );
  return {
    subject: `Expert against max-score, ${rules}`,
    figure: `${middle}%`,
    verdict: { comparison: `95%: ${low} to ${high}`, target: "≥ 51.3%", met: share >= 0.513 },
  };
}
