/** Whose turn it is, and the message at the end of a game. */
import { html, type TemplateResult } from "lit-html";
import { GAMES } from "../games";
import { badge, colourOf } from "../kit/badge";
import { type GameId, ofSeat, type State } from "../kit/game";
import { icon } from "../kit/icons";
import { nameTag, withName, withNames } from "../kit/name";
import { portrait } from "../kit/portrait";
import { listOf, type Named, nameOf, t } from "../kit/words";
import type { NewBest, Player, Snapshot } from "../platform/generated";
import { medal } from "../widgets/medal";
import "./ending.css";

/** The turn tab uses a smaller font for a long text, and for a long word, which cannot wrap. */
const WORDY = /.{18}|\S{12}/;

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
  const hasWon = player && state.players.length > 1;
  const mark = state.turn === null ? icon(hasWon ? "trophy" : "flag") : player && portrait(player);
  // Alone it is always one's own turn, so the tab is free to say which game this is.
  const daily =
    state.daily !== null &&
    player &&
    state.turn !== null &&
    state.players.length === 1 &&
    t(player.assisted ? "daily-for-practice" : "daily-title");
  return html`<h1 class="turn-tab worn ${player ? colourOf(player) : ""}">
    ${mark}<span class=${WORDY.test(headline(state)) ? "wordy" : ""}>${daily || shownHeadline(state, 1)}</span>
  </h1>`;
}

export function bestInWords(best: NewBest, player: Named): string {
  const kind = best.of_everyone ? "ending-family-best" : "ending-personal-best";
  return t(kind, { name: nameOf(player), score: best.score, before: best.before });
}

interface Ranked {
  player: Player;
  place: number;
  score: number;
  wins: number;
}

/** The seats from the first place to the last. */
function ranking({ players, places, scores, wins }: Snapshot): Ranked[] {
  return players
    .map((player, index) => ({
      player,
      place: places?.[index] ?? 1,
      score: scores[index] ?? 0,
      wins: wins[index] ?? 0,
    }))
    .sort((a, b) => a.place - b.place);
}

export function placesInWords(state: Snapshot): string[] {
  if (state.players.length < 3) return [];
  return ranking(state).map(({ player, place, score }) =>
    t("ending-place", { place, name: nameOf(player), score }),
  );
}

/** Everyone's place. In a run of rematches, each also has their wins. */
function places(state: Snapshot): TemplateResult {
  const isRematch = state.players.some(({ earlier_wins }) => earlier_wins > 0);
  return html`<div class="places" role="listitem"><ol aria-label=${t("ending-places")}>${ranking(
    state,
  ).map(
    ({ player, place, score, wins }) => html`<li class=${colourOf(player)}>
      ${medal(place)}${portrait(player)}${nameTag(player)}<b>${score}</b>
      ${isRematch ? html`<small role="img" aria-label="${t("ending-tally")}: ${wins}" title=${t("ending-tally")}>${icon("trophy")}${wins}</small>` : null}
    </li>`,
  )}</ol></div>`;
}

function tally({ players, wins, draws }: Snapshot): TemplateResult {
  const both = players
    .map((player, index) => ({ player, won: wins[index] ?? 0 }))
    .sort((a, b) => a.player.badge - b.player.badge)
    .map(
      ({ player, won }) => html`<li class=${colourOf(player)}>
        ${badge(player)}${nameTag(player)}<b>${won}</b></li>`,
    );
  return html`<div class="tally" role="listitem"><span id="tally-title">${t("ending-tally")}</span>
    <ul aria-labelledby="tally-title">${both}
      ${draws > 0 ? html`<li class="draws">${t("stats-draws")}<b>${draws}</b></li>` : null}</ul></div>`;
}

export function ending<G extends GameId>(
  state: State<G>,
  actions: unknown,
  bests: NewBest[],
): TemplateResult {
  const seats = state.players.length;
  // A family best is the greater news, and the strip has room for one.
  const best = bests.find(({ of_everyone }) => of_everyone) ?? bests[0];
  const others = bests
    .filter((each) => each !== best)
    .map(({ seat }) => ofSeat(state.players, seat));
  // The role is `list` so that Orca does not intercept the keys for the rematch and the review: see
  // `platform/menu.ts`.
  return html`<div class="ending sheet raised" role="list" tabindex="-1" data-focus aria-labelledby="ending-title">
    <div class="ending-words" role="listitem">
      <h2 id="ending-title">${shownHeadline(state)}</h2>
      ${
        best
          ? html`<p class="new-best">${icon("star")}
              ${withName(ofSeat(state.players, best.seat), (who) => bestInWords(best, who))}
              ${others.length > 0 ? withNames(others, (all) => t("ending-more-bests", { names: listOf(all.map(nameOf)) })) : null}</p>`
          : html`<p>${GAMES[state.game].outcome(state)}</p>`
      }
    </div>
    ${seats > 2 ? places(state) : null}
    ${seats === 2 && state.night === null ? tally(state) : null}
    <div class="ending-actions" role="listitem">${actions}</div>
  </div>`;
}
