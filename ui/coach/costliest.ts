/** What a review opens on: the few decisions that cost the people at the table the most. */
import { html, type TemplateResult } from "lit-html";
import { GAMES } from "../games";
import { badge } from "../kit/badge";
import { type GameId, ofSeat, type State, stateOf } from "../kit/game";
import { icon } from "../kit/icons";
import { nameTag } from "../kit/name";
import { peopleOf } from "../kit/seated";
import { t } from "../kit/words";
import { commands } from "../platform/commands";
import type { GradedMove, Review } from "../platform/generated";
import { errorsOf, gradeSign, verdict } from "./decisions";
import { moveName } from "./figures";
import "./costliest.css";

const SHOWN = 3;

/** A decision, and the position in which it was made. */
export interface Costly<G extends GameId> {
  move: GradedMove;
  state: State<G>;
}

/** With several people, each one's worst comes before anyone's second worst. */
export function findCostliest<G extends GameId>(
  review: Review,
  { players, ticket }: State<G>,
): Promise<Costly<G>[]> {
  const ranked = peopleOf({ players })
    .flatMap((seat) => errorsOf(review, seat).map((move, rank) => ({ move, rank })))
    .sort((a, b) => a.rank - b.rank || b.move.lost - a.move.lost);
  return Promise.all(
    ranked.slice(0, SHOWN).map(async ({ move }) => ({
      move,
      state: stateOf<G>(await commands.positionAfter(ticket.id, move.number - 1)),
    })),
  );
}

/** `tryAgain` is given the number of the move that was tapped, and then those of the others. */
export function costliest<G extends GameId>(
  { measure }: Review,
  all: Costly<G>[],
  tryAgain: (numbers: number[]) => void,
): TemplateResult | null {
  if (all.length === 0) return null;
  const numbers = all.map(({ move }) => move.number);
  const card = ({ move, state }: Costly<G>): TemplateResult => {
    const player = ofSeat(state.players, move.seat);
    const isShared = peopleOf(state).length > 1;
    const open = (): void => tryAgain([...new Set([move.number, ...numbers])]);
    return html`<button type="button" class="costly" data-costly=${move.number} @click=${open}>
      <span class="sketch">${GAMES[state.game].sketch(state)}</span>
      <span class="costly-words">${isShared ? html`<span class="who">${badge(player)}${nameTag(player)}</span>` : null}
        <b>${gradeSign(move.grade)} ${moveName(state.game, move.played)}</b>
        <small>${verdict(measure, move)}</small></span>${icon("next")}</button>`;
  };
  return html`<section class="costliest"><h2>${t("review-costliest")} <small>${t("review-costliest-how")}</small></h2>${all.map(card)}</section>`;
}
