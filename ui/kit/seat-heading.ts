/** What a board says of a seat: whose it is, who holds it, and its handicap. */
import { html, type TemplateResult } from "lit-html";
import type { Player } from "../platform/generated";
import { badge } from "./badge";
import { nameTag } from "./name";
import { portrait } from "./portrait";
import { ownLevel } from "./seated";
import { t } from "./words";

/** Says that the computer holds the seat, if it does. */
export function holderOf(player: Player): string | undefined {
  if (!player.level) return undefined;
  const level = t(`level-${player.level}`);
  return t(ownLevel(player) ? "seat-computer" : "seat-stand-in", { level });
}

export function seatNotes(player: Player): TemplateResult | null {
  const { handicap } = player;
  const notes = [holderOf(player), handicap && t("seat-handicap", { handicap })].filter(Boolean);
  return notes.length > 0 ? html`<p class="seat-notes">${notes.join(" · ")}</p>` : null;
}

export function panelHeading(player: Player): TemplateResult {
  return html`<h2 class="panel-name worn">${portrait(player)}${nameTag(player)}</h2>
    ${seatNotes(player)}`;
}

/** For where there is room for one letter only: a person's shape, or the computer's face. */
export function seatMark(player: Player): TemplateResult {
  const holder = holderOf(player);
  return holder
    ? html`<span class="seat-mark" role="img" aria-label=${holder} title=${holder}>${portrait(player)}</span>`
    : badge(player);
}
