/** What a review opens on: how well each player did, and the move on which the game turned. */
import { html, type TemplateResult } from "lit-html";
import { badge } from "../kit/badge";
import { ofSeat } from "../kit/game";
import { icon } from "../kit/icons";
import { briefName, nameTag } from "../kit/name";
import { labelled, nameOf, percentOf, t } from "../kit/words";
import type { Grade, Player, Review, Seat, TurningPoint } from "../platform/generated";
import { gradeSign } from "./decisions";
import { changeIn, valueIn } from "./figures";
import "./summary.css";

const ERRORS: Grade[] = ["inaccuracy", "mistake", "blunder"];

interface Actions {
  /** Goes through a seat's errors. */
  learn(seat: Seat): void;
  /** Shows the position after this many moves. */
  show(moves: number): void;
}

export function summary(review: Review, players: Player[], actions: Actions): TemplateResult {
  const { seats, turning_point: turn } = review.summary;
  const rows = seats.map(({ accuracy, grades, errors }, index) => {
    const [seat, player] = [index + 1, ofSeat(players, index + 1)];
    const account = ofSeat(review.seats, seat);
    const luck = changeIn(review.measure, account.luck - account.written);
    const counts = ERRORS.map((grade, at) => {
      const count = grades[at + 1] ?? 0;
      if (count === 0) return null;
      const label = labelled(t(`grade-${grade}`), count);
      return html`<span class="grade-count" role="img" aria-label=${label} title=${label}>${gradeSign(grade)}${count}</span>`;
    });
    const label = `${t("review-learn")}: ${nameOf(player)}`;
    return html`<li>
      <div><span class="who">${badge(player)}${nameTag(player)}</span>
        <span class="report">
          ${accuracy === null ? null : html`<b>${t("review-accuracy", { share: percentOf(accuracy, 0) })}</b>`}
          ${review.measure === "outcome" ? null : html`<span>${t("review-luck")} ${luck}</span>`}
          <span class="grade-counts">${counts}</span></span></div>
      ${
        errors.length > 0 && (!player.level || player.assisted)
          ? html`<button type="button" class="btn btn-paper" data-learn=${seat} aria-label=${label}
              @click=${() => actions.learn(seat)}>${t("review-learn")}</button>`
          : null
      }
    </li>`;
  });
  return html`<section class="review-summary"><h2>${t("review-summary")}</h2><ul>${rows}</ul>
    ${turn && turningPoint(turn, review, players, actions)}</section>`;
}

function turningPoint(
  turn: TurningPoint,
  { chances, measure }: Review,
  players: Player[],
  actions: Actions,
): TemplateResult {
  const shown = (value: number): string => valueIn(chances ? "chance" : measure, value);
  const words = t("review-turning-point", {
    number: turn.number,
    name: briefName(ofSeat(players, turn.seat)),
    before: shown(turn.before),
    after: shown(turn.after),
  });
  return html`<button type="button" class="btn btn-paper turning-point" data-button="turning-point"
    @click=${() => actions.show(turn.number)}>${icon("chart")}<span>${words}</span></button>`;
}
