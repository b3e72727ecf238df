/** The one file that imports Chart.js, so that it loads only when a chart is first shown. */

import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  type ChartDataset,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  type Plugin,
  PointElement,
} from "chart.js";
import { shortened } from "../kit/name";
import { placeCursor } from "./chart-cursor";
import type { Bars, ChartStyle, Lines, Pointer } from "./chart-data";

Chart.register(
  BarController,
  BarElement,
  CategoryScale,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
);

function applyStyle(style: ChartStyle): void {
  Chart.defaults.font = { family: style.font, size: style.size, weight: 700 };
  Chart.defaults.color = style.text;
}

export function plotBars(
  canvas: HTMLCanvasElement,
  { labels, series, level, horizontal }: Bars,
  style: ChartStyle,
): Chart {
  applyStyle(style);
  const datasets: ChartDataset<"bar" | "line", number[]>[] = series.map(({ label, values }, i) => ({
    label,
    data: values,
    backgroundColor: style.series[i],
    borderRadius: style.size / 3,
    maxBarThickness: 4 * style.size,
    order: 1,
  }));
  if (level) {
    datasets.push({
      type: "line",
      label: level.label,
      data: labels.map(() => level.value),
      borderColor: style.text,
      backgroundColor: "transparent",
      borderDash: [6, 4],
      borderWidth: 2,
      pointRadius: 0,
    });
  }
  const names = { grid: { display: false }, ticks: { autoSkip: false } };
  const amounts = {
    beginAtZero: true,
    ticks: { precision: 0, maxTicksLimit: 6 },
    grid: { color: style.grid },
  };
  return new Chart<"bar" | "line", number[], string>(canvas, {
    type: "bar",
    data: { labels: labels.map(shortened), datasets },
    options: {
      animation: false,
      events: [],
      locale: document.documentElement.lang,
      maintainAspectRatio: false,
      plugins: { legend: { position: "bottom", labels: { boxWidth: style.size } } },
      indexAxis: horizontal ? "y" : "x",
      scales: horizontal ? { x: amounts, y: names } : { x: names, y: amounts },
    },
  });
}

/** Each player's line has its own dash pattern, so that colour is not the only difference. */
const DASHES = [[], [7, 3], [2, 3], [10, 3, 2, 3], [4, 4], [12, 5]];

function cursorPlugin(pointer: () => Pointer | undefined): Plugin<"line"> {
  return {
    id: "pointer",
    afterLayout: (chart) => placeCursor(chart, pointer()),
    beforeEvent({ scales }, { event, replay }) {
      const index = event.x === null ? undefined : scales.x?.getValueForPixel(event.x);
      if (index !== undefined && !replay) pointer()?.pick(index);
      // Stop Chart.js from handling the click too, since a click on the legend would hide a line.
      return false;
    },
  };
}

/** The radius of a dot, in pixels. */
const DOT = 3.5;

/** Draws the dots. With a radius per point, Chart.js would restyle every point at each redraw. */
function dotsPlugin(series: Lines["series"], style: ChartStyle): Plugin<"line"> {
  return {
    id: "dots",
    afterDatasetDraw({ ctx }, { index, meta }) {
      const line = series[index];
      if (!line) return;
      ctx.fillStyle = style.series[line.colour] ?? style.text;
      for (const point of line.dots.flatMap((dot) => meta.data[dot] ?? [])) {
        ctx.beginPath();
        ctx.arc(point.x, point.y, DOT, 0, 2 * Math.PI);
        ctx.fill();
      }
    },
  };
}

/** Chart.js would otherwise measure the label of every move, to show six of them. */
const LABELS_MEASURED = 300;

export function plotLines(
  canvas: HTMLCanvasElement,
  { labels, series, axis }: Lines,
  style: ChartStyle,
  pointer: () => Pointer | undefined,
): Chart {
  applyStyle({ ...style, size: 0.9 * style.size });
  const datasets = series.map(({ label, colour, values }) => ({
    label: shortened(label),
    data: values,
    borderColor: style.series[colour],
    backgroundColor: "transparent",
    borderDash: DASHES[series.length > 1 ? colour : 0],
    borderWidth: 2,
    pointRadius: 0,
    clip: false as const,
  }));
  return new Chart<"line", number[], string>(canvas, {
    type: "line",
    data: { labels, datasets },
    plugins: [cursorPlugin(pointer), dotsPlugin(series, style)],
    options: {
      animation: false,
      events: ["click"],
      maintainAspectRatio: false,
      plugins: {
        legend: {
          display: series.length > 1,
          position: "top",
          align: "end",
          labels: {
            boxWidth: 1.5 * style.size,
            boxHeight: 0.5 * style.size,
            padding: 0.5 * style.size,
          },
        },
      },
      scales: {
        x: {
          grid: { display: false },
          offset: labels.length === 1,
          ticks: {
            maxRotation: 0,
            autoSkipPadding: 2 * style.size,
            maxTicksLimit: 6,
            sampleSize: LABELS_MEASURED,
          },
        },
        y: {
          min: axis.min,
          max: axis.max,
          grid: { color: style.grid },
          ticks: {
            stepSize: axis.step,
            maxTicksLimit: axis.step ? 6 : 5,
            callback: (value) => axis.format(Number(value)),
          },
        },
      },
    },
  });
}
