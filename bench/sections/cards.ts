import { example, peakMegabytes } from "../programs";
import { ms, type Row, ratioAtMost, type Section, under } from "../report";

const MAXI_GAMES = 300;
/** What exact play scores on average in Maxi Yatzy, by a solver written apart from ours. */
const MAXI_BEST = 496.63;

export const cards: Section = {
  name: "cards",
  title: "Other cards beside the official one, medians on 1 thread",
  async measure() {
    const figures = example("cards", [], { RAYON_NUM_THREADS: "1" });
    const official = figures("official").median;
    const beside = (subject: string, time: number, limit: number): Row => ({
      subject,
      figure: ms(time),
      verdict: ratioAtMost(limit, time, official),
    });
    const slowest = Math.max(...[0, 1, 2, 3, 4, 5, 6].map((it) => figures(`faces-${it}`).median));
    const hint = "advise yahtzee --rules maxi-yatzy --dice 123355 --opponent-card ones=4 --why";
    const megabytes = peakMegabytes(hint);
    const mean = example("cards", [`${MAXI_GAMES}`])("maxi-mean").mean;
    return [
      { subject: "The official card", figure: ms(official) },
      beside("The slowest card of 13 boxes", slowest, 2),
      beside("Maxi Yatzy for two: the first hint", figures("maxi-first-hint").median, 10),
      beside("The longest wait after it", figures("maxi-longest-wait").median, 10),
      {
        subject: "Peak memory of a first hint with its reasons",
        figure: `${megabytes.toFixed(1)} MB`,
        verdict: under(200, megabytes, "MB"),
      },
      {
        subject: "The expert's mean alone",
        figure: mean.toFixed(1),
        verdict: {
          comparison: `${((100 * mean) / MAXI_BEST).toFixed(1)}% of best play`,
          target: "≥ 98%, aiming for 99%",
          met: mean >= 0.98 * MAXI_BEST,
        },
      },
    ];
  },
};
