/** A rating in a player's words. */
import { t } from "../kit/words";
import { LEVEL_RATINGS, type Rating } from "../platform/generated";

/** With a wider margin than half the step between two levels, the level is only a guess. */
const SURE_MARGIN = 200;

export function ratingInWords({ rating, margin, plays_like: level }: Rating): string {
  const isBelowAll = rating < (LEVEL_RATINGS[0] ?? 0) - SURE_MARGIN;
  const id = isBelowAll ? "rating-below" : margin > SURE_MARGIN ? "rating-guess" : "rating-like";
  return t(id, { level: t(`level-${level}`), robot: t(`robot-${level}`) });
}
