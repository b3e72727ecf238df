/** The cover of a games night: a podium under the moon. */
import { html, svg, type TemplateResult } from "lit-html";
import { ANIMALS } from "../kit/faces/animals";
import type { Portrait } from "../platform/generated";

function winner(animal: Portrait, colour: number, x: number, top: number): TemplateResult {
  return svg`<g class="player-${colour}" transform="translate(${x - 35} ${top - 66}) scale(.7)">
      <path class="worn-fill" d="M18 96q0-34 32-34t32 34z" /><g transform="translate(0 -12)">${ANIMALS[animal]}</g>
    </g>
    <rect x=${x - 41} y=${top} width="82" height="130" rx="6" fill=${["#ffc933", "#cfd6e0", "#eeae74"][colour - 1]} />
    <path class="shine" d="M${x - 30} ${top + 10}h60" />`;
}

function star(x: number, y: number, size: number): TemplateResult {
  return svg`<path transform="translate(${x} ${y}) scale(${size})" d="M0-10Q1-1 10 0 1 1 0 10-1 1-10 0-1-1 0-10z" />`;
}

export function cover(): TemplateResult {
  return html`<svg class="art" viewBox="0 0 300 240" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <g stroke="none" fill="#ffe38a">
      <path fill="#2c3160" d="M0 0h300v240H0z" />
      <path fill="#fff" fill-opacity=".1" d="M128 0h44l66 240H62z" />
      <path d="M246 26a24 24 0 1 0 18 34 20 20 0 0 1-18-34z" />
      ${star(52, 44, 1)}${star(92, 22, 0.6)}${star(204, 60, 0.6)}${star(18, 96, 0.7)}${star(284, 110, 0.8)}
    </g>
    ${winner("cat", 2, 68, 172)}${winner("owl", 3, 232, 192)}${winner("fox", 1, 150, 144)}
    <path fill="#ffc933" d="m134 78-4-22 12 9 8-14 8 14 12-9-4 22z" />
  </svg>`;
}
