/** The three places in which knights meet: what blocks the way there, and what lies behind the battle. */
import { html, svg, type TemplateResult } from "lit-html";
import type { ArenaView, Player } from "../../platform/generated";
import { castle, wallShape } from "./scenery";
import { WOOD } from "./weapons";
import "./places.css";

const PLACES = ["castle", "forest", "ice"] as const;
export type Place = (typeof PLACES)[number];

const LEAVES = ["#2f7d46", "#27693f", "#3c8a3f"];
const ICE = "#4f8fc4";

/** It follows from the walls, so a map is in the same place in every replay and on every device. */
export function placeFor({ rows }: ArenaView): Place {
  const sum = rows.flat().reduce((all, { blocked }, index) => all + (blocked ? index : 0), 0);
  return PLACES[sum % PLACES.length] ?? "castle";
}

/** A fir or an oak, in a square of 100 units. */
function tree(variant: number): TemplateResult {
  const isFir = variant % 2 === 0;
  const crown = isFir
    ? "M50 4 74 36H64l20 24H72l20 22H8l20-22H16l20-24H26z"
    : "M30 76C6 78 2 52 15 44 8 22 28 10 40 15c10-14 34-8 36 8 18 2 22 22 12 30 6 18-10 26-20 23q-18 8-38 0z";
  return svg`<path fill=${WOOD} stroke-width="4" d="M41 70h18l2 25H39z" />
    <path fill=${LEAVES[variant % LEAVES.length] ?? ""} stroke-width="4" d=${crown} />
    <path class="shine" stroke-width="4" d=${isFir ? "M46 20l-7 10M40 44l-8 10M34 67l-7 8" : "M26 40q2-12 14-13M52 22q8-2 12 5"} />`;
}

/** A crag of ice under a cap of snow, in a square of 100 units. */
function crag(variant: number): TemplateResult {
  return svg`<g transform=${variant % 2 === 0 ? "" : "matrix(-1 0 0 1 100 0)"}>
    <path fill=${ICE} stroke-width="4" d="M6 93 12 48l16 8L44 6l22 34 14-12 14 65z" />
    <path class="shadow-fill" d="m45 10 21 33 13-12 13 60H54z" />
    <path fill="#fff" stroke-width="3" d="M44 6l17 26-9-3-6 9-5-9-6 5z" />
    <path class="shine" stroke-width="4" d="m19 62-3 20M36 50l-6 22" /></g>`;
}

export const OBSTACLES = { castle: wallShape, forest: tree, ice: crag };
const TUFTS = {
  castle: "m20 76-4-9m10 9V63m6 13 4-9",
  forest: "M14 70q12-18 24 0zM26 70v11",
  ice: "m14 80 14-14 8 5 12-13M28 66l-3-10",
};

export function obstacle(place: Place, variant: number): TemplateResult {
  return html`<svg class="art wall" viewBox="0 0 100 100" aria-hidden="true">${OBSTACLES[place](variant)}</svg>`;
}

export function tuft(place: Place): TemplateResult {
  return html`<svg class="art tuft" viewBox="0 0 100 100" aria-hidden="true"><path d=${TUFTS[place]} /></svg>`;
}

/** Things that stand on the horizon, each at its `x` and with its size. */
function standing(
  draw: (variant: number) => TemplateResult,
  base: number,
  ...places: [number, number][]
): TemplateResult[] {
  return places.map(
    ([x, size], index) =>
      svg`<g transform="translate(${x} ${base}) scale(${size}) translate(-50 -95)">${draw(index)}</g>`,
  );
}

function flag(x: number, badge: number): TemplateResult {
  return svg`<g transform="translate(${x} 0)" class="player-${badge}" stroke-width="2">
    <path fill=${WOOD} d="M-3 275V170h6v105z" /><path class="worn-fill pennant" d="M3 174h46l-12 16 12 16H3z" /></g>`;
}

const SKY = svg`<path fill="var(--hotseat-sky)" stroke="none" d="M0 0h800v400H0z" />`;
const GROUND = svg`<path fill="var(--hotseat-ground)" stroke-width="2" d="M-5 250q405-14 810 0v160H-5z" />`;

/** Like the castle, each is 800 by 400 units, with the horizon at 245. */
function forest([left = 1, right = 2]: number[]): TemplateResult {
  return svg`${SKY}<circle cx="470" cy="96" r="30" fill="#ffe38a" stroke="none" />
    <path fill=${LEAVES[1]} fill-opacity=".45" stroke="none" d="M0 190q90-70 190-20t210-10 200 10 200-20v120H0z" />
    ${GROUND}<g class="distant">${standing(tree, 254, [350, 0.9], [440, 0.8], [520, 1.1], [275, 1.05], [110, 1.7], [690, 1.6], [770, 1.9], [25, 1.5], [200, 1.3], [600, 1.2])}</g>
    <ellipse cx="400" cy="322" rx="270" ry="52" fill="#c9a36a" fill-opacity=".7" stroke="none" />${flag(140, left)}${flag(630, right)}`;
}

function ice([left = 1, right = 2]: number[]): TemplateResult {
  return svg`${SKY}<path fill="#fff" fill-opacity=".55" stroke="none" d="M0 200l110-100 80 70 70-40 60 70 35-30 15 12 35-42 45 55 20-15 30 25 50-95 80 80 70-60 100 80v60H0z" />
    <path fill="none" stroke="#fff" stroke-width="7" d="M60 50h0M190 80h0M300 40h0M380 110h0M440 30h0M560 70h0M680 40h0M750 100h0" />
    ${GROUND}<g class="distant">${standing(crag, 254, [330, 0.6], [480, 0.7], [215, 1], [590, 0.95], [70, 1.5], [735, 1.4])}</g>
    <ellipse cx="400" cy="322" rx="270" ry="52" fill=${ICE} fill-opacity=".3" stroke="none" />
    <path class="shine" d="m200 330 40-22m-14 32 30-16M560 322l36-20" />${flag(140, left)}${flag(630, right)}`;
}

export function backdrop(place: Place, players: Player[]): TemplateResult {
  return html`<svg class="art backdrop" viewBox="0 0 800 400" preserveAspectRatio="xMidYMax slice"
    aria-hidden="true">${{ castle, forest, ice }[place](players.map(({ badge }) => badge))}</svg>`;
}
