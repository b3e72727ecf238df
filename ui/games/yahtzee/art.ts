/** Yahtzee's cover and the pictures of its lessons. */
import { html, svg, type TemplateResult } from "lit-html";
import { dieAt } from "../../kit/die";
import type { Face } from "../../platform/generated";

function sparkle(x: number, y: number, size: number): TemplateResult {
  return svg`<path transform="translate(${x} ${y}) scale(${size})" fill="var(--hotseat-gold)"
    stroke="none" d="M0-10Q1-1 10 0 1 1 0 10-1 1-10 0-1-1 0-10z" />`;
}

/** A dice cup around the origin, with its mouth down. */
const CUP = svg`<path fill="#c9472a" d="M-38 34-29-42q29-10 58 0l9 76z" />
  <path class="shadow-fill" d="m18-45 10 3 9 76H22z" />
  <path fill="#ffc933" d="M-32-18q32-10 64 0l1 11q-33-10-66 0z" />
  <ellipse cy="34" rx="41" ry="15" fill="#e5694a" /><ellipse cy="35" rx="32" ry="9.5" class="ink-fill" />`;

/** The cup as it stands, mouth up. */
export function cup(): TemplateResult {
  return html`<svg class="art cup" viewBox="-50 -52 100 104" aria-hidden="true">
    <g transform="rotate(180)">${CUP}</g></svg>`;
}

export function cover(): TemplateResult {
  return html`<svg class="art" viewBox="0 0 300 240" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <circle cx="170" cy="140" r="112" fill="#fff" fill-opacity=".07" stroke="none" />
    <g transform="translate(216 72) rotate(10)" stroke-width="2.5">
      <rect x="-42" y="-54" width="84" height="112" rx="7" fill="var(--hotseat-die)" />
      <path fill="#ffc933" d="M-42-36v-11q0-7 7-7h70q7 0 7 7v11z" />
      <path fill="none" stroke="var(--hotseat-die-side)" d="M-32-22h36M-32-7h28M-32 8h34M-32 23h26M14-30v80" />
      <path fill="none" stroke="#c63f0c" d="m21-23 4 4 8-9M21-6l4 4 8-9" />
    </g>
    <g transform="translate(84 70) rotate(-42)">${CUP}</g>
    ${dieAt(6, 142, 116, 42, -24)}${dieAt(6, 78, 172, 52, -12)}${dieAt(6, 200, 140, 48, 20)}
    ${dieAt(6, 146, 188, 58, 8)}${dieAt(6, 230, 196, 50, -16)}
    ${sparkle(152, 50, 1.1)}${sparkle(42, 130, 0.8)}${sparkle(256, 150, 1)}${sparkle(100, 218, 0.7)}
  </svg>`;
}

function row(faces: Face[], y: number): TemplateResult[] {
  const step = 180 / faces.length;
  return faces.map((face, index) => dieAt(face, 10 + step * (index + 0.5), y, step - 3));
}

export function scored(faces: Face[], text: string): TemplateResult {
  return svg`${row(faces, 56)}<text class="caption" x="100" y="118">${text}</text>`;
}

export const LESSON_PICTURES = [
  svg`<rect x="12" y="84" width="176" height="54" rx="12" fill="var(--hotseat-felt-deep)" stroke="var(--hotseat-gold)" />
    ${dieAt(2, 70, 44, 42, -16)}${dieAt(3, 132, 42, 42, 14)}${[52, 100, 148].map((x) => dieAt(5, x, 111, 40))}`,
  scored([5, 5, 5, 2, 2], "25"),
  scored([4, 4, 4, 4, 1], "63 → +35"),
  svg`${scored([6, 6, 6, 6, 6], "50 + 100")}${sparkle(24, 108, 1)}${sparkle(178, 20, 1)}`,
];
