/** Formats the coach's moves and numbers, in each game's own units. */
import { GAMES } from "../games";
import type { GameId, PlanOf } from "../kit/game";
import { numberOf, percentOf, t } from "../kit/words";
import type { Appraisal, Measure } from "../platform/generated";

export function planOf<G extends GameId>({ plan }: Appraisal): PlanOf<G> {
  return plan as PlanOf<G>;
}

export function moveName<G extends GameId>(game: G, appraisal: Appraisal): string {
  return GAMES[game].namePlan(planOf<G>(appraisal));
}

export function valueIn(measure: Measure, value: number): string {
  if (measure === "chance") return percentOf(value);
  if (measure === "points") return numberOf(value, 1);
  return t(value === 0 ? "coach-draw" : value > 0 ? "coach-win" : "coach-loss");
}

/** Formats a difference without its sign. A small one gets more decimals, so as not to read 0. */
export function amountIn(measure: Measure, amount: number): string {
  const size = Math.abs(amount);
  if (measure === "outcome") return numberOf(size);
  const shown = measure === "chance" ? 100 * size : size;
  const decimals = shown < 0.0005 || shown >= 0.1 ? 1 : shown < 0.01 ? 3 : 2;
  return measure === "chance" ? percentOf(size, decimals) : numberOf(size, decimals);
}

/** The difference of two values as they are shown, unless rounding has taken it all. */
export function gapIn(measure: Measure, value: number, cost: number): string {
  const step = measure === "chance" ? 0.001 : 0.1;
  const shown = (Math.round((value + cost) / step) - Math.round(value / step)) * step;
  return amountIn(measure, cost < step || measure === "outcome" ? cost : shown);
}

export function changeIn(measure: Measure, change: number): string {
  const size = amountIn(measure, change);
  return /[1-9]/.test(size) ? `${change < 0 ? "−" : "+"}${size}` : size;
}

/** A move's value in words: "62.0% to win", "wins in 4 moves" or "265.1 expected". */
export function expectation(measure: Measure, { value, moves }: Appraisal): string {
  if (measure === "chance") return t("coach-to-win", { chance: valueIn(measure, value) });
  if (measure === "points") return t("coach-expected", { points: valueIn(measure, value) });
  if (moves === null) return t("coach-holds");
  return t(value > 0 ? "coach-wins-in" : "coach-loses-in", { moves });
}
