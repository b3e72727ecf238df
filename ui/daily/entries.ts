/** Everyone at home who has played a day's game. */
import { html, type TemplateResult } from "lit-html";
import { nameTag } from "../kit/name";
import { portrait } from "../kit/portrait";
import { wearing } from "../kit/seated";
import { t } from "../kit/words";
import type { DailyEntry } from "../platform/generated";
import "./daily.css";

export const DAILY_GAME = "yahtzee";

/** The scores that count come first, the highest on top. With `open`, each leads to its game. */
export function dailyEntries(entries: DailyEntry[], open?: (id: string) => void): TemplateResult {
  const rank = ({ counts, is_over, score }: DailyEntry): number => (counts && is_over ? score : -1);
  const row = ({ id, person, score, counts, is_over, streak }: DailyEntry): TemplateResult => {
    const note = !is_over
      ? t("daily-unfinished")
      : !counts
        ? t("daily-for-practice")
        : streak > 1 && t("daily-streak", { days: streak });
    const facts = html`${portrait(wearing(person.look))}<span>${nameTag(person)} ${note ? html`<small>${note}</small>` : null}</span> <b>${score}</b>`;
    return open
      ? html`<button type="button" class="daily-entry" @click=${() => open(id)}>${facts}</button>`
      : html`<div class="daily-entry">${facts}</div>`;
  };
  return html`<div class="daily-entries">${[...entries].sort((a, b) => rank(b) - rank(a)).map(row)}</div>`;
}
