/** The weapons, each drawn upright with its grip at the origin. */
import { html, svg, type TemplateResult } from "lit-html";
import type { Weapon } from "../../platform/generated";

export const STEEL = "#dde4ee";
export const DARK_STEEL = "#9aa7bd";
export const GOLD = "#ffc933";
export const WOOD = "#a86b3c";

export const WEAPON_SHAPES: Record<Weapon, TemplateResult> = {
  dagger: svg`<rect x="-3.5" y="-6" width="7" height="17" rx="3" fill=${WOOD} />
    <path fill=${STEEL} d="M-6-9Q-9-26 0-42 9-26 6-9z" />
    <path fill=${DARK_STEEL} stroke="none" d="M0-10v-27Q6-25 4.5-10z" />
    <rect x="-11" y="-11" width="22" height="6" rx="3" fill=${DARK_STEEL} />`,
  spear: svg`<rect x="-3" y="-42" width="6" height="66" rx="3" fill=${WOOD} />
    <path fill="#e8503a" stroke-width="2.5" d="M2-37q12 0 16 11-7-3-9 3-5-4-7-9z" />
    <path fill=${STEEL} d="M0-70 10-48 0-37l-10-11z" />
    <path fill=${DARK_STEEL} stroke="none" d="m0-65 7.5 17L0-40z" />`,
  sword: svg`<rect x="-3.5" y="-8" width="7" height="18" fill=${WOOD} />
    <circle cy="13" r="5" fill=${GOLD} />
    <path fill=${STEEL} d="M-7-11v-43l7-12 7 12v43z" />
    <path fill=${DARK_STEEL} stroke="none" d="M0-12v-50l5.5 9v41z" />
    <path fill=${GOLD} d="M-17-15q17 5 34 0v7q-17 5-34 0z" />`,
  axe: svg`<rect x="-3.5" y="-62" width="7" height="80" rx="3.5" fill=${WOOD} />
    <path fill=${DARK_STEEL} d="M-4-52q-8-1-14-8-9 16 0 32 6-8 14-8zM4-52q10-2 17-12 14 20 0 40-7-11-17-12z" />
    <path fill=${STEEL} stroke="none" d="M21-61q12 17 0 34l-3-4q7-13 0-26z" />
    <rect x="-6" y="-53" width="12" height="18" rx="2" fill=${STEEL} />`,
  hammer: svg`<rect x="-4" y="-40" width="8" height="58" rx="4" fill=${WOOD} />
    <rect x="-23" y="-62" width="46" height="28" rx="5" fill=${DARK_STEEL} />
    <path fill=${STEEL} stroke="none" d="M-18-59h36q3 0 3 3v4h-42v-4q0-3 3-3z" />
    <rect x="-7" y="-64" width="14" height="32" rx="2" fill=${GOLD} />`,
};

export const WEAPONS = Object.keys(WEAPON_SHAPES) as Weapon[];

/** A weapon lying slantwise around the origin, about 90 units across. */
export function lyingWeapon(weapon: Weapon): TemplateResult {
  const middle = weapon === "dagger" ? "scale(1.4) translate(0 15)" : "scale(1.08) translate(0 25)";
  return svg`<g transform="rotate(42) ${middle}">${WEAPON_SHAPES[weapon]}</g>`;
}

export function weaponPicture(weapon: Weapon): TemplateResult {
  return html`<svg class="art weapon" viewBox="-50 -50 100 100" aria-hidden="true">
    ${lyingWeapon(weapon)}</svg>`;
}

export function crossedSwords(): TemplateResult {
  const sword = lyingWeapon("sword");
  return html`<svg class="art clash" viewBox="-50 -50 100 100" aria-hidden="true">
    ${sword}<g transform="scale(-1 1)">${sword}</g></svg>`;
}
