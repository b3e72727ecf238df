/** Where a cell lies on the map. */
import type { ArenaView, Cell } from "../../platform/generated";

interface Place {
  row: number;
  column: number;
}

export const ARROWS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function cellAt({ row, column }: Place): Cell {
  return `${String.fromCharCode("a".charCodeAt(0) + column)}${row + 1}`;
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
