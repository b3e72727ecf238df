/** How Pig shows each player: a tall panel in a game for two, and a lane of a race for more. */
import { html, type TemplateResult } from "lit-html";
import { colourOf } from "../../kit/badge";
import { countUp } from "../../kit/count-up";
import { ofSeat, type State } from "../../kit/game";
import { icon } from "../../kit/icons";
import { nameTag } from "../../kit/name";
import { portrait } from "../../kit/portrait";
import { panelHeading, seatNotes } from "../../kit/seat-heading";
import { t } from "../../kit/words";
import type { Player, Seat } from "../../platform/generated";
import { type Mood, piggy } from "./art";

interface Standing {
  player: Player;
  score: number;
  /** The points of the turn in play. */
  risk: number;
  /** What a 1 has just cost. */
  lost: number;
  active: boolean;
  mood: Mood;
}

function moodOf({ view: { last }, winners }: State<"pig">, seat: Seat): Mood {
  if (winners) return winners.includes(seat) ? "glad" : "sad";
  if (last?.seat !== seat || last.kind === "rolled" || last.kind === "corrected") return "calm";
  return last.kind === "rolled-one" ? "sad" : "glad";
}

function standing(state: State<"pig">, seat: Seat): Standing {
  const { view, turn, winners } = state;
  return {
    player: ofSeat(state.players, seat),
    score: ofSeat(state.scores, seat),
    risk: turn === seat ? view.turn_total : 0,
    lost: view.last?.kind === "rolled-one" && view.last.seat === seat ? view.last.lost : 0,
    active: turn === seat || !!winners?.includes(seat),
    mood: moodOf(state, seat),
  };
}

/** The tube that fills towards the target. `slide` hides the part that is not filled. */
function tube(
  { score, risk }: Standing,
  target: number,
  slide: (percent: number) => string,
): TemplateResult {
  const level = (points: number): string =>
    `transform: ${slide(100 - Math.min(100, (100 * points) / target))}`;
  return html`<div class="pig-tube">
    <div class="pig-risk" .style=${level(score + risk)}></div>
    <div class="pig-banked" .style=${level(score)}></div>
  </div>`;
}

export function panel(state: State<"pig">, seat: Seat): TemplateResult {
  const own = standing(state, seat);
  const { player, score, risk, lost } = own;
  const { target } = state.view;

  let note = html`<p class="pig-note">${t("pig-needs", { points: target - score })}</p>`;
  if (state.winners?.includes(seat)) note = html`<p class="pig-note worn">${t("pig-winner")}</p>`;
  else if (risk) note = html`<p class="pig-note worn">${t("pig-at-risk", { points: risk })}</p>`;
  else if (lost) note = html`<p class="pig-note lost">${t("pig-lost", { points: lost })}</p>`;

  return html`<div class="panel sheet ${colourOf(player)} ${own.active ? "active" : ""}" data-seat=${seat}>
    ${panelHeading(player)}
    <div class="pig-stall">
      <div class="pig-figures">
        <p class="pig-score" ${countUp(score)}>${score}</p>
        ${note}
        ${piggy(player, own.mood)}
      </div>
      <div class="pig-track" role="img" aria-label=${t("pig-track", { score, risk, target })}>
        <span class="pig-goal">${icon("flag")}${target}</span>
        ${tube(own, target, (percent) => `translateY(${percent}%)`)}
      </div>
    </div>
  </div>`;
}

export function lanes(state: State<"pig">): TemplateResult {
  const { target } = state.view;
  const lane = (_: Player, index: number): TemplateResult => {
    const own = standing(state, index + 1);
    const { player, score, risk } = own;
    const run = `transform: translateX(${Math.min(100, (100 * (score + risk)) / target)}%)`;
    return html`<div class="panel lane sheet ${colourOf(player)} ${own.active ? "active" : ""}" data-seat=${index + 1}>
      <div class="lane-name worn">${portrait(player)}<div><h2>${nameTag(player)}</h2>${seatNotes(player)}</div></div>
      <div class="lane-track" role="img" aria-label=${t("pig-track", { score, risk, target })}>
        ${tube(own, target, (percent) => `translateX(-${percent}%)`)}
        <div class="lane-runner" .style=${run}>${piggy(player, own.mood)}</div>
      </div>
      <div class="pig-figures"><p class="pig-score" ${countUp(score)}>${score}</p></div>
    </div>`;
  };
  return html`<div class="lanes"><p class="lanes-goal">${icon("flag")}${target}</p>${state.players.map(lane)}</div>`;
}
