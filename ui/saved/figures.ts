/** The parts of a page of statistics. */
import { html, type TemplateResult } from "lit-html";
import { t } from "../shared/words";
import "./figures.css";

/** The first cell of each row names it. */
export function figureTable(label: string, heads: string[], rows: unknown[][]): TemplateResult {
  return html`<table class="figures" aria-label=${label}>
    <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
    <tbody>${rows.map(
      ([first, ...rest]) =>
        html`<tr><th scope="row">${first}</th>${rest.map((cell) => html`<td>${cell}</td>`)}</tr>`,
    )}</tbody>
  </table>`;
}

export function figureSheet(title: string, parts: unknown, note?: unknown): TemplateResult {
  return html`<section class="figure-sheet sheet raised">
    <h2>${title}</h2>
    <div class="figure-parts">${parts}</div>
    ${note ? html`<p class="form-text">${note}</p>` : null}
  </section>`;
}

/** For a chart with too many points to stand beside it. */
export function chartTable(label: string, heads: string[], rows: unknown[][]): TemplateResult {
  return html`<details class="chart-table"><summary>${t("chart-table")}</summary>${figureTable(label, heads, rows)}</details>`;
}
