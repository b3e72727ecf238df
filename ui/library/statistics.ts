/** Statistics: the way to each person's page, everyone's results, and the fairness of the dice. */
import { html, type TemplateResult } from "lit-html";
import { titleOf } from "../board/title";
import { iconButton } from "../kit/icons";
import { nameTag, withNames } from "../kit/name";
import { portrait } from "../kit/portrait";
import { defaultSeat, wearing } from "../kit/seated";
import { select } from "../kit/select";
import { listOf, localName, nameOf, numberOf, t } from "../kit/words";
import { commands } from "../platform/commands";
import type {
  Figures,
  HeadToHead,
  HistoryEntry,
  Person,
  PlayerResults,
  ScoreResults,
  VariantResults,
} from "../platform/generated";
import { barChart } from "../widgets/chart";
import { figureSheet, pagedTable } from "../widgets/figures";
import { page } from "../widgets/page";
import type { RouteTo } from "../widgets/route";
import type { Frame, Screen } from "../widgets/screen";
import { fairness } from "./fairness";
import { againstComputer, highScores } from "./records";
import { askToRename } from "./rename";
import "./person.css";

/** So many of the latest people are shown by their faces. The table of wins leads to the others. */
const FACES = 8;

/** A chart with more players than this is unreadable. Its table still has them all. */
const CHARTED = 8;

/** A game, or one of its rule sets whose wins are counted apart. */
type Contest = Pick<HistoryEntry, "game" | "variant">;

const PERIODS = ["all", "month", "today"] as const;
type Period = (typeof PERIODS)[number];

/** When a period begins and ends by the local clock, in Unix milliseconds. It ends with today. */
function spanOf(period: Period): [number, number] | undefined {
  const now = new Date();
  const startOf = (day: number): number =>
    new Date(now.getFullYear(), now.getMonth(), day).getTime();
  const first = period === "today" ? now.getDate() : 1;
  return period === "all" ? undefined : [startOf(first), startOf(now.getDate() + 1)];
}

export class StatisticsScreen implements Screen {
  private figures: Figures | null = null;
  private period: Period;
  /** Everyone who has played, finished games or not. */
  private names: string[] = [];
  private people: Person[] = [];
  private tab: "results" | "dice";

  constructor(
    private readonly frame: Frame,
    { tab = "results", period = "all" }: RouteTo<"statistics">,
  ) {
    [this.tab, this.period] = [tab, period];
  }

  get route(): RouteTo<"statistics"> {
    return { screen: "statistics", tab: this.tab, period: this.period };
  }

  async load(): Promise<void> {
    [this.figures, this.names, this.people] = await Promise.all([
      commands.statistics(spanOf(this.period)),
      commands.players(),
      commands.people(),
    ]);
  }

  render(): TemplateResult {
    const tab = (name: typeof this.tab, label: string): TemplateResult => {
      const open = (): void => {
        this.tab = name;
        this.frame.draw();
      };
      return html`<button type="button" class="btn btn-paper" data-tab=${name}
        aria-pressed=${this.tab === name} @click=${open}>${label}</button>`;
    };
    const tabs = html`<div class="tabs">${tab("results", t("stats-results"))}${tab("dice", t("fair-title"))}</div>`;
    const { figures } = this;
    return page(
      this.frame,
      t("stats-title"),
      figures && [this.faces(), this.periods(), unreadableNote(figures), this.body(figures)],
      tabs,
    );
  }

  private faces(): TemplateResult | null {
    if (this.people.length === 0 || this.tab !== "results") return null;
    const face = (person: Person): TemplateResult =>
      html`<button type="button" class="pick sheet raised" data-person @click=${() => this.openPage(person.name)}>
        ${portrait(wearing(person.look))}${nameTag(person)}</button>`;
    return html`<nav class="faces-row" aria-label=${t("stats-players")}>${this.people.slice(0, FACES).map(face)}</nav>`;
  }

  private openPage(name: string): void {
    void this.frame.navigate({ screen: "person", name });
  }

  private periods(): TemplateResult | null {
    if (this.names.length === 0) return null;
    const options = PERIODS.map((value) => ({ value, label: t(`stats-period-${value}`) }));
    const choose = (value: string): void => {
      this.period = PERIODS.find((each) => each === value) ?? "all";
      void this.frame.refresh();
    };
    return html`<div class="filters period">${select(t("stats-period"), this.period, options, choose)}</div>`;
  }

  private body(figures: Figures): unknown {
    return this.tab === "dice" ? fairness(figures.dice) : this.results(figures);
  }

  private results(figures: Figures): unknown {
    const { players, head_to_head: pairs, scores } = figures;
    if (this.names.length === 0) return html`<p class="empty sheet raised">${t("stats-empty")}</p>`;
    const tables = new Map<string, ScoreResults[]>();
    for (const score of scores) {
      const title = titleOf(score);
      const table = tables.get(title) ?? [];
      table.push(score);
      tables.set(title, table);
    }
    return [
      this.wins(players),
      highScores(figures.high_scores),
      againstComputer(figures.against_computer),
      pairs.length > 0 ? headToHead(pairs) : null,
      [...tables].map(([title, rows]) => scoreSheet(title, rows)),
    ];
  }

  private wins(results: PlayerResults[]): TemplateResult {
    const played = results.flatMap(({ games }) => games);
    const contests = this.frame.listings.flatMap(({ game }): Contest[] => {
      const parts = played.flatMap((each) => (each.game === game ? each.by_variant : []));
      const variants = new Set([null, ...parts.map(({ variant }) => variant)]);
      return [...variants].map((variant) => ({ game, variant }));
    });
    const byName = new Map(results.map(({ name, games }) => [name, games]));
    const of = (name: string, { game, variant }: Contest): VariantResults => {
      const parts = byName.get(name)?.find((each) => each.game === game)?.by_variant;
      return parts?.find((each) => each.variant === variant) ?? NO_RESULTS;
    };
    const total = (name: string): number =>
      contests.reduce((sum, contest) => sum + of(name, contest).wins, 0);
    // "Player 1" may have done nothing but a puzzle.
    const names = this.names
      .filter((name) => !defaultSeat(name) || byName.has(name))
      .map((name) => ({ name, wins: total(name) }))
      .sort((a, b) => b.wins - a.wins)
      .map(({ name }) => name);
    const rename = async (name: string): Promise<void> => {
      await askToRename(name);
      await this.frame.refresh();
    };
    const row = (name: string): unknown[] => [
      html`<button type="button" class="name-link" @click=${() => this.openPage(name)}>${nameTag({ name })}</button>`,
      ...contests.map((contest) => winsInWords(of(name, contest))),
      iconButton("pencil", t("rename-title", { name: nameOf({ name }) }), () => rename(name)),
    ];
    const title = t("stats-wins");
    const charted = names.slice(0, CHARTED);
    const series = contests.map((contest) => ({
      label: titleOf(contest),
      values: charted.map((name) => of(name, contest).wins),
    }));
    const renaming = html`<span class="visually-hidden">${t("rename-yes")}</span>`;
    const heads = [t("stats-player"), ...series.map(({ label }) => label), renaming];
    const parts = [
      pagedTable({ label: title, heads, items: names, row }),
      barChart(title, {
        labels: charted.map((name) => localName({ name })),
        series,
        horizontal: true,
      }),
    ];
    return figureSheet(title, parts, t("stats-wins-note"));
  }
}

function unreadableNote({ unreadable: count }: Figures): TemplateResult | null {
  return count > 0
    ? html`<p class="form-text unreadable">${t("stats-unreadable", { count })}</p>`
    : null;
}

const NO_RESULTS: VariantResults = { variant: null, played: 0, wins: 0, draws: 0, alone: 0 };

function winsInWords({ wins, played, alone }: VariantResults): unknown {
  const contests = t("stats-won", { wins, played: played - alone });
  if (alone === 0) return contests;
  return html`${played > alone ? contests : null}<small class="d-block">${t("stats-alone", { alone })}</small>`;
}

function headToHead(pairs: HeadToHead[]): TemplateResult {
  const title = t("stats-pairs");
  const items = pairs.flatMap(({ by_variant, ...pair }) =>
    by_variant.map((part) => ({ ...pair, ...part })),
  );
  const row = ({
    names: [first, second],
    game,
    variant,
    wins,
    draws,
  }: (typeof items)[number]): unknown[] => [
    withNames([{ name: first }, { name: second }], (pair) => listOf(pair.map(nameOf))),
    titleOf({ game, variant }),
    wins.map((count) => numberOf(count)).join(" : "),
    numberOf(draws),
  ];
  const heads = [t("stats-players"), t("history-game"), t("stats-wins"), t("stats-draws")];
  return figureSheet(title, pagedTable({ label: title, heads, items, row }));
}

function scoreSheet(title: string, scores: ScoreResults[]): TemplateResult {
  const ranked = [...scores].sort((a, b) => b.mean - a.mean);
  const charted = ranked.slice(0, CHARTED);
  const heads = [
    t("stats-player"),
    t("stats-games"),
    t("stats-marked"),
    t("stats-mean"),
    t("stats-best"),
  ];
  const row = ({ name, played, marked, mean, best }: ScoreResults): unknown[] => [
    nameTag({ name }),
    numberOf(played),
    numberOf(marked),
    numberOf(mean, 1),
    best ?? "–",
  ];
  const chart = barChart(title, {
    labels: charted.map(localName),
    horizontal: true,
    series: [
      { label: t("stats-mean"), values: charted.map(({ mean }) => mean) },
      { label: t("stats-best"), values: charted.map(({ best }) => best ?? 0) },
    ],
  });
  const table = pagedTable({ label: title, heads, items: ranked, row });
  return figureSheet(title, [table, chart], t("stats-marked-note"));
}
