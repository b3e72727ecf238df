/** Whose turn it is, and the message at the end of a game. */
import { html, type TemplateResult } from "lit-html";
import { GAMES } from "../games";
import { badge, colourOf } from "../shared/badge";
import { type GameId, ofSeat, type State } from "../shared/game";
import type { Snapshot } from "../shared/generated";
import { icon } from "../shared/icons";
import { listOf, nameOf, t } from "../shared/words";

export function headline({
  players,
  turn,
  winners,
}: Pick<Snapshot, "players" | "turn" | "winners">): string {
  if (turn !== null) return t("turn-of", { name: nameOf(ofSeat(players, turn)) });
  const names = (winners ?? []).map((seat) => nameOf(ofSeat(players, seat)));
  if (players.length === 1) return t("ending-alone", { name: listOf(names) });
  return t("ending-winners", { count: names.length, names: listOf(names) });
}

export function turnTab(state: State<GameId>): TemplateResult {
  const seat = state.turn ?? (state.winners?.length === 1 ? state.winners[0] : undefined);
  const player = seat === undefined ? null : ofSeat(state.players, seat);
  const sign = player?.level ? icon("computer") : player && badge(player);
  const mark = state.turn === null ? icon(player ? "trophy" : "flag") : sign;
  return html`<h1 class="turn-tab worn ${player ? colourOf(player) : ""}">
    ${mark}<span class="name">${headline(state)}</span>
  </h1>`;
}

export function ending<G extends GameId>(state: State<G>, actions: unknown): TemplateResult {
  const tally = state.players
    .map((player, index) => ({ player, wins: state.wins[index] ?? 0 }))
    .sort((a, b) => a.player.badge - b.player.badge)
    .map(
      ({ player, wins }) => html`<li class=${colourOf(player)} title=${player.name}>
        ${badge(player)}<span class="name">${player.name}</span><b>${wins}</b></li>`,
    );
  return html`<section class="ending sheet raised" tabindex="-1" data-focus aria-labelledby="ending-title">
    <div class="ending-words">
      <h2 id="ending-title" class="name">${headline(state)}</h2>
      <p>${GAMES[state.game].outcome(state)}</p>
    </div>
    ${
      tally.length > 1
        ? html`<div class="tally"><span id="tally-title">${t("ending-tally")}</span>
            <ul aria-labelledby="tally-title">${tally}</ul></div>`
        : null
    }
    ${actions}
  </section>`;
}
