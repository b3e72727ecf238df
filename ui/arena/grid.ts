/** Where a cell lies on the map. */
import type { ArenaView, Cell } from "../shared/generated";

interface Place {
  row: number;
  column: number;
}

export function placeOf(view: ArenaView, cell: Cell): Place {
  const index = view.rows.flat().findIndex((tile) => tile.cell === cell);
  const width = view.rows[0]?.length ?? 1;
  return { row: Math.floor(index / width), column: index % width };
}

/** The transform that puts a token on a cell. */
export function standingOn(view: ArenaView, cell: Cell): string {
  return standingAt(placeOf(view, cell));
}

export function standingAt({ row, column }: Place): string {
  return `translate(${100 * column}%, ${100 * row}%)`;
}
