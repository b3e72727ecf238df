/** Bar charts in the theme's colours. Each stands beside a table with the same numbers. */
import type { Chart } from "chart.js";
import { html, noChange, type TemplateResult } from "lit-html";
import { AsyncDirective, directive, type ElementPart } from "lit-html/async-directive.js";

export interface Bars {
  labels: string[];
  series: { label: string; values: number[] }[];
  /** A dashed line across the bars. */
  level?: { label: string; value: number };
}

export interface Looks {
  font: string;
  size: number;
  text: string;
  grid: string;
  series: string[];
}

function looks(): Looks {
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

class Plot extends AsyncDirective {
  private chart: Chart | undefined;
  private drawn = "";

  render(_bars: Bars): typeof noChange {
    return noChange;
  }

  override update({ element }: ElementPart, [bars]: [Bars]): typeof noChange {
    const wanted = JSON.stringify([bars, looks()]);
    if (wanted === this.drawn) return noChange;
    this.drawn = wanted;
    void import("./plot").then(({ plot }) => {
      if (!this.isConnected || wanted !== this.drawn) return;
      this.chart?.destroy();
      this.chart = plot(element as HTMLCanvasElement, bars, looks());
    });
    return noChange;
  }

  protected override disconnected(): void {
    this.chart?.destroy();
  }
}

const plotted = directive(Plot);

export function barChart(label: string, bars: Bars): TemplateResult {
  return html`<div class="chart"><canvas role="img" aria-label=${label} ${plotted(bars)}></canvas></div>`;
}
