/** The statistics' sheets of high scores, and of records against the computer. */
import { html, type TemplateResult } from "lit-html";
import { titleOf } from "../board/title";
import { nameTag } from "../kit/name";
import { levelFace } from "../kit/portrait";
import { LEVELS } from "../kit/seated";
import { dayOf, numberOf, t } from "../kit/words";
import type { AgainstComputer, HighScore } from "../platform/generated";
import { figureSheet, figureTable, pagedTable } from "../widgets/figures";
import { medal } from "../widgets/medal";

export function highScores(all: HighScore[]): TemplateResult | null {
  if (all.length === 0) return null;
  const tables = [...new Set(all.map(titleOf))].map((title) => {
    const scores = all.filter((each) => titleOf(each) === title);
    const rows = scores.map((each) => [
      html`<span class="high-scorer">${medal(1 + scores.findIndex(({ score }) => score === each.score))}${nameTag(each)}</span>`,
      dayOf(each.played_at),
      html`<b>${numberOf(each.score)}</b>`,
    ]);
    const heads = [t("stats-player"), t("stats-date"), t("stats-score")];
    return html`<div class="high-scores"><h3>${title}</h3>${figureTable(title, heads, rows)}</div>`;
  });
  return figureSheet(t("stats-high-scores"), tables);
}

export function againstComputer(records: AgainstComputer[]): TemplateResult | null {
  if (records.length === 0) return null;
  const title = t("stats-against");
  const row = (name: string): unknown[] => [
    nameTag({ name }),
    ...LEVELS.map((level) => {
      const record = records.find((each) => each.name === name && each.level === level);
      if (!record) return "–";
      const { wins, losses, draws } = record;
      return [wins, losses, ...(draws > 0 ? [draws] : [])].join(" : ");
    }),
  ];
  const levels = LEVELS.map(
    (level) => html`<span class="level-head">${levelFace(level)}${t(`level-${level}`)}</span>`,
  );
  const items = [...new Set(records.map(({ name }) => name))];
  const table = pagedTable({ label: title, heads: [t("stats-player"), ...levels], items, row });
  return figureSheet(title, table, t("stats-against-note"));
}
