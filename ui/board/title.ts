import type { Entry } from "../shared/commands";
import { t } from "../shared/words";

/** A game's title, followed by its rule set if it has several. */
export function titleOf({ game, variant }: Pick<Entry, "game" | "variant">): string {
  const title = t(`${game}-title`);
  return variant === null ? title : `${title} · ${t(`${game}-rules-${variant}`)}`;
}
