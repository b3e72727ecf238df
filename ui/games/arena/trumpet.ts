/** Draws the tournament's trumpet. */
import { html, svg, type TemplateResult } from "lit-html";
import { GOLD } from "./weapons";

const HORN = svg`<path fill=${GOLD} d="M-39-7h44q22-1 34-19v52Q27 8 5 7h-44z" />
  <rect x="-47" y="-12" width="9" height="24" rx="4" fill=${GOLD} />
  <ellipse cx="39" rx="7" ry="26" fill="#d99a1c" />`;

/** A herald's trumpet with its banner, raised to the right, about 90 units across. */
export const TRUMPET = svg`<g transform="rotate(-22)">
  <path fill="#e8503a" d="M-27 2h32v34l-16-9-16 9z" />${HORN}</g>`;

/** A small mark is clearer without the banner. */
export function trumpet(withBanner = false): TemplateResult {
  return html`<svg class="art trumpet" viewBox="-50 -50 100 100" aria-hidden="true">${
    withBanner ? TRUMPET : svg`<g transform="rotate(-22)">${HORN}</g>`
  }</svg>`;
}
