/** The line under a tournament's battle that says what has just happened, and keeps the die. */
import { html, type TemplateResult } from "lit-html";
import { badge } from "../shared/badge";
import { die } from "../shared/die";
import { ofSeat } from "../shared/game";
import type { ArenaEvent, Player } from "../shared/generated";
import { t } from "../shared/words";
import { swingResult } from "./events";
import { trumpet } from "./trumpet";

function news(event: ArenaEvent): [picture: unknown, words: string] | null {
  switch (event.kind) {
    case "trumpet":
      return [trumpet(), t(event.tie ? "arena-news-tie" : "arena-news-trumpet")];
    case "met":
      return [null, t("arena-news-met")];
    case "swung": {
      const result = swingResult(event);
      return [die(event.face), t(`arena-news-${result}`, { damage: event.damage })];
    }
    case "attacked":
      return [
        null,
        t(event.shielded ? "arena-news-shielded" : "arena-news-attacked", { damage: event.damage }),
      ];
    case "defended":
      return [null, t("arena-news-defended")];
    default:
      return null;
  }
}

/** A screen reader is told each move as it is made, in more words, so it skips this line. */
export function herald(lastMove: ArenaEvent[], players: Player[]): TemplateResult {
  const event = lastMove.at(-1);
  const said = event && news(event);
  return html`<p class="herald" aria-hidden="true">${
    said
      ? html`<span class="sheet">${badge(ofSeat(players, event.seat))}${said[0]}<span>${said[1]}</span></span>`
      : null
  }</p>`;
}
