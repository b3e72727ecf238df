/** Each player's shape. The class `player-N` gives the colour that goes with it. */
import { html, svg, type TemplateResult } from "lit-html";
import type { Player } from "../platform/generated";

const SHAPES = [
  "M0-9a9 9 0 1 0 0 18 9 9 0 0 0 0-18z",
  "M0-10.5 9.5 0 0 10.5-9.5 0z",
  "M0-9.5 10 8h-20z",
  "M-8-8h16v16h-16z",
  "m0-10.5 3.1 6.6 7.2.9-5.3 5 1.4 7.1L0 5.6l-6.4 3.5L-5 2l-5.3-5 7.2-.9z",
  "M0 9.5C-14 0-10.5-9-5-9c2.5 0 4 1.5 5 3.5C1-7.5 2.5-9 5-9c5.5 0 9 9-5 18.5z",
];

type Badged = Pick<Player, "badge">;

export function colourOf({ badge }: Badged): string {
  return `player-${badge}`;
}

/** The shape's outline: 20 units wide, around the origin. */
export function shapePath({ badge }: Badged): string {
  return SHAPES[badge - 1] ?? "";
}

/** The shape for use inside a drawing. */
export function shape(player: Badged): TemplateResult {
  return svg`<path d=${shapePath(player)} stroke="none" />`;
}

export function badge(player: Badged): TemplateResult {
  return html`<svg class="shape ${colourOf(player)}" viewBox="-11 -11 22 22" aria-hidden="true">
    ${shape(player)}</svg>`;
}
