/** Draws the piggy bank, Pig's cover and its "How to play" pictures. */
import { html, svg, type TemplateResult } from "lit-html";
import { colourOf, shape } from "../../kit/badge";
import { dieAt } from "../../kit/die";
import type { Player } from "../../platform/generated";

export type Mood = "calm" | "glad" | "sad";

const PINK = "#ffb9c2";
const DEEP_PINK = "#f58fa2";

const FACES: Record<Mood, TemplateResult> = {
  calm: svg`<g class="ink-fill"><ellipse cx="103" cy="62" rx="4.2" ry="5.4" />
      <ellipse cx="128" cy="58" rx="3.8" ry="5.2" /></g>
    <g fill="#fff" stroke="none"><circle cx="104.5" cy="60" r="1.6" />
      <circle cx="129.3" cy="56" r="1.5" /></g>
    <path fill="none" d="M101 92q6 8 16 6" />`,
  glad: svg`<path fill="none" d="M97 64q6-9 12 0M122 59q5-8 11-1" />
    <path fill="#b8324f" d="M99 90q8 6 21 5-3 10-11 9t-10-14z" />`,
  sad: svg`<g class="ink-fill"><circle cx="103" cy="64" r="4" /><circle cx="128" cy="60" r="3.7" /></g>
    <path fill="none" d="m95 57 11-5M124 49l9 4M101 100q7-7 15-2" />
    <path fill="#9bdcff" stroke-width="2" d="M96 70q-7 10 0 11t0-11z" />`,
};

/** A pig that faces right, 160 by 135 units. */
function pigShape(player: Pick<Player, "badge">, mood: Mood, isDressed = true): TemplateResult {
  const coat = svg`<path class="worn-fill" d="M39 42q16-13 39-13-5 24 0 50-18 12-41 3-4-21 2-40z" />
    <g class="paper-fill" transform="translate(56 61) scale(1.05)">${shape(player)}</g>`;
  return svg`<g class=${colourOf(player)}>
    <ellipse class="shadow-fill" cx="80" cy="127" rx="56" ry="7" />
    <path fill="none" stroke-width="7.5" d="M25 72C8 76 2 58 12 56c9-1 8 14-7 13" />
    <path fill="none" stroke=${PINK} stroke-width="2.8" d="M25 72C8 76 2 58 12 56c9-1 8 14-7 13" />
    <path fill=${DEEP_PINK} d="M58 104v17q0 4 4 4h7q4 0 4-4v-17zM108 100v20q0 4 4 4h6q4 0 4-4v-24zM110 38q6-16 19-17 5 12 0 26z" />
    <path fill=${PINK} d="M38 98v25q0 5 5 5h8q5 0 5-5v-15zM86 106v18q0 5 5 5h8q5 0 5-5v-21z" />
    <ellipse fill=${PINK} cx="81" cy="73" rx="59" ry="44" />
    <path fill=${DEEP_PINK} fill-opacity=".45" stroke="none" d="M26 85q14 30 55 30 30 0 47-17-20 11-47 10-36 0-55-23z" />
    ${isDressed ? coat : null}
    <path fill=${DEEP_PINK} d="M84 46q-4-18 4-29 15 5 19 23-10 9-23 6z" />
    <ellipse fill=${DEEP_PINK} stroke="none" cx="92" cy="80" rx="7.5" ry="5.5" />
    ${FACES[mood]}
    <ellipse fill=${DEEP_PINK} cx="129" cy="79" rx="18" ry="14" />
    <g class="ink-fill"><ellipse cx="124" cy="79" rx="2.6" ry="4.4" />
      <ellipse cx="136" cy="78" rx="2.6" ry="4.4" /></g>
  </g>`;
}

export function piggy(player: Player, mood: Mood): TemplateResult {
  return html`<svg class="art piggy" viewBox="0 10 155 125" aria-hidden="true">
    ${pigShape(player, mood)}</svg>`;
}

function coin(x: number, y: number, size = 1): TemplateResult {
  return svg`<g transform="translate(${x} ${y}) scale(${size})">
    <circle r="13" fill="#ffc933" /><circle r="7.5" fill="#ffe38a" stroke="#d9950b" stroke-width="2" />
  </g>`;
}

/** A coin that drops into a piggy bank, for Hold. */
export function savings(): TemplateResult {
  return html`<svg class="art savings" viewBox="5 -22 150 155" aria-hidden="true">
    ${pigShape({ badge: 1 }, "calm", false)}${coin(66, 6, 1.9)}</svg>`;
}

function caption(text: string, y: number): TemplateResult {
  return svg`<text class="caption" x="100" y=${y}>${text}</text>`;
}

export function cover(): TemplateResult {
  return html`<svg class="art" viewBox="0 0 300 240" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <g stroke="none">
      <path fill="var(--hotseat-sky)" d="M0 0h300v240H0z" />
      <circle cx="236" cy="44" r="24" fill="#ffe38a" />
      <path fill="#fff" fill-opacity=".75" d="M22 62a13 13 0 0 1 9-23 19 19 0 0 1 36-3 13 13 0 0 1 9 26z" />
      <path fill="var(--hotseat-ground-alt)" d="M0 140q70-44 160-8t140-14v122H0z" />
    </g>
    <path fill="#f3dcb3" stroke-width="2.5" d="M-5 128h310v9H-5zM14 168v-52l7-8 7 8v52zM52 168v-52l7-8 7 8v52zM234 168v-52l7-8 7 8v52zM272 168v-52l7-8 7 8v52z" />
    <path fill="var(--hotseat-ground)" d="M-5 166q150-22 310 0v80H-5z" />
    <g transform="translate(30 62) scale(1.15)">${pigShape({ badge: 1 }, "glad")}</g>
    ${coin(94, 68)}${coin(122, 42, 0.8)}${coin(148, 26, 0.6)}
    <ellipse class="shadow-fill" cx="230" cy="219" rx="30" ry="6" />
    ${dieAt(5, 228, 184, 62, 12)}
  </svg>`;
}

export const LESSON_PICTURES = [
  svg`${dieAt(4, 64, 58, 62, -8)}${dieAt(6, 136, 58, 62, 7)}${caption("4 + 6 = 10", 130)}`,
  svg`<g transform="translate(6 30) scale(.8)">${pigShape({ badge: 1 }, "sad")}</g>${dieAt(1, 160, 54, 56, 10)}`,
  svg`<g transform="translate(36 36) scale(.8)">${pigShape({ badge: 1 }, "calm")}</g>${coin(80, 38)}${coin(52, 24, 0.7)}`,
  svg`<g transform="translate(8 32) scale(.8)">${pigShape({ badge: 2 }, "glad")}</g>
    <path fill="#f3dcb3" d="M140 20h6v116h-6z" /><path fill="#ffc933" d="M146 24h42l-11 17 11 17h-42z" />`,
];
