/** The position in words, for a player who cannot see the map or the battle. */
import { ofSeat, type State } from "../../kit/game";
import { nameOf, t } from "../../kit/words";
import type { ArenaView, Cell, Seat } from "../../platform/generated";
import { roundsLeft, weaponName, weaponWord } from "./events";
import { placeOf } from "./grid";
import { skillInWords, skillOf } from "./skills";

/** Only walls within one move are listed. The player can find the rest with the arrow keys. */
const NEAR = 3;

/** The way from one cell to another in words, such as "2 right, 1 up". */
function directions(view: ArenaView, from: Cell, to: Cell): string {
  const [start, end] = [placeOf(view, from), placeOf(view, to)];
  const [across, down] = [end.column - start.column, end.row - start.row];
  const parts = [
    across !== 0 && t(across > 0 ? "arena-right" : "arena-left", { cells: Math.abs(across) }),
    down !== 0 && t(down > 0 ? "arena-down" : "arena-up", { cells: Math.abs(down) }),
  ];
  return parts.filter(Boolean).join(", ") || t("arena-underfoot");
}

function distance(view: ArenaView, from: Cell, to: Cell): number {
  const [start, end] = [placeOf(view, from), placeOf(view, to)];
  return Math.abs(end.column - start.column) + Math.abs(end.row - start.row);
}

function knightInWords({ view, players }: State<"arena">, seat: Seat, here: Cell): string {
  const { cell, weapon, life, shield, riposte, wind_up } = ofSeat(view.fighters, seat);
  const held = t("arena-position-held", { weapon: weaponWord(weapon), damage: weapon.damage });
  const facts = view.battle
    ? [
        t("arena-position-life", { life }),
        held,
        skillInWords(skillOf(view, weapon)),
        shield && t("arena-shield-up"),
        shield && view.tournament && t("arena-doubled", { factor: wind_up }),
        riposte && t("arena-riposte-ready"),
      ]
    : [
        cell,
        cell !== here && directions(view, here, cell),
        held,
        skillInWords(skillOf(view, weapon)),
        view.tournament && t("arena-steps", { steps: ofSeat(view.tournament.steps, seat) }),
      ];
  return `${nameOf(ofSeat(players, seat))}: ${facts.filter(Boolean).join(", ")}.`;
}

/** Directions are from the knight who is to move. */
export function position(state: State<"arena">): string[] {
  const { view } = state;
  const mover = state.turn ?? 1;
  const here = ofSeat(view.fighters, mover).cell;
  const knights = [mover, 3 - mover].map((seat) => knightInWords(state, seat, here));
  if (view.battle || state.turn === null) return knights;

  const tiles = view.rows.flat().filter(({ weapon, blocked }) => weapon || blocked);
  tiles.sort((a, b) => distance(view, here, a.cell) - distance(view, here, b.cell));
  const weapons = tiles.flatMap(({ cell, weapon }) =>
    weapon
      ? `${[weaponName(weapon), t("arena-damage", { damage: weapon.damage }), skillInWords(skillOf(view, weapon))].filter(Boolean).join(", ")}: ${cell}, ${directions(view, here, cell)}.`
      : [],
  );
  const walls = tiles.filter(({ cell, blocked }) => blocked && distance(view, here, cell) <= NEAR);
  const list = (cells: Cell[]): string => cells.join(", ");
  return [
    ...knights,
    ...weapons,
    ...(walls.length > 0
      ? [t("arena-position-walls", { cells: list(walls.map(({ cell }) => cell)) })]
      : []),
    t("arena-position-reach", { cells: list(view.routes.map(({ to }) => to)) }),
    ...(view.rounds_left === null ? [] : [`${roundsLeft(view)}.`]),
    ...raceInWords(state, here),
  ];
}

function raceInWords({ view, players }: State<"arena">, here: Cell): string[] {
  if (!view.tournament) return [];
  const middle = view.rows.flat().flatMap(({ cell, steps }) => (steps === 0 ? cell : []));
  const nearest = [...middle].sort((a, b) => distance(view, here, a) - distance(view, here, b))[0];
  return [
    t("arena-position-middle", {
      cells: middle.join(", "),
      way: directions(view, here, nearest ?? here),
    }),
    t("arena-position-first", { name: nameOf(ofSeat(players, view.tournament.first)) }),
  ];
}
