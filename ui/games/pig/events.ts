import { ofSeat, type State } from "../../kit/game";
import { nameOf, t } from "../../kit/words";
import type { PigEvent, Player } from "../../platform/generated";

export function describe(event: PigEvent, players: Player[]): string {
  return t(`pig-event-${event.kind}`, { ...event, name: nameOf(ofSeat(players, event.seat)) });
}

export function position({ view, players, turn, scores: banked }: State<"pig">): string[] {
  const scores = players.map((player, index) =>
    t("position-score", { name: nameOf(player), score: banked[index] ?? 0 }),
  );
  if (turn === null) return scores;
  const { turn_total: points, target, die } = view;
  return [
    t("pig-position", { points }),
    ...(points > 0 && die !== null ? [`${t("pig-die", { face: die })}.`] : []),
    ...scores,
    t("pig-opening", { target }),
  ];
}
