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
  PointElement,
} from "chart.js";
import type { Bars, Looks } from "./chart";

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

const LONGEST_LABEL = 14;

function shortened(label: string): string {
  const letters = [...label];
  return letters.length > LONGEST_LABEL
    ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…`
    : label;
}

export function plot(
  canvas: HTMLCanvasElement,
  { labels, series, level }: Bars,
  looks: Looks,
): Chart {
  Chart.defaults.font = { family: looks.font, size: looks.size, weight: 700 };
  Chart.defaults.color = looks.text;
  const datasets: ChartDataset<"bar" | "line", number[]>[] = series.map(({ label, values }, i) => ({
    label,
    data: values,
    backgroundColor: looks.series[i],
    borderRadius: looks.size / 3,
    maxBarThickness: 4 * looks.size,
    order: 1,
  }));
  if (level) {
    datasets.push({
      type: "line",
      label: level.label,
      data: labels.map(() => level.value),
      borderColor: looks.text,
      backgroundColor: "transparent",
      borderDash: [6, 4],
      borderWidth: 2,
      pointRadius: 0,
    });
  }
  return new Chart<"bar" | "line", number[], string>(canvas, {
    type: "bar",
    data: { labels: labels.map(shortened), datasets },
    options: {
      animation: false,
      events: [],
      locale: document.documentElement.lang,
      maintainAspectRatio: false,
      plugins: { legend: { position: "bottom", labels: { boxWidth: looks.size } } },
      scales: {
        x: { grid: { display: false } },
        y: {
          beginAtZero: true,
          ticks: { precision: 0, maxTicksLimit: 6 },
          grid: { color: looks.grid },
        },
      },
    },
  });
}
