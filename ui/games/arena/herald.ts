/** The line under a tournament's battle that says what has just happened, and keeps the die. */
import { html, type TemplateResult } from "lit-html";
import { badge } from "../../kit/badge";
import { die } from "../../kit/die";
import { ofSeat } from "../../kit/game";
import type { MessageId } from "../../kit/message-ids";
import { withName } from "../../kit/name";
import { nameOf, t } from "../../kit/words";
import type { ArenaEvent, Player } from "../../platform/generated";
import { swingResult, windUp } from "./events";
import { trumpet } from "./trumpet";
import { weaponPicture } from "./weapons";

function news(event: ArenaEvent): { message: MessageId; picture?: TemplateResult } | null {
  switch (event.kind) {
    case "trumpet":
      return { message: event.tie ? "arena-news-tie" : "arena-news-trumpet", picture: trumpet() };
    case "charged":
      return { message: "arena-news-charged", picture: weaponPicture("spear") };
    case "met":
      return { message: "arena-event-met" };
    case "swung": {
      const result = swingResult(event);
      return { message: `arena-news-${result}`, picture: die(event.face) };
    }
    case "attacked":
      return { message: event.shielded ? "arena-news-shielded" : "arena-news-attacked" };
    case "defended":
      return { message: "arena-news-defended" };
    default:
      return null;
  }
}

function line(event: ArenaEvent, player: Player): TemplateResult | null {
  const said = news(event);
  if (!said) return null;
  const damage = "damage" in event ? event.damage : 0;
  const factor = event.kind === "defended" ? windUp(event) : 1;
  const words = withName(player, (who) => t(said.message, { name: nameOf(who), damage, factor }));
  return html`<span class="sheet">${badge(player)}<span>${words}</span>${said.picture}</span>`;
}

/** A screen reader is told each move as it is made, in more words, so it skips this line. */
export function herald(lastMove: ArenaEvent[], players: Player[]): TemplateResult {
  const last = lastMove.at(-1);
  const event = last?.kind === "played-out" ? last.blows.at(-1) : last;
  return html`<p class="herald" aria-hidden="true">${event && line(event, ofSeat(players, event.seat))}</p>`;
}
