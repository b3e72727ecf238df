/** The words that go with the map: what a route would lead to, and the rounds that are left. */
import { html, type TemplateResult } from "lit-html";
import { badge, colourOf } from "../../kit/badge";
import { ofSeat, type State } from "../../kit/game";
import { nameTag } from "../../kit/name";
import { nameOf, t } from "../../kit/words";
import type { ArenaView, Armed, Route, Seat } from "../../platform/generated";
import { roundsLeft, weaponName, weaponWord } from "./events";
import { skillInWords, skillOf } from "./skills";
import { trumpet } from "./trumpet";

/** A weapon with its skill. Null in a game without skills. */
export function aboutWeapon(view: ArenaView, weapon: Armed): string | null {
  const skill = skillInWords(skillOf(view, weapon));
  return skill
    ? t("arena-weapon-with-skill", { weapon: weaponName(weapon), damage: weapon.damage, skill })
    : null;
}

export function preview(
  { weapon, battle, exposed, is_weaker }: Route,
  { view, turn }: State<"arena">,
): string {
  const values = { weapon: weaponWord(weapon), damage: weapon.damage };
  if (battle) return t("arena-route-battle", values);
  if (is_weaker) return t("arena-route-weaker", values);
  if (exposed) return t("arena-route-exposed", values);
  const isNew = weapon.kind !== ofSeat(view.fighters, turn ?? 1).weapon.kind;
  return (isNew && aboutWeapon(view, weapon)) || t("arena-route", values);
}

export function prompt({ unfair, tournament, rounds_left }: ArenaView): string {
  if (tournament && rounds_left === 1) return t("arena-prompt-last");
  if (unfair) return t("arena-unfair");
  return t(tournament ? "arena-prompt-tournament" : "arena-prompt-classic");
}

/** The preview for a screen reader, which also says who would then lead the race. */
export function spokenPreview(route: Route, state: State<"arena">): string {
  if (route.first === null || route.battle || route.exposed) return preview(route, state);
  const name = nameOf(ofSeat(state.players, route.first));
  return `${preview(route, state)} ${t(route.trumpet ? "arena-route-trumpet" : "arena-route-first", { name })}`;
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
