/** The arena's "How to play", and the pictures of its rule sets on the set-up screen. */
import { html, svg, type TemplateResult } from "lit-html";
import { dieAt } from "../../kit/die";
import type { Lessons } from "../../kit/game-ui";
import { t } from "../../kit/words";
import type { ArenaOptions, ArenaRuleSet } from "../../platform/generated";
import { knightShape, type Pose } from "./knight";
import { duel, wallShape } from "./scenery";
import { TRUMPET } from "./trumpet";
import { lyingWeapon } from "./weapons";

/** A patch of map, four cells by three, 50 units to a cell. */
function patch(contents: TemplateResult): TemplateResult {
  return svg`<path fill="var(--hotseat-ground)" stroke="none" d="M0 0h200v150H0z" />
    <path fill="var(--hotseat-ground-alt)" stroke="none" d="M0 0h50v150H0zM100 0h50v150h-50zM0 50h200v50H0z" fill-rule="evenodd" />
    ${contents}`;
}

function at(column: number, row: number, size: number, drawing: TemplateResult): TemplateResult {
  return svg`<g transform="translate(${50 * column} ${50 * row}) scale(${50 / size})">${drawing}</g>`;
}

function walker(badge: number, weapon: Pose["weapon"]): TemplateResult {
  return knightShape({ badge }, { weapon });
}

/** One knight, large, with room on the right for something more. */
function alone(badge: number, pose: Pose, beside: TemplateResult): TemplateResult {
  return patch(
    svg`<g transform="translate(-6 14) scale(1.05)">${knightShape({ badge }, pose)}</g>${beside}`,
  );
}

function times(factor: number, y: number): TemplateResult {
  return svg`<text class="factor" x="158" y=${y}>×${factor}</text>`;
}

const dots = svg`<g class="player-1"><path fill="none" stroke="var(--player)" stroke-width="15" d="M75 75h0M125 75h0M175 75h0M25 25h0" /></g>`;
const arrow = svg`<path fill="none" stroke-width="4" d="M56 108h112l-9-7m9 7-9 7" />`;
const middle = svg`<g fill="var(--sand)" stroke="none"><path d="M50 50h50v50H50z" />
  <path fill-opacity=".55" d="M50 0h50v150H50zM0 50h150v50H0z" /></g>`;
const contact = svg`<g transform="translate(4 26) scale(.8)">${duel({ weapon: "hammer", mood: "fierce" }, { weapon: "spear" })}</g>`;

const PICTURES = {
  walk: patch(
    svg`${at(0, 2, 100, wallShape(0))}${at(2, 0, 100, wallShape(1))}${dots}${at(0, 1, 120, walker(1, "dagger"))}`,
  ),
  swap: patch(
    svg`${at(0, 1, 120, walker(1, "dagger"))}${at(2, 1.5, 100, lyingWeapon("hammer"))}${arrow}${at(3, 1, 120, walker(1, "hammer"))}`,
  ),
  contact: patch(contact),
  shield: patch(
    svg`<g transform="translate(36 10) scale(1.1)">${knightShape({ badge: 2 }, { weapon: "sword", shield: true })}</g>`,
  ),
  riposte: alone(2, { weapon: "spear", mood: "fierce", shield: true }, times(2, 92)),
  draw: patch(
    svg`${at(0, 0, 120, walker(1, "axe"))}${at(1, 1, 100, wallShape(2))}${at(2, 1, 100, wallShape(0))}${at(3, 2, 120, walker(2, "hammer"))}`,
  ),
  trumpet: patch(
    svg`${middle}${at(1, 1, 120, walker(1, "axe"))}${at(3, 2, 120, walker(2, "sword"))}${at(3, 0.85, 58, TRUMPET)}`,
  ),
  swing: alone(
    1,
    { weapon: "axe", mood: "fierce" },
    svg`${dieAt(5, 160, 48, 54, 12)}${times(2, 124)}`,
  ),
  fourfold: alone(
    2,
    { weapon: "hammer", mood: "fierce", shield: true },
    svg`${dieAt(6, 163, 48, 54, -10)}${times(4, 124)}`,
  ),
  duel: alone(1, { weapon: "dagger", mood: "fierce" }, times(3, 92)),
  charge: alone(1, { weapon: "spear", mood: "fierce", shield: true }, times(4, 92)),
  parry: alone(
    2,
    { weapon: "sword", shield: true },
    svg`${dieAt(5, 163, 48, 54, -10)}<text class="factor" x="160" y="124">½</text>`,
  ),
  sweep: alone(1, { weapon: "axe", mood: "fierce" }, dieAt(3, 160, 75, 60, 12)),
  smash: patch(
    svg`<g transform="translate(4 26) scale(.8)">${duel({ weapon: "hammer", mood: "fierce" }, { weapon: "sword", mood: "glum", shield: true })}</g>`,
  ),
};

export function ruleSetPicture(rules: ArenaRuleSet): TemplateResult {
  const tournament = patch(
    svg`${middle}${at(1.35, 1.45, 40, TRUMPET)}${dieAt(5, 160, 82, 60, 14)}`,
  );
  return html`<svg class="art" viewBox="0 0 200 150" preserveAspectRatio="xMidYMid slice" aria-hidden="true">${
    rules === "classic" ? PICTURES.contact : tournament
  }</svg>`;
}

function section(title: string, ...names: (keyof typeof PICTURES)[]): Lessons {
  const steps = names.map((name) => ({ picture: PICTURES[name], text: t(`arena-lesson-${name}`) }));
  return { title, steps };
}

export function lessons(options?: ArenaOptions): Lessons[] {
  const classic = section(t("arena-rules-classic"), "shield", "riposte", "draw");
  const tournament = [
    section(t("arena-rules-tournament"), "trumpet", "swing", "fourfold"),
    section(t("arena-skills"), "charge", "parry", "sweep", "smash", "duel"),
  ];
  const ruleSets =
    options?.rules === "tournament" ? [...tournament, classic] : [classic, ...tournament];
  return [section(t("arena-lessons-both"), "walk", "swap", "contact"), ...ruleSets];
}
