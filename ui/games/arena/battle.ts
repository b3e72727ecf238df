/** Draws the battle: the two knights, their panels, and the buttons for the moves. */
import { html, type TemplateResult } from "lit-html";
import { die } from "../../kit/die";
import { ofSeat, type State, type TableControls } from "../../kit/game";
import { icon } from "../../kit/icons";
import { moveButton, moveMenu } from "../../kit/move-button";
import { t } from "../../kit/words";
import type { ArenaEvent, ArenaPlan, Seat } from "../../platform/generated";
import { swingOdds } from "./events";
import { fighterPanel } from "./fighter";
import { herald } from "./herald";
import { knight, type Pose } from "./knight";
import { backdrop, placeFor } from "./places";
import { weaponPicture } from "./weapons";
import "./battle.css";

function duellist(
  { view, players, turn, winners }: State<"arena">,
  seat: Seat,
  [last]: ArenaEvent[],
): TemplateResult {
  const { weapon, shield } = ofSeat(view.fighters, seat);
  let mood: Pose["mood"] = turn === seat ? "fierce" : "calm";
  if (last?.kind === "swung" && last.seat === seat && last.damage === 0) mood = "glum";
  if (winners?.length) mood = winners.includes(seat) ? "glad" : "beaten";
  return html`<div class="duellist ${mood}" data-seat=${seat}>
    ${knight(ofSeat(players, seat), { weapon: weapon.kind, mood, shield }, seat === 2)}
  </div>`;
}

interface Moment {
  advised: ArenaPlan | null;
  lastMove: ArenaEvent[];
  /** Whether a swing's die is in the air, or the battle is being played out. */
  rolling: boolean;
}

function buttons(
  { view, real_dice }: State<"arena">,
  mover: Seat,
  table: TableControls,
  { advised, rolling }: Moment,
): unknown[] {
  const { tournament, can_defend } = view;
  const { blow: damage, weapon, wind_up: factor } = ofSeat(view.fighters, mover);
  const pictures = { attack: weaponPicture(weapon.kind), swing: die(5), defend: icon("shield") };
  const button = (name: "attack" | "swing" | "defend", detail: string, enabled = true): unknown =>
    moveButton(table, {
      name,
      label: t(`arena-${name}`),
      detail,
      shortcut: name.charAt(0).toUpperCase(),
      enabled: enabled && !rolling,
      picture: pictures[name],
      // A tournament's three moves are equals, so none of them stands out.
      primary: !tournament && name === "attack",
      rolls: name === "swing" && !real_dice,
      takesFocus: name === "attack",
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
  return [
    button("attack", t("arena-attack-odds", { damage })),
    button("swing", swingOdds(tournament)),
    defend(t("arena-defend-doubles", { guard: tournament.guards_against, factor })),
  ];
}

function playOutButton(table: TableControls, { rolling }: Moment): unknown {
  const [label, picture] = [t("arena-play-out"), icon("quick")];
  return moveButton(table, {
    name: "play-out",
    choice: "play out",
    label,
    picture,
    shortcut: "P",
    enabled: !rolling,
  });
}

export function battleScene(
  state: State<"arena">,
  table: TableControls,
  moment: Moment,
): TemplateResult {
  const { view, turn, players } = state;
  const lastMove = moment.rolling ? [] : moment.lastMove;
  const place = placeFor(view);
  return html`<div class="battle ${view.tournament ? "tournament" : ""} ${moment.rolling && view.is_decided ? "played-out" : ""}" data-place=${place}>
    <div class="stage">
      ${backdrop(place, players)}
      <div class="battle-panels">${fighterPanel(state, 1, false)}${fighterPanel(state, 2, false)}</div>
      <div class="duellists">${duellist(state, 1, lastMove)}${duellist(state, 2, lastMove)}</div>
      ${view.tournament && herald(lastMove, players)}
    </div>
    ${turn && moveMenu(table, "battle-moves", [...buttons(state, turn, table, moment), view.is_decided ? playOutButton(table, moment) : null])}
  </div>`;
}
