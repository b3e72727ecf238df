/** A player's portrait: a face on their colour, with their shape in the corner. */
import { html, svg, type TemplateResult } from "lit-html";
import type { Level } from "../platform/generated";
import { colourOf, shape } from "./badge";
import { ANIMALS } from "./faces/animals";
import { ROBOTS } from "./faces/robots";
import type { Seated } from "./seated";

const ROUND = svg`<circle class="worn-fill" cx="50" cy="50" r="48" />`;
const SQUARE = svg`<rect class="worn-fill" x="2" y="2" width="96" height="96" rx="20" />`;

/** While the computer holds a seat, its level's face takes the place of the person's. */
export function portrait(player: Seated): TemplateResult {
  const { level, portrait: animal = "fox" } = player;
  return html`<svg class="art likeness ${colourOf(player)}" viewBox="0 0 100 100" aria-hidden="true">
    ${level ? [SQUARE, ROBOTS[level]] : [ROUND, ANIMALS[animal]]}
    <circle class="paper-fill" cx="83" cy="83" r="16" />
    <g class="worn-fill" transform="translate(83 83) scale(.95)">${shape(player)}</g>
  </svg>`;
}

/** A level's face, before it has a seat and a colour. */
export function levelFace(level: Level): TemplateResult {
  return html`<svg class="art likeness unseated" viewBox="0 0 100 100" aria-hidden="true">
    ${SQUARE}${ROBOTS[level]}</svg>`;
}
