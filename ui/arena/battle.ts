/** Draws the battle: the two knights, their panels, and the buttons for the moves. */
import { html, type TemplateResult } from "lit-html";
import { ofSeat, type State, type TableControls } from "../shared/game";
import type { ArenaEvent, ArenaPlan, Seat } from "../shared/generated";
import { moveButton, moveMenu } from "../shared/move-button";
import { alternatives, percentOf, t } from "../shared/words";
import { fighterPanel } from "./fighter";
import { herald } from "./herald";
import { knight, type Pose } from "./knight";
import { backdrop } from "./scenery";
import "./battle.css";

function duellist({ view, players, turn, winners }: State<"arena">, seat: Seat): TemplateResult {
  const { weapon, shield } = ofSeat(view.fighters, seat);
  let mood: Pose["mood"] = turn === seat ? "fierce" : "calm";
  if (winners?.length) mood = winners.includes(seat) ? "glad" : "beaten";
  return html`<div class="duellist ${mood}" data-seat=${seat}>
    ${knight(ofSeat(players, seat), { weapon: weapon.kind, mood, shield }, seat === 2)}
  </div>`;
}

interface Moment {
  advised: ArenaPlan | null;
  lastMove: ArenaEvent[];
  /** Whether a swing's die is in the air. */
  rolling: boolean;
}

function buttons(
  { view }: State<"arena">,
  mover: Seat,
  table: TableControls,
  { advised, rolling }: Moment,
): unknown[] {
  const { tournament, can_defend } = view;
  const damage = ofSeat(view.fighters, mover).blow;
  const button = (name: "attack" | "swing" | "defend", detail: string, enabled = true): unknown =>
    moveButton(table, {
      name,
      label: t(`arena-${name}`),
      detail,
      shortcut: name.charAt(0).toUpperCase(),
      enabled: enabled && !rolling,
      primary: name === "attack",
      advised: advised?.kind === name,
    });
  const defend = (detail: string): unknown =>
    button("defend", can_defend ? detail : t("arena-shield-up"), can_defend);
  if (!tournament) {
    return [
      button("attack", t("arena-damage", { damage })),
      defend(t(view.ripostes ? "arena-defend-riposte" : "arena-defend-halves")),
    ];
  }
  const swing = t("arena-swing-odds", {
    damage: tournament.swing,
    faces: alternatives(tournament.hitting_faces.map(String)),
    odds: percentOf(tournament.hit_percent / 100, 0),
  });
  return [
    button("attack", t("arena-attack-odds", { damage })),
    button("swing", swing),
    defend(t("arena-defend-doubles")),
  ];
}

export function battleScene(
  state: State<"arena">,
  table: TableControls,
  moment: Moment,
): TemplateResult {
  const { view, turn, players } = state;
  return html`<div class="battle ${view.tournament ? "tournament" : ""}">
    <div class="stage">
      ${backdrop(players)}
      <div class="battle-panels">${fighterPanel(state, 1, false)}${fighterPanel(state, 2, false)}</div>
      <div class="duellists">${duellist(state, 1)}${duellist(state, 2)}</div>
      ${view.tournament && herald(moment.rolling ? [] : moment.lastMove, players)}
    </div>
    ${turn && moveMenu(table, "battle-moves", buttons(state, turn, table, moment))}
  </div>`;
}
