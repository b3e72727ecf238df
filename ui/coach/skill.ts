/** The statistics tab that shows each player's mean loss per decision over time. */
import { html, type TemplateResult } from "lit-html";
import { titleOf } from "../board/title";
import { select } from "../kit/select";
import { dateOf, dayOf, localName, numberOf, percentOf, t } from "../kit/words";
import type { Figures, Listing, Measure, SkillResults, Stretch } from "../platform/generated";
import { lineChart } from "../widgets/chart";
import { chartTable, figureSheet, figureTable } from "../widgets/figures";

function lossIn(measure: Measure, loss: number): string {
  return measure === "chance" ? percentOf(loss, 2) : numberOf(loss, 2);
}

export class SkillPage {
  private chosen = "";

  constructor(
    private readonly listings: Listing[],
    private readonly redraw: () => void,
  ) {}

  render({ skill, ungraded }: Figures): unknown {
    const waiting =
      ungraded > 0 &&
      html`<p class="empty sheet raised">${t("skill-grading", { games: ungraded })}</p>`;
    const names = [...new Set(skill.map(({ name }) => name))].sort(new Intl.Collator().compare);
    if (names.length === 0)
      return waiting || html`<p class="empty sheet raised">${t("skill-empty")}</p>`;
    const name = names.includes(this.chosen) ? this.chosen : (names[0] ?? "");
    const choose = (value: string): void => {
      this.chosen = value;
      this.redraw();
    };
    const options = names.map((value) => ({ value, label: localName({ name: value }) }));
    const sheets = this.listings.flatMap((listing) =>
      skill
        .filter((each) => each.name === name && each.game === listing.game)
        .map((each) => sheet(each, listing)),
    );
    return html`${waiting || null}
      <div class="filters">${select(t("stats-player"), name, options, choose)}</div>${sheets}`;
  }
}

function sheet(results: SkillResults, listing: Listing): TemplateResult {
  const { game, stretches, variant } = results;
  const measure = results.measure ?? listing.measure;
  const title = t("skill-sheet", { game: titleOf({ game, variant }) });
  const row = (label: unknown, { games, decisions, mean_loss }: Stretch): unknown[] => [
    label,
    numberOf(games),
    numberOf(decisions),
    lossIn(measure, mean_loss),
  ];
  const heads = [t("stats-games"), t("review-decisions"), t("skill-loss")];
  const [first = results, last = results] = [stretches[0], stretches.at(-1)];
  const trend =
    stretches.length > 1 ? [row(t("skill-first"), first), row(t("skill-last"), last)] : [];
  const summary = figureTable(
    title,
    [t("skill-when"), ...heads],
    [row(t("skill-overall"), results), ...trend],
  );
  const tables = html`<div>${summary}${chartTable({
    label: title,
    heads: [t("skill-until"), ...heads],
    items: stretches,
    row: (stretch) => row(dateOf(stretch.until), stretch),
  })}</div>`;
  const chart = lineChart(title, {
    labels: stretches.map(({ until }) => dayOf(until)),
    series: [
      {
        label: localName(results),
        colour: 0,
        values: stretches.map(({ mean_loss }) => mean_loss),
        dots: [...stretches.keys()],
      },
    ],
    axis: { min: 0, format: (loss) => lossIn(measure, loss) },
  });
  const note = `${t(`skill-unit-${measure}`)} ${t("skill-note")}`;
  return figureSheet(title, [tables, chart], note);
}
