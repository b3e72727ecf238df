import type { HistoryEntry } from "../shared/generated";
import { has, t } from "../shared/words";

/** A game's title, followed by its rule set if it has several. */
export function titleOf({ game, variant }: Pick<HistoryEntry, "game" | "variant">): string {
  const title = t(`${game}-title`);
  if (variant === null) return title;
  const rules = `${game}-rules-${variant}`;
  return `${title} · ${has(rules) ? t(rules) : variant}`;
}
