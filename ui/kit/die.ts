/** The drawing of a die. */
import { html, svg, type TemplateResult } from "lit-html";
import type { Face } from "../platform/generated";

export const FACES: Face[] = [1, 2, 3, 4, 5, 6];

/** The pips of each face, as indexes into a three-by-three grid, row by row. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A die for use inside a drawing, 100 units wide. With no face it has not been rolled yet. */
export function dieShape(face: Face | null): TemplateResult {
  const pips = (face === null ? [] : (PIPS[face - 1] ?? [])).map(
    (place) => svg`<circle cx=${28 + 22 * (place % 3)} cy=${24 + 22 * Math.floor(place / 3)}
      r=${face === 1 ? 13 : 8.5} />`,
  );
  return svg`
    <rect class="die-side" x="4" y="10" width="92" height="88" rx="21" />
    <rect class="die-top" x="4" y="2" width="92" height="86" rx="21" />
    <path class="die-shade" d="M90 20v48q0 14-15 14H22q-6 0-9-3h55q17 0 18-17z" />
    <g class=${face === 1 ? "die-one" : "die-pips"}>${pips}</g>
    ${face === null ? svg`<path class="die-blank" d="M38 35c0-16 25-16 25 0 0 10-13 9-13 19M50 68v.5" />` : null}`;
}

export function die(face: Face | null): TemplateResult {
  return html`<svg class="art die" viewBox="0 0 100 100" aria-hidden="true">${dieShape(face)}</svg>`;
}

/** Small dice in a line of text. `label` says them for a screen reader. */
export function diceRow(faces: Face[], label: string, beside?: unknown): TemplateResult {
  return html`<span class="dice-row" role="img" aria-label=${label}>${faces.map(die)}${beside}</span>`;
}

/** A die placed in a larger drawing by its centre. */
export function dieAt(face: Face, x: number, y: number, size: number, turn = 0): TemplateResult {
  const place = `translate(${x} ${y}) rotate(${turn}) scale(${size / 100}) translate(-50 -50)`;
  return svg`<g transform=${place}>${dieShape(face)}</g>`;
}
