/** The parts of a page of statistics. */
import { html, type TemplateResult } from "lit-html";
import { AsyncDirective, directive } from "lit-html/async-directive.js";
import { t } from "../kit/words";
import { MOVES_PER_PAGE, Pager } from "./pager";
import "./figures.css";

const ROWS_PER_PAGE = 25;

/** A table without paging, for a few rows. The first cell of each row is its header. */
export function figureTable(label: string, heads: unknown[], rows: unknown[][]): TemplateResult {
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

/** A table whose rows are made only when their page is shown. */
export interface LongTable<T> {
  label: string;
  heads: unknown[];
  items: readonly T[];
  row(item: T): unknown[];
}

class PagedTable extends AsyncDirective {
  private pager: Pager | undefined;
  private redraw = (): void => {};

  render(table: LongTable<unknown>, size = ROWS_PER_PAGE): unknown {
    this.redraw = () => this.setValue(this.render(table, size));
    this.pager ??= new Pager(size, () => this.redraw());
    const { label, heads, items, row } = table;
    const rows = this.pager.slice(items).map(row);
    return html`<div>${this.pager.render(label, items.length)}${figureTable(label, heads, rows)}</div>`;
  }
}

/** A table with paging, for rows whose number grows with the people or the moves. */
export const pagedTable: <T>(table: LongTable<T>, size?: number) => unknown = directive(PagedTable);

class ChartTable extends AsyncDirective {
  private open = false;

  render(table: LongTable<unknown>): TemplateResult {
    const toggled = ({ target }: Event): void => {
      this.open = (target as HTMLDetailsElement).open;
      this.setValue(this.render(table));
    };
    return html`<details class="chart-table" @toggle=${toggled}>
      <summary>${t("chart-table")}</summary>${this.open ? pagedTable(table, MOVES_PER_PAGE) : null}
    </details>`;
  }
}

/** A chart's data as a collapsed table, for a chart with many points. It is built when opened. */
export const chartTable: <T>(table: LongTable<T>) => unknown = directive(ChartTable);
