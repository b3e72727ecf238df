/** The parts of a page of statistics. */
import { html, type TemplateResult } from "lit-html";
import { AsyncDirective, directive } from "lit-html/async-directive.js";
import { t } from "../shared/words";
import "./figures.css";

/** The first cell of each row names it. */
export function figureTable(label: string, heads: string[], rows: unknown[][]): TemplateResult {
  return html`<table class="figures" tabindex="0" aria-label=${label}>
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

class ChartTable extends AsyncDirective {
  private open = false;

  render(label: string, heads: string[], rows: () => unknown[][]): TemplateResult {
    const toggled = ({ target }: Event): void => {
      this.open = (target as HTMLDetailsElement).open;
      this.setValue(this.render(label, heads, rows));
    };
    return html`<details class="chart-table" @toggle=${toggled}>
      <summary>${t("chart-table")}</summary>${this.open ? figureTable(label, heads, rows()) : null}
    </details>`;
  }
}

/** For a chart with too many points to stand beside it. It is built only once it is opened. */
export const chartTable = directive(ChartTable);
