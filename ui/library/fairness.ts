/** "Are the dice fair?": the faces rolled so far, against what chance predicts. */
import { html, type TemplateResult } from "lit-html";
import { die } from "../kit/die";
import { numberOf, percentOf, t } from "../kit/words";
import type { Fairness } from "../platform/generated";
import { barChart } from "../widgets/chart";
import { figureSheet, figureTable } from "../widgets/figures";

export function fairness({
  counts,
  expected,
  usual_range,
  p_value,
  verdict,
}: Fairness): TemplateResult {
  const rolls = counts.reduce((sum, count) => sum + count);
  const [low, high] = usual_range;
  const title = t("fair-title");
  const percent = Math.round(100 * (p_value ?? 0));
  const rows = counts.map((count, i) => [
    html`${die(i + 1)}<span class="visually-hidden">${i + 1}</span>`,
    numberOf(count),
    numberOf(expected, 1),
    rolls === 0 ? "–" : percentOf(count / rolls),
  ]);
  const parts = html`<div>
      <p class="verdict"><b>${t(`fair-verdict-${verdict}`)}</b> ${t("fair-rolls", { rolls })}
        ${p_value === null ? t("fair-too-few") : `${t("fair-range", { low, high })} ${t("fair-chance", { percent })}`}</p>
      ${barChart(title, {
        labels: counts.map((_, i) => String(i + 1)),
        series: [{ label: t("fair-rolled"), values: counts }],
        level: { label: t("fair-expected"), value: expected },
      })}
    </div>
    ${figureTable(title, [t("fair-face"), t("fair-rolled"), t("fair-expected"), t("fair-share")], rows)}`;
  return figureSheet(title, parts, t("fair-note"));
}
