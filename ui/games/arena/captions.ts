/** The words that go with the map: what a route would lead to, and the rounds that are left. */
import { html, type TemplateResult } from "lit-html";
import { badge, colourOf } from "../../kit/badge";
import { ofSeat, type State } from "../../kit/game";
import { nameTag } from "../../kit/name";
import { nameOf, t } from "../../kit/words";
import type { ArenaView, Route, Seat } from "../../platform/generated";
import { roundsLeft, weaponWord } from "./events";
import { trumpet } from "./trumpet";

export function preview({ to, weapon, battle, exposed }: Route): string {
  const values = { cell: to, weapon: weaponWord(weapon), damage: weapon.damage };
  if (battle) return t("arena-route-battle", values);
  return t(exposed ? "arena-route-exposed" : "arena-route", values);
}

export function prompt({ unfair, tournament, rounds_left }: ArenaView): string {
  if (tournament && rounds_left === 1) return t("arena-prompt-last");
  if (unfair) return t("arena-unfair");
  return t(tournament ? "arena-prompt-tournament" : "arena-prompt-classic");
}

/** The preview for a screen reader, which also says who would then lead the race. */
export function spokenPreview(route: Route, { players }: State<"arena">): string {
  if (route.first === null || route.battle || route.exposed) return preview(route);
  const name = nameOf(ofSeat(players, route.first));
  return `${preview(route)} ${t(route.trumpet ? "arena-route-trumpet" : "arena-route-first", { name })}`;
}

/** The rounds that are left, and in a tournament who would strike first. */
export function countdown(
  { view, players }: State<"arena">,
  first: Seat | undefined,
): TemplateResult {
  if (!first) return html`<p class="rounds">${roundsLeft(view)}</p>`;
  const player = ofSeat(players, first);
  return html`<p class="rounds race ${view.rounds_left === 1 ? "last-round" : ""}">
    <span>${roundsLeft(view)}</span>
    <span class="first-striker">${trumpet()}${t("arena-first")}
      <span class="worn ${colourOf(player)}">${badge(player)}${nameTag(player)}</span></span>
  </p>`;
}
