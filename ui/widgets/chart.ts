/** Charts in the theme's colours. Each has a table with the same numbers. */

import type { Chart } from "chart.js";
import { html, noChange, type TemplateResult } from "lit-html";
import { AsyncDirective, directive, type ElementPart } from "lit-html/async-directive.js";
import { placeCursor } from "./chart-cursor";
import type { Bars, ChartStyle, Lines, Pointer } from "./chart-data";

function chartStyle(): ChartStyle {
  const style = getComputedStyle(document.body);
  const colour = (name: string): string => style.getPropertyValue(`--hotseat-${name}`);
  return {
    font: style.fontFamily,
    size: 0.9 * Number.parseFloat(style.fontSize),
    text: colour("ink"),
    grid: colour("line"),
    series: [1, 2, 3, 4, 5, 6].map((badge) => colour(`player-${badge}`)),
  };
}

/** Starts to load the code that draws charts, for a screen that has other things to wait for. */
export function prepareCharts(): void {
  import("./plot").catch(() => {});
}

class Plot extends AsyncDirective {
  private chart: Chart | undefined;
  private data: Bars | Lines | undefined;
  private dataText = "";
  private styleText = "";
  private pointer: Pointer | undefined;

  render(_data: Bars | Lines, _pointer?: Pointer): typeof noChange {
    return noChange;
  }

  override update(
    { element }: ElementPart,
    [data, pointer]: [Bars | Lines, Pointer?],
  ): typeof noChange {
    const moved = pointer?.cursor !== this.pointer?.cursor;
    this.pointer = pointer;
    // A screen with a large chart passes the same object each time, so we need not serialise it.
    const dataText = data === this.data ? this.dataText : JSON.stringify(data);
    const styleText = JSON.stringify([chartStyle(), document.documentElement.lang]);
    this.data = data;
    const isCurrent = (): boolean => dataText === this.dataText && styleText === this.styleText;
    if (isCurrent()) {
      if (moved && this.chart?.canvas) placeCursor(this.chart, pointer);
      return noChange;
    }
    this.dataText = dataText;
    this.styleText = styleText;
    void import("./plot").then(({ plotBars, plotLines }) => {
      if (!this.isConnected || !isCurrent()) return;
      const canvas = element as HTMLCanvasElement;
      this.chart?.destroy();
      this.chart =
        "axis" in data
          ? plotLines(canvas, data, chartStyle(), () => this.pointer)
          : plotBars(canvas, data, chartStyle());
    });
    return noChange;
  }

  protected override disconnected(): void {
    this.chart?.destroy();
  }
}

const plotted = directive(Plot);

function chart(label: string, data: Bars | Lines, pointer?: Pointer): TemplateResult {
  const horizontal = "horizontal" in data && data.horizontal;
  const bars = horizontal ? data.labels.length * (data.series.length + 1) : 0;
  const cursor = pointer && html`<span class="chart-cursor"></span>`;
  return html`<div class="chart ${horizontal ? "lying" : ""}" .style=${`--bars: ${bars}`}>${cursor}<canvas role="img" aria-label=${label} ${plotted(data, pointer)}></canvas></div>`;
}

export const barChart: (label: string, bars: Bars) => TemplateResult = chart;
export const lineChart: (label: string, lines: Lines, pointer?: Pointer) => TemplateResult = chart;
