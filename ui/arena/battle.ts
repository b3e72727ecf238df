/** Draws the battle: the two knights, their panels, and the Attack and Defend buttons. */
import { html, type TemplateResult } from "lit-html";
import { ofSeat, type State, type TableControls } from "../shared/game";
import type { ArenaPlan, Seat } from "../shared/generated";
import { moveButton, moveMenu } from "../shared/move-button";
import { t } from "../shared/words";
import { fighterPanel } from "./fighter";
import { knight, type Pose } from "./knight";
import { backdrop } from "./scenery";
import "./battle.css";

function duellist({ view, players, turn, winners }: State<"arena">, seat: Seat): TemplateResult {
  const { weapon, shield } = ofSeat(view.fighters, seat);
  let mood: Pose["mood"] = turn === seat ? "fierce" : "calm";
  if (winners) mood = winners.includes(seat) ? "glad" : "beaten";
  return html`<div class="duellist ${mood}" data-seat=${seat}>
    ${knight(ofSeat(players, seat), { weapon: weapon.kind, mood, shield }, seat === 2)}
  </div>`;
}

export function battleScene(
  state: State<"arena">,
  table: TableControls,
  advised: ArenaPlan | null,
): TemplateResult {
  const { view, turn } = state;
  const mover = turn === null ? null : ofSeat(view.fighters, turn);
  const defence = view.ripostes ? t("arena-defend-riposte") : t("arena-defend-halves");
  return html`<div class="battle">
    <div class="stage">
      ${backdrop(state.players)}
      <div class="battle-panels">${fighterPanel(state, 1, false)}${fighterPanel(state, 2, false)}</div>
      <div class="duellists">${duellist(state, 1)}${duellist(state, 2)}</div>
    </div>
    ${
      mover &&
      moveMenu(table, "battle-moves", [
        moveButton(table, {
          name: "attack",
          label: t("arena-attack"),
          detail: t("arena-damage", { damage: mover.blow }),
          shortcut: "A",
          enabled: true,
          primary: true,
          advised: advised?.kind === "attack",
        }),
        moveButton(table, {
          name: "defend",
          label: t("arena-defend"),
          detail: view.can_defend ? defence : t("arena-shield-up"),
          shortcut: "D",
          enabled: view.can_defend,
          advised: advised?.kind === "defend",
        }),
      ])
    }
  </div>`;
}
