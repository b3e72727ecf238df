/** What a chart is drawn from. */

export interface Bars {
  labels: string[];
  series: { label: string; values: number[] }[];
  /** Bars that lie on their sides have room for a name each, however many there are. */
  lying?: boolean;
  /** A dashed line across the bars. */
  level?: { label: string; value: number };
}

export interface Lines {
  labels: string[];
  /** `colour` counts the players' colours from 0, and `dots` are the points to mark. */
  series: { label: string; colour: number; values: number[]; dots: number[] }[];
  axis: { min?: number; max?: number; step?: number; word: (value: number) => string };
}

/** An upright line at one of the labels, which a click moves. */
export interface Pointer {
  cursor: number;
  pick: (index: number) => void;
}

export interface Looks {
  font: string;
  size: number;
  text: string;
  grid: string;
  series: string[];
}
