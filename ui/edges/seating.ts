/** Who sits at which edge of the screen. It is remembered for each group of people. */
import type { Edge, Seating } from "../platform/generated";

/** How many groups are remembered. */
const KEPT = 12;

/** The people of a game, and the night that it is part of. */
export interface Group {
  names: string[];
  night: string | null;
}

/** Names that differ only by case are one person's. */
function placeOf({ names }: Pick<Seating, "names">, name: string): number {
  return names.findIndex((other) => other.toLowerCase() === name.toLowerCase());
}

/** A night's game may be between only some of those at the table. */
function seatingOf(all: Seating[], { names, night }: Group): Seating | undefined {
  const fits = (seating: Seating): boolean =>
    names.every((name) => placeOf(seating, name) >= 0) &&
    (night !== null || seating.names.length === names.length);
  return all.findLast((it) => night !== null && it.night === night) ?? all.findLast(fits);
}

/** Each person's edge. Whoever has not chosen one sits at the bottom. */
export function edgesOf(all: Seating[], group: Group): Edge[] {
  const seating = seatingOf(all, group);
  return group.names.map((name) => seating?.edges[placeOf(seating, name)] ?? "bottom");
}

/** The edges at which these people sat when they were last at one table, whoever else was. */
export function lastEdgesOf(all: Seating[], { names }: Group): Edge[] {
  const together = all.filter((it) => names.every((name) => placeOf(it, name) >= 0)).at(-1);
  return names.map((name) => together?.edges[placeOf(together, name)] ?? "bottom");
}

/** All the seatings after the group has sat down at these edges. The rest of a night stay seated. */
export function withEdges(all: Seating[], group: Group, edges: Edge[]): Seating[] {
  const before = seatingOf(all, group);
  const isOther = (_: unknown, place: number): boolean =>
    placeOf(group, before?.names[place] ?? "") < 0;
  const seating = {
    names: [...group.names, ...(before?.names.filter(isOther) ?? [])],
    edges: [...edges, ...(before?.edges.filter(isOther) ?? [])],
    night: group.night,
  };
  return [...all.filter((it) => it !== before), seating].slice(-KEPT);
}
