/** The review's chart of each player's standing after every move, and its data as a table. */

import { shortened } from "../kit/name";
import { localName, numberOf, percentOf, t } from "../kit/words";
import type { Player, Review, Seat } from "../platform/generated";
import type { Lines } from "../widgets/chart-data";
import { chartTable } from "../widgets/figures";
import { valueIn } from "./figures";
import { outlookTitle } from "./meter";

function plotted({ chances, values, measure }: Review): Pick<Review, "values" | "measure"> {
  return chances ? { values: chances, measure: "chance" } : { values, measure };
}

/** Dots mark the mistakes of `seat`. Without one they mark everyone's, if there are at most two. */
export function courseLines(review: Review, players: Player[], seat: Seat | null): Lines {
  const { values, measure } = plotted(review);
  const axis = {
    chance: { min: 0, max: 1, step: 0.5, format: (value: number) => percentOf(value, 0) },
    outcome: { min: -1, max: 1, step: 1, format: (value: number) => valueIn("outcome", value) },
    points: { format: (value: number) => numberOf(value) },
  }[measure];
  const dotted = review.moves.filter((move) =>
    seat === null ? players.length <= 2 : move.seat === seat,
  );
  const errors = dotted.filter(({ grade }) => grade === "mistake" || grade === "blunder");
  const series = players.map((player, index) => ({
    label: localName(player),
    colour: player.badge - 1,
    values: values.map((row) => row[index] ?? 0),
    dots: errors.filter((move) => move.seat === index + 1).map(({ number }) => number - 1),
  }));
  const labels = values.map((_, moves) => numberOf(moves));
  return { labels, series, axis };
}

export function courseTable(review: Review, players: Player[]): unknown {
  const { values, measure } = plotted(review);
  const heads = [t("replay-slider"), ...players.map((player) => shortened(localName(player)))];
  return chartTable({
    label: outlookTitle(review),
    heads,
    items: [...values.entries()],
    row: ([moves, row]) => [moves, ...row.map((value) => valueIn(measure, value))],
  });
}
