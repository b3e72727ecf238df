/** Whose turn it is, and the message at the end of a game. */
import { html, type TemplateResult } from "lit-html";
import { GAMES } from "../games";
import { badge, colourOf } from "../shared/badge";
import { type GameId, ofSeat, type State } from "../shared/game";
import type { Snapshot } from "../shared/generated";
import { icon } from "../shared/icons";
import { nameTag, withNames } from "../shared/name";
import { listOf, nameOf, t } from "../shared/words";
import "./ending.css";

/** The turn tab uses a smaller font for a text of more than this many characters. */
const ROOMY_TAB = 17;

type Standing = Pick<Snapshot, "players" | "turn" | "winners">;

export function headline({ players, turn, winners }: Standing): string {
  if (turn !== null) return t("turn-of", { name: nameOf(ofSeat(players, turn)) });
  const names = (winners ?? []).map((seat) => nameOf(ofSeat(players, seat)));
  if (players.length === 1) return t("ending-alone", { name: listOf(names) });
  return t("ending-winners", { count: names.length, names: listOf(names) });
}

/** The headline as drawn. With more than `most` winners, it names none of them, to save room. */
export function shownHeadline(standing: Standing, most = 2): unknown {
  if ((standing.winners?.length ?? 0) > most) return t("ending-shared");
  return withNames(standing.players, (players) => headline({ ...standing, players }));
}

export function turnTab(state: State<GameId>): TemplateResult {
  const seat = state.turn ?? (state.winners?.length === 1 ? state.winners[0] : undefined);
  const player = seat === undefined ? null : ofSeat(state.players, seat);
  const sign = player?.level ? icon("computer") : player && badge(player);
  const mark = state.turn === null ? icon(player ? "trophy" : "flag") : sign;
  return html`<h1 class="turn-tab worn ${player ? colourOf(player) : ""}">
    ${mark}<span class=${headline(state).length > ROOMY_TAB ? "wordy" : ""}>${shownHeadline(state, 1)}</span>
  </h1>`;
}

export function ending<G extends GameId>(state: State<G>, actions: unknown): TemplateResult {
  const tally = state.players
    .map((player, index) => ({ player, wins: state.wins[index] ?? 0 }))
    .sort((a, b) => a.player.badge - b.player.badge)
    .map(
      ({ player, wins }) => html`<li class=${colourOf(player)}>
        ${badge(player)}${nameTag(player)}<b>${wins}</b></li>`,
    );
  // The role is `list` so that Orca does not intercept the keys for the rematch and the review: see
  // `shared/menu.ts`.
  return html`<div class="ending sheet raised" role="list" tabindex="-1" data-focus aria-labelledby="ending-title">
    <div class="ending-words" role="listitem">
      <h2 id="ending-title">${shownHeadline(state)}</h2>
      <p>${GAMES[state.game].outcome(state)}</p>
    </div>
    ${
      tally.length > 1
        ? html`<div class="tally" role="listitem"><span id="tally-title">${t("ending-tally")}</span>
            <ul aria-labelledby="tally-title">${tally}</ul></div>`
        : null
    }
    <div class="ending-actions" role="listitem">${actions}</div>
  </div>`;
}
