/** What a chart is drawn from. */

export interface Bars {
  labels: string[];
  series: { label: string; values: number[] }[];
  /** Horizontal bars have room for a name each, however many there are. */
  horizontal?: boolean;
  /** A dashed line across the bars. */
  level?: { label: string; value: number };
}

export interface Lines {
  labels: string[];
  /** `colour` is a zero-based index into the players' colours. `dots` index the values to mark. */
  series: { label: string; colour: number; values: number[]; dots: number[] }[];
  axis: { min?: number; max?: number; step?: number; format: (value: number) => string };
}

/** A vertical line at the label of index `cursor`. A click on the chart calls `pick`. */
export interface Pointer {
  cursor: number;
  pick: (index: number) => void;
}

export interface ChartStyle {
  font: string;
  size: number;
  text: string;
  grid: string;
  series: string[];
}
