/** The panel with a fighter's life and weapon, shown beside the map and above the battle. */
import { html, type TemplateResult } from "lit-html";
import { colourOf } from "../../kit/badge";
import { countUp } from "../../kit/count-up";
import { ofSeat, type State } from "../../kit/game";
import { icon } from "../../kit/icons";
import { panelHeading } from "../../kit/seat-heading";
import { t } from "../../kit/words";
import type { Seat } from "../../platform/generated";
import { weaponName } from "./events";
import { knight } from "./knight";
import { emblem, skillInWords, skillOf } from "./skills";
import { weaponPicture } from "./weapons";

export function fighterPanel(state: State<"arena">, seat: Seat, portrait: boolean): TemplateResult {
  const { view, turn } = state;
  const player = ofSeat(state.players, seat);
  const {
    weapon,
    life,
    shield,
    riposte,
    wind_up: factor,
    blows_to_win: blows,
  } = ofSeat(view.fighters, seat);
  const skill = skillOf(view, weapon);
  const steps = portrait && view.tournament?.steps;
  return html`<div class="panel fighter sheet ${colourOf(player)} ${turn === seat ? "active" : ""}"
    data-seat=${seat}>
    ${panelHeading(player)}
    ${portrait ? html`<div class="portrait">${knight(player, { weapon: weapon.kind }, seat === 2)}</div>` : null}
    <div class="fighter-facts">
      <div class="life">
        <span>${t("arena-life")}</span><b ${countUp(life)}>${life}</b>
        <div class="life-bar"><div .style=${`transform: scaleX(${life / (view.full_life + (player.handicap ?? 0))})`}></div></div>
      </div>
      <div class="held">
        ${weaponPicture(weapon.kind)}
        <span><b>${weaponName(weapon)}</b> ${t("arena-damage", { damage: weapon.damage })}</span>
      </div>
      ${turn === null ? null : html`<p class="blows">${t(view.tournament ? "arena-attacks" : "arena-blows", { blows })}</p>`}
      ${skill ? html`<p class="skill">${emblem(skill)}<span>${skillInWords(skill)}</span></p>` : null}
      ${steps ? html`<p class="blows steps">${t("arena-steps", { steps: ofSeat(steps, seat) })}</p>` : null}
    </div>
    <p class="stances">
      ${shield && turn ? html`<span class="worn">${icon("shield")}${t(view.tournament ? "arena-doubled" : "arena-shield-up", { factor })}</span>` : null}
      ${riposte && turn ? html`<span class="worn">${icon("star")}${t("arena-riposte-ready")}</span>` : null}
    </p>
  </div>`;
}
