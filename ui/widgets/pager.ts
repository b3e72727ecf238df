/** Shows a long list a page at a time, so that drawing it takes no longer as it grows. */
import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { icon } from "../kit/icons";
import { select } from "../kit/select";
import { t } from "../kit/words";
import { announce } from "../platform/announce";
import "./pager.css";

/** Enough that the lists of a usual game fit on one page. */
export const MOVES_PER_PAGE = 250;

export class Pager {
  /** Counted from 0. */
  private page = 0;

  constructor(
    private readonly size: number,
    private readonly redraw: () => void,
  ) {}

  /** Turns to the page that holds this item of the list. The caller redraws. */
  turnTo(index: number): void {
    this.page = Math.floor(index / this.size);
  }

  /** The items on the open page. */
  slice<T>(items: readonly T[]): T[] {
    const start = this.openPage(items.length) * this.size;
    return items.slice(start, start + this.size);
  }

  /** The controls for a list of `total` items called `list`, or nothing if one page holds it. */
  render(list: string, total: number): TemplateResult | null {
    if (total <= this.size) return null;
    const pages = Math.ceil(total / this.size);
    const page = this.openPage(total);
    const turn = (to: number): void => {
      this.page = to;
      this.redraw();
    };
    // A button at the end of the list is not `disabled`, because that would drop the focus.
    const step = (name: "previous" | "next", to: number): TemplateResult => {
      const possible = to >= 0 && to < pages;
      const click = (): void => {
        if (!possible) return;
        turn(to);
        announce(this.range(to, total));
      };
      return html`<button type="button" class="btn btn-paper btn-icon" data-page=${name}
        aria-label=${t(`pager-${name}`)} title=${t(`pager-${name}`)} aria-disabled=${!possible}
        @click=${click}>${icon(name)}</button>`;
    };
    const picker = guard([page, total, document.documentElement.lang], () => {
      const options = Array.from({ length: pages }, (_, each) => ({
        value: String(each),
        label: this.range(each, total),
      }));
      return select(t("pager-page"), String(page), options, (value) => turn(Number(value)));
    });
    return html`<div class="list-pages" role="group" aria-label=${t("pager-title", { list })}>
      ${step("previous", page - 1)}${picker}${step("next", page + 1)}
    </div>`;
  }

  /** The list may have shrunk since the page was turned. */
  private openPage(total: number): number {
    return Math.max(0, Math.min(this.page, Math.ceil(total / this.size) - 1));
  }

  private range(page: number, total: number): string {
    const first = page * this.size + 1;
    return t("pager-range", { first, last: Math.min(first + this.size - 1, total), total });
  }
}
