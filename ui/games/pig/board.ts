/** Pig's board: the players, and the die with its buttons. */
import { html, type TemplateResult } from "lit-html";
import { die, FACES } from "../../kit/die";
import type { Board, State, TableControls } from "../../kit/game";
import { adviceMark } from "../../kit/icons";
import { moveButton, moveMenu, press } from "../../kit/move-button";
import { withNames } from "../../kit/name";
import { t } from "../../kit/words";
import type { PigEvent, PigPlan } from "../../platform/generated";
import { savings } from "./art";
import { describe } from "./events";
import { animate } from "./motion";
import { correctScore, writeTurn } from "./pad";
import { lanes, panel } from "./seats";
import "./board.css";
import "./phone.css";
import "./lanes.css";

const SHORTCUTS: Record<string, string> = {
  r: '[data-move="roll"]',
  h: '[data-move="hold"]',
  t: '[data-move="write"]',
};

export class PigBoard implements Board<"pig"> {
  constructor(private readonly table: TableControls) {}

  key(name: string): boolean {
    return press(/^\d$/.test(name) ? `[data-enter="${name}"]` : SHORTCUTS[name]);
  }

  correct(state: State<"pig">): void {
    if (this.table.pad) void correctScore(state, this.table.pad);
  }

  animate(events: PigEvent[]): void {
    events.forEach(animate);
  }

  render(state: State<"pig">, advised: PigPlan | null): TemplateResult {
    const { view, players } = state;
    const { last } = view;
    const forTwo = players.length === 2;
    return html`<div class="pig ${forTwo ? "" : "crowd"}">
      ${forTwo ? panel(state, 1) : lanes(state)}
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
          this.hold(state, advised === "hold"),
        ])}
      </div>
      ${forTwo ? panel(state, 2) : null}
    </div>`;
  }

  /** The Hold button. Before the first roll of a real die, it writes the whole turn instead. */
  private hold(state: State<"pig">, advised: boolean): TemplateResult | null {
    const [{ hold }, { pad }] = [state.view, this.table];
    if (pad && state.view.turn_total === 0 && this.table.personToMove) {
      const words = { label: t("pig-write"), detail: t("pig-write-detail") };
      const run = (): void => void writeTurn(state, pad);
      return moveButton(this.table, { ...words, name: "write", shortcut: "T", enabled: true, run });
    }
    return moveButton(this.table, {
      name: "hold",
      picture: savings(),
      label: t("pig-hold"),
      detail: hold === null ? undefined : t("pig-hold-gives", { score: hold }),
      shortcut: "H",
      enabled: hold !== null,
      advised,
    });
  }

  /** The Roll button. With a real die, six buttons instead, each of which rolls that face. */
  private roll({ turn, real_dice }: State<"pig">, advised: boolean): TemplateResult | null {
    if (!real_dice) {
      const going = turn !== null;
      const detail = this.table.canSkip ? t("table-tap-to-skip") : undefined;
      const button = {
        name: "roll",
        label: t("pig-roll"),
        detail,
        shortcut: "R",
        rolls: true,
        picture: die(5),
      };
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
