/** Draws lines of play on small copies of the map, with numbered arrows for the first walks. */
import { html, svg, type TemplateResult } from "lit-html";
import { colourOf } from "../../kit/badge";
import { ofSeat, type State } from "../../kit/game";
import type { ArenaLine, ArenaWalk, Tile } from "../../platform/generated";
import { placeOf } from "./grid";
import { knightShape } from "./knight";
import { OBSTACLES, type Place, placeFor } from "./places";
import { lyingWeapon } from "./weapons";
import "./line-map.css";

/** The side of a cell, in the drawing's units. */
const CELL = 100;
const FEWEST_CELLS = 5;
/** Later walks are only dotted, or a long line would bury the map. */
const ARROWS = 3;

/** The first and the number of the rows or columns that hold `places`, with some around them. */
function span(places: number[], size: number): [first: number, count: number] {
  const [low, high] = [Math.min(...places), Math.max(...places)];
  const count = Math.min(size, Math.max(FEWEST_CELLS, high - low + 3));
  const first = Math.round((low + high + 1 - count) / 2);
  return [Math.min(Math.max(first, 0), size - count), count];
}

function ground(
  { blocked, weapon }: Tile,
  row: number,
  column: number,
  place: Place,
): TemplateResult {
  const fill = (row + column) % 2 === 0 ? "var(--hotseat-ground-alt)" : "var(--hotseat-ground)";
  return svg`<g transform="translate(${CELL * column} ${CELL * row})">
    <path fill=${fill} stroke="none" d="M0 0h100v100H0z" />
    ${blocked ? OBSTACLES[place](row + column) : null}
    ${weapon && svg`<g transform="translate(50 50) scale(.9)">${lyingWeapon(weapon.kind)}</g>`}</g>`;
}

function arrow(
  { seat, from, to }: ArenaWalk,
  number: number,
  state: State<"arena">,
): TemplateResult {
  const [start, end] = [placeOf(state.view, from), placeOf(state.view, to)];
  const [across, down] = [end.column - start.column, end.row - start.row];
  const [angle, length] = [
    (Math.atan2(down, across) * 180) / Math.PI,
    CELL * Math.hypot(across, down),
  ];
  const [x, y] = [CELL * (start.column + 0.5), CELL * (start.row + 0.5)];
  const colour = colourOf(ofSeat(state.players, seat));
  if (number > ARROWS)
    return svg`<g class="${colour} line-later" transform="translate(${x} ${y}) rotate(${angle})">
      <path d="M0 0h${length}" /><circle cx=${length} r="12" /></g>`;
  // A walk that comes back the way it went stays clear of it, since each keeps to its own side.
  return svg`<g class=${colour} transform="translate(${x} ${y}) rotate(${angle}) translate(0 16)">
    <path class="worn-fill line-arrow" d="M22-8H${length - 34}v-16l38 24-38 24V8H22z" />
    <g transform="translate(${Math.min(length / 2, length - 58)} 10) rotate(${-angle})"><circle class="worn-fill" r="22" /><text y="12">${number}</text></g></g>`;
}

/** The maps all show the same part of the ground, so that they are easy to compare. */
export function lineMaps(
  lines: Pick<ArenaLine, "walks">[],
  state: State<"arena">,
): TemplateResult[] {
  const { view, players } = state;
  const ends = lines.flatMap(({ walks }) => walks.map(({ to }) => to));
  const places = [...view.fighters.map(({ cell }) => cell), ...ends].map((cell) =>
    placeOf(view, cell),
  );
  const [top, rows] = span(
    places.map(({ row }) => row),
    view.rows.length,
  );
  const [left, columns] = span(
    places.map(({ column }) => column),
    view.rows[0]?.length ?? 0,
  );
  const place = placeFor(view);
  const frame = [left, top, columns, rows].map((cells) => CELL * cells).join(" ");
  const tiles = view.rows
    .slice(top, top + rows)
    .map((row, down) =>
      row
        .slice(left, left + columns)
        .map((tile, across) => ground(tile, top + down, left + across, place)),
    );
  const knights = view.fighters.map(({ cell, weapon }, index) => {
    const { row, column } = placeOf(view, cell);
    return svg`<g transform="translate(${CELL * column} ${CELL * row}) scale(.83)">
      ${knightShape(ofSeat(players, index + 1), { weapon: weapon.kind })}</g>`;
  });
  return lines.map(
    ({ walks }) => html`<svg class="art line-map" viewBox=${frame} data-place=${place} role="img"
      aria-label=${walks.map(({ from, to }) => `${from}–${to}`).join(", ")}>
      ${tiles}${knights}${walks.map((walk, index) => arrow(walk, index + 1, state)).reverse()}</svg>`,
  );
}

function faceToFace({ view, players }: State<"arena">): TemplateResult {
  const [first, second] = view.fighters.map(({ weapon, shield }, index) =>
    knightShape(ofSeat(players, index + 1), { weapon: weapon.kind, shield }),
  );
  return html`<svg class="art line-map" viewBox="0 -45 240 218" data-place=${placeFor(view)}>
    <path fill="var(--hotseat-ground)" stroke="none" d="M0-45h240v218H0z" />
    ${first}<g transform="matrix(-1 0 0 1 240 0)">${second}</g></svg>`;
}

/** The knights in their battle or on the ground around them, and the life that each has left. */
export function sketch(state: State<"arena">): unknown {
  const lives = state.view.fighters.map(({ life }) => life).join(" : ");
  const picture = state.view.battle ? faceToFace(state) : lineMaps([{ walks: [] }], state);
  return html`<span aria-hidden="true">${picture}</span><small>${lives}</small>`;
}
