/** A night in words, for its screen and for the rows that list it. */
import { ofSeat } from "../kit/game";
import { dressed } from "../kit/seated";
import { listOf, nameOf, numberOf, t } from "../kit/words";
import type { NightView, Player } from "../platform/generated";

/** A night with its players dressed. */
export function nightOf(view: NightView): NightView {
  return { ...view, players: dressed(view) };
}

export function playerOf(players: Player[], index: number): Player {
  return ofSeat(players, index + 1);
}

/** As in "2½". */
export function pointsOf(points: number): string {
  const whole = Math.floor(points);
  return whole === points ? numberOf(points) : `${whole || ""}½`;
}

/** Who has won, or which game comes next. `players` may be stand-ins: see `withNames`. */
export function nightHeadline({ progress, setups }: NightView, players: Player[]): string {
  const next = progress.next && setups[progress.next.round];
  if (next)
    return t(progress.next?.game ? "night-in-play" : "night-next", {
      game: t(`${next.game}-title`),
    });
  const leaders = progress.standings.filter(({ place, points }) => place === 1 && points > 0);
  const names = listOf(leaders.map(({ player }) => nameOf(playerOf(players, player))));
  return t("night-winners", { count: leaders.length, names });
}

/** Who starts the next game, or who meets in it. */
export function aboutNext({ progress }: NightView, players: Player[]): string {
  if (!progress.next) return "";
  const { round, seats, game, after_draw } = progress.next;
  const [first = "", second = ""] = seats.map((index) => nameOf(playerOf(players, index)));
  if (after_draw) return t("night-after-draw", { first, second });
  if (progress.rounds[round]?.bracket.length) return t("night-pair", { first, second });
  return game ? t("night-under-way") : t("night-starts", { name: first });
}
