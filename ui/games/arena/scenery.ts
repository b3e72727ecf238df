/** Draws the walls, the castle behind the battle, and the cover. */
import { html, svg, type TemplateResult } from "lit-html";
import { knightShape, type Pose } from "./knight";

const MOSS = [
  "M9 24q0-13 13-13h26q-3 11-13 8-2 11-12 8-5 8-14 7z",
  "M91 22q0-11-11-11H60q1 9 10 8 3 12 21 11z",
  "",
];

/** A block of masonry in a square of 100 units. */
export function wallShape(variant: number): TemplateResult {
  return svg`<rect x="6" y="8" width="88" height="87" rx="13" fill="var(--hotseat-wall)" stroke-width="4" />
    <path fill="#fff" fill-opacity=".3" stroke="none" d="M8 35V22q0-12 12-12h60q12 0 12 12v13z" />
    <path class="shadow-fill" d="M8 82h84q0 11-12 11H20Q8 93 8 82z" />
    <path fill="none" stroke-opacity=".7" d="M7 36h86M7 65h86M52 9v27M30 36v29M72 36v29M48 65v29" />
    <path fill="#7cb65a" stroke="none" d=${MOSS[variant % MOSS.length] ?? ""} />`;
}

export function wall(variant: number): TemplateResult {
  return html`<svg class="art wall" viewBox="0 0 100 100" aria-hidden="true">${wallShape(variant)}</svg>`;
}

/** Marks a cell that the knight can walk to. */
export function footprints(): TemplateResult {
  const sole = "M0-21c8 0 11 9 10 17L8 6H-8l-2-10c-1-8 2-17 10-17zM-7 11H7v4a7 7 0 0 1-14 0z";
  return html`<svg class="art footprints" viewBox="0 0 100 100" aria-hidden="true">
    <path transform="translate(36 56) rotate(-9)" d=${sole} />
    <path transform="translate(64 44) rotate(9)" d=${sole} /></svg>`;
}

function tower(x: number, badge: number): TemplateResult {
  return svg`<g transform="translate(${x} 0)" class="player-${badge}">
    <path fill="var(--hotseat-wall)" d="M-34 250V128l-8-10V92h16v11h17V92H9v11h17V92h16v26l-8 10v122z" />
    <path fill="#fff" fill-opacity=".22" stroke="none" d="M-33 249V128l-8-10V93h14v11h9v145z" />
    <path class="worn-fill pennant" d="M-15 134h30v56l-15-11-15 11z" /></g>`;
}

/** 800 by 400 units, with the horizon at 245. Each tower has a banner in one player's colour. */
export function castle([left = 1, right = 2]: number[] = []): TemplateResult {
  const battlements = "v-14h22v14h18".repeat(21);
  return svg`<path fill="var(--hotseat-sky)" stroke="none" d="M0 0h800v400H0z" />
    <path fill="#fff" fill-opacity=".5" stroke="none" d="M300 128a14 14 0 0 1 8-26 22 22 0 0 1 42-4 15 15 0 0 1 10 30zM462 142a10 10 0 0 1 6-19 16 16 0 0 1 30-2 11 11 0 0 1 8 21z" />
    <g stroke-width="2">
      <path fill="var(--hotseat-wall)" d="M-11 172${battlements}v90H-11z" />
      <path fill="#fff" fill-opacity=".32" stroke="none" d="M-11 172${battlements}v90H-11z" />
      <path fill="none" stroke-opacity=".25" d="M0 196h800M0 221h800${"m-57-25v25m-28 0v25m0-25".repeat(10)}" />
      <path fill="#8a562e" d="M368 250v-34a32 32 0 0 1 64 0v34z" /><path fill="none" d="M400 184v66M384 189v61M416 189v61" />
      ${tower(160, left)}${tower(640, right)}
      <path fill="var(--hotseat-ground)" d="M-5 250q405-14 810 0v160H-5z" />
    </g>
    <ellipse cx="400" cy="322" rx="270" ry="52" fill="#f0d9a4" fill-opacity=".8" stroke="none" />`;
}

export function duel(first: Pose, second: Pose): TemplateResult {
  return svg`${knightShape({ badge: 1 }, first)}
    <g transform="matrix(-1 0 0 1 240 0)">${knightShape({ badge: 2 }, second)}</g>`;
}

export function cover(): TemplateResult {
  return html`<svg class="art" viewBox="0 0 300 240" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <g transform="translate(-98 0) scale(.62)">${castle()}</g>
    <g transform="translate(9 82) scale(1.175)">
      ${duel({ weapon: "sword", mood: "fierce" }, { weapon: "axe", shield: true })}</g>
  </svg>`;
}
