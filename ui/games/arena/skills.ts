/** The weapons' skills, as a child sees and says them. */
import { html, type TemplateResult } from "lit-html";
import { icon } from "../../kit/icons";
import { t } from "../../kit/words";
import type { ArenaView, Armed, WeaponSkill } from "../../platform/generated";
import "./skills.css";

/** Undefined in a game without skills. */
export function skillOf({ tournament }: ArenaView, { kind }: Armed): WeaponSkill | undefined {
  return tournament?.skills[kind];
}

export function skillInWords(skill: WeaponSkill | undefined): string {
  return skill ? t(`arena-skill-${skill}`) : "";
}

/** What is called out when the skill comes into play. */
export function skillCall(skill: WeaponSkill | undefined): string {
  return skill ? t(`arena-call-${skill}`) : "";
}

export function emblem(skill: WeaponSkill | undefined): TemplateResult | null {
  if (!skill) return null;
  const picture = icon(skill === "parry" ? "shield" : skill === "duel" ? "star" : skill);
  return html`<span class="emblem" title=${skillInWords(skill)}>${picture}</span>`;
}
