import { GAMES } from "../games";
import type { GameId, OptionsOf } from "../kit/game";
import { has, isolated, t } from "../kit/words";
import type { HistoryEntry, Listing } from "../platform/generated";

/** A game's title and its rules. In some languages, Yahtzee goes by the name of one of its cards. */
export function titleWith(game: GameId, rules: string): string {
  const title = t(`${game}-title`);
  return rules === title ? title : `${title} · ${rules}`;
}

/** A game's title, followed by its rule set if it has several. */
export function titleOf({ game, variant }: Pick<HistoryEntry, "game" | "variant">): string {
  if (variant === null) return t(`${game}-title`);
  const rules = `${game}-rules-${variant}`;
  return titleWith(game, has(rules) ? t(rules) : isolated(variant));
}

/** Words for the options of a set-up, which may leave out those that have their defaults. */
export function formatOf<G extends GameId>(game: G, options: unknown, listings: Listing[]): string {
  const defaults = listings.find((listing) => listing.game === game)?.options;
  return GAMES[game].format({ ...(defaults as OptionsOf<G>), ...(options as OptionsOf<G>) });
}
