/** The log of moves, newest first. */
import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { GAMES } from "../games";
import { badge } from "../kit/badge";
import { type EventOf, type GameId, ofSeat, type State } from "../kit/game";
import { t } from "../kit/words";
import "./log.css";

/**
 * The log shows this many of the latest moves. That covers any game of Yahtzee, and keeps a very
 * long game quick to draw.
 */
const SHOWN = 400;

export function describeMove<G extends GameId>(state: State<G>, events: EventOf<G>[]): string {
  const { game, players, options } = state;
  return events.map((event) => GAMES[game].describe(event, players, options)).join(" ");
}

export function moveLog<G extends GameId>(
  state: State<G>,
  moves: EventOf<G>[][],
  head: unknown,
  foot: unknown,
): TemplateResult {
  const entry = (events: EventOf<G>[]): TemplateResult => {
    const mover = ofSeat(state.players, events[0]?.seat ?? 1);
    return html`<li>${badge(mover)}<span>${describeMove(state, events)}</span></li>`;
  };
  const entries = repeat(
    moves.slice(-SHOWN).reverse(),
    (events) => events,
    (events) => guard([events, document.documentElement.lang], () => entry(events)),
  );
  return html`<aside id="side" class="log sheet raised" aria-labelledby="log-title">
    ${head}
    <h2 id="log-title">${t("log-title")}</h2>
    ${
      moves.length === 0
        ? html`<p>${t("log-empty")}</p>`
        : html`<ol tabindex="0" aria-labelledby="log-title">${entries}</ol>`
    }
    ${foot}
  </aside>`;
}
