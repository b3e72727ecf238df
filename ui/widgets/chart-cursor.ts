/**
 * Positions the vertical line on a chart. The line is an element behind the canvas, so that moving
 * it does not redraw every point of a long game.
 */
import type { Chart } from "chart.js";
import type { Pointer } from "./chart-data";

export function placeCursor(
  { canvas, chartArea, scales }: Pick<Chart, "canvas" | "chartArea" | "scales">,
  pointer: Pointer | undefined,
): void {
  const line = canvas.parentElement?.querySelector<HTMLElement>(".chart-cursor");
  if (!line || !pointer || !scales.x) return;
  line.style.left = `${scales.x.getPixelForValue(pointer.cursor)}px`;
  line.style.top = `${chartArea.top}px`;
  line.style.height = `${chartArea.height}px`;
}
