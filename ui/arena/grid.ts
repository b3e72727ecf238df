/** Where a cell lies on the map. */
import type { ArenaView, Cell } from "../shared/generated";

export function placeOf(view: ArenaView, cell: Cell): { row: number; column: number } {
  const index = view.rows.flat().findIndex((tile) => tile.cell === cell);
  const width = view.rows[0]?.length ?? 1;
  return { row: Math.floor(index / width), column: index % width };
}

/** The transform that puts a token on a cell. */
export function standingOn(view: ArenaView, cell: Cell): string {
  const { row, column } = placeOf(view, cell);
  return `translate(${100 * column}%, ${100 * row}%)`;
}
