/** Pig's board: a panel for each player, and the die between them. */
import { html, type TemplateResult } from "lit-html";
import { badge, colourOf } from "../shared/badge";
import { countUp } from "../shared/count-up";
import { die, FACES } from "../shared/die";
import { type Board, ofSeat, type State, type TableControls } from "../shared/game";
import type { PigEvent, PigPlan, Seat } from "../shared/generated";
import { adviceMark, icon } from "../shared/icons";
import { moveButton, moveMenu, press } from "../shared/move-button";
import { nameTag, withNames } from "../shared/name";
import { t } from "../shared/words";
import { type Mood, piggy } from "./art";
import { describe } from "./events";
import { animate } from "./motion";
import "./board.css";
import "./phone.css";

const SHORTCUTS: Record<string, string> = { r: '[data-move="roll"]', h: '[data-move="hold"]' };

export class PigBoard implements Board<"pig"> {
  constructor(private readonly table: TableControls) {}

  key(name: string): boolean {
    return press(/^\d$/.test(name) ? `[data-enter="${name}"]` : SHORTCUTS[name]);
  }

  animate(events: PigEvent[]): void {
    events.forEach(animate);
  }

  render(state: State<"pig">, advised: PigPlan | null): TemplateResult {
    const { view, players } = state;
    const { hold, last } = view;
    return html`<div class="pig">
      ${panel(state, 1)}
      <div class="pig-middle">
        <p class="pig-total">${t("pig-turn-total")} <b>${view.turn_total}</b></p>
        <div class="pig-die" role="img" data-face=${view.die ?? ""}
          aria-label=${view.die === null ? t("pig-die-unrolled") : t("pig-die", { face: view.die })}>
          ${die(view.die)}
        </div>
        <p class="pig-news">
          ${last ? html`<span>${withNames(players, (named) => describe(last, named))}</span>` : t("pig-opening", { target: view.target })}
        </p>
        ${moveMenu(this.table, "pig-moves", [
          this.roll(state, advised === "roll"),
          moveButton(this.table, {
            name: "hold",
            label: t("pig-hold"),
            detail: hold === null ? undefined : t("pig-hold-gives", { score: hold }),
            shortcut: "H",
            enabled: hold !== null,
            advised: advised === "hold",
          }),
        ])}
      </div>
      ${panel(state, 2)}
    </div>`;
  }

  /** The Roll button. With a real die, six buttons instead, each of which rolls that face. */
  private roll({ turn, real_dice }: State<"pig">, advised: boolean): TemplateResult | null {
    if (!real_dice) {
      const going = turn !== null;
      const button = { name: "roll", label: t("pig-roll"), shortcut: "R" };
      return moveButton(this.table, { ...button, enabled: going, primary: going, advised });
    }
    return html`<div class="pig-faces" role="group" aria-labelledby="pig-faces">
      <span id="pig-faces" aria-hidden="true">${t("pig-enter-face")}</span>
      ${FACES.map(
        (
          face,
        ) => html`<button type="button" role="menuitem" class="btn btn-paper" data-enter=${face}
          ?data-focus=${face === 1} aria-label=${face} aria-keyshortcuts=${face}
          aria-disabled=${!this.table.live}
          @click=${() => this.table.play("roll", `face-${face}`, [face])}>${die(face)}</button>`,
      )}
      ${adviceMark(advised)}
    </div>`;
  }
}

function mood({ view: { last }, winners }: State<"pig">, seat: Seat): Mood {
  if (winners) return winners.includes(seat) ? "glad" : "sad";
  if (last?.seat !== seat || last.kind === "rolled") return "calm";
  return last.kind === "rolled-one" ? "sad" : "glad";
}

function panel(state: State<"pig">, seat: Seat): TemplateResult {
  const { view, turn, winners } = state;
  const { target, last } = view;
  const player = ofSeat(state.players, seat);
  const score = ofSeat(view.scores, seat);
  const risk = turn === seat ? view.turn_total : 0;
  const lost = last?.kind === "rolled-one" && last.seat === seat ? last.lost : 0;
  const level = (points: number): string =>
    `transform: translateY(${100 - Math.min(100, (100 * points) / target)}%)`;

  let note = html`<p class="pig-note">${t("pig-needs", { points: target - score })}</p>`;
  if (winners?.includes(seat)) note = html`<p class="pig-note worn">${t("pig-winner")}</p>`;
  else if (risk) note = html`<p class="pig-note worn">${t("pig-at-risk", { points: risk })}</p>`;
  else if (lost) note = html`<p class="pig-note lost">${t("pig-lost", { points: lost })}</p>`;

  const active = turn === seat || winners?.includes(seat);
  return html`<div class="panel sheet ${colourOf(player)} ${active ? "active" : ""}" data-seat=${seat}>
    <h2 class="panel-name worn">${badge(player)}${nameTag(player)}</h2>
    <div class="pig-stall">
      <div class="pig-figures">
        <p class="pig-score" ${countUp(score)}>${score}</p>
        ${note}
        ${piggy(player, mood(state, seat))}
      </div>
      <div class="pig-track" role="img" aria-label=${t("pig-track", { score, risk, target })}>
        <span class="pig-goal">${icon("flag")}${target}</span>
        <div class="pig-tube">
          <div class="pig-risk" .style=${level(score + risk)}></div>
          <div class="pig-banked" .style=${level(score)}></div>
        </div>
      </div>
    </div>
  </div>`;
}
