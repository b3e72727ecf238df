/** A person's page: their ratings and medals in each game, their rivals and their weak spots. */
import { html, type TemplateResult } from "lit-html";
import { GAMES } from "../games";
import { icon, iconButton } from "../kit/icons";
import { briefName, nameTag } from "../kit/name";
import { levelFace, portrait } from "../kit/portrait";
import { LEVELS, wearing } from "../kit/seated";
import { today } from "../kit/today";
import { dateOf, dayOf, labelled, listOf, nameOf, t } from "../kit/words";
import { ladder } from "../people/ladder";
import { ratingInWords } from "../people/rating";
import { commands } from "../platform/commands";
import {
  type AgainstComputer,
  type Figures,
  type GameId,
  LEVEL_RATINGS,
  type Person,
  type PersonId,
  type RatingResults,
  type WeakSpot,
} from "../platform/generated";
import { nextPuzzle } from "../practice/puzzle";
import { weakSpots } from "../practice/weak-spots";
import { lineChart } from "../widgets/chart";
import { tellFailure } from "../widgets/dialog";
import { chartTable } from "../widgets/figures";
import { page } from "../widgets/page";
import type { RouteTo } from "../widgets/route";
import type { Frame, Screen } from "../widgets/screen";
import { askToRename } from "./rename";
import "./person.css";

/** Counting the statistics takes longer than grading one batch of games, so it is done only this often. */
const REDRAW_MS = 1000;
const MOST_RIVALS = 6;
const MOST_SPOTS = 3;

export class PersonScreen implements Screen {
  private name: string;
  private id: PersonId | undefined;
  private person: Person | undefined;
  private others: Person[] = [];
  private figures: Figures | undefined;
  private spots: WeakSpot[] = [];
  private streak = 0;
  /** Counts the times that the screen is shown and left, so that earlier work stops. */
  private visit = 0;
  private isWorking = true;

  constructor(
    private readonly frame: Frame,
    { name, person }: RouteTo<"person">,
  ) {
    [this.name, this.id] = [name, person];
  }

  get route(): RouteTo<"person"> {
    return { screen: "person", name: this.name, person: this.id };
  }

  async load(): Promise<void> {
    const [person, id] = (await commands.findPerson(this.name, this.id)) ?? [];
    [this.person, this.id, this.name] = [person, id ?? undefined, person?.name ?? this.name];
    if (!person) return;
    [this.figures, this.others, this.streak, { weak_spots: this.spots }] = await Promise.all([
      commands.statistics(),
      commands.people(),
      commands.dailyStreak(person.name, today()),
      commands.practice(person.name, today()),
    ]);
  }

  shown(visible: boolean): void {
    this.visit++;
    if (visible && this.person) this.catchUp().catch(tellFailure);
  }

  render(): TemplateResult {
    const { frame, person, figures } = this;
    if (!person || !figures)
      return page(
        frame,
        t("stats-player"),
        html`<p class="empty sheet raised">${t("person-unknown")}</p>`,
      );
    const rename = async (): Promise<void> => {
      if (await askToRename(person.name)) await frame.refresh();
    };
    const results = figures.players.find(({ name }) => name === person.name)?.games ?? [];
    const sum = (key: "played" | "wins"): number => results.reduce((all, it) => all + it[key], 0);
    const facts = [
      t("person-played", { played: sum("played"), wins: sum("wins") }),
      this.streak > 0 && labelled(t("daily-title"), t("daily-streak", { days: this.streak })),
    ];
    const body = html`<section class="person-head sheet raised" aria-busy=${this.isWorking}>
        ${portrait(wearing(person.look))}
        <div><h2>${nameTag(person)}</h2>${facts.map((fact) => (fact ? html`<p>${fact}</p>` : null))}
          ${figures.ungraded > 0 && this.isWorking ? html`<p>${t("person-grading", { games: figures.ungraded })}</p>` : null}</div>
        ${iconButton("pencil", t("rename-title", { name: nameOf(person) }), rename)}
      </section>
      <div class="person-games">${frame.listings.map(({ game }) => this.game(game, figures))}</div>
      <p class="person-scale">${t("person-scale", { robots: listOf(LEVELS.map((level, index) => `${t(`robot-${level}`)} ${LEVEL_RATINGS[index]}`)) })}</p>
      <div class="person-more">${this.rivals(figures)}${this.weakSpots()}</div>`;
    return page(frame, t("stats-player"), body);
  }

  /** Has Rust grade and search the games that it has not yet, for as long as the page is shown. */
  private async catchUp(): Promise<void> {
    const { visit, name } = this;
    const step = async (): Promise<boolean> =>
      (await commands.grade()) || (await commands.findMistakes(name)) > 0;
    this.isWorking = true;
    while (this.isWorking && visit === this.visit) {
      const until = performance.now() + REDRAW_MS;
      let more = true;
      while (more && visit === this.visit && performance.now() < until) more = await step();
      await this.load();
      if (visit !== this.visit) return;
      this.isWorking = more;
      this.frame.draw();
    }
  }

  private game(game: GameId, { ratings, medals }: Figures): TemplateResult {
    const isOwn = (it: { name: string; game: GameId }): boolean =>
      it.name === this.name && it.game === game;
    const rating = ratings.find(isOwn);
    const unrated = t(game === "arena" ? "person-unrated-arena" : "person-unrated");
    return html`<section class="person-game sheet raised" data-game=${game}>
      <header><span class="cover">${GAMES[game].cover()}</span><h2>${t(`${game}-title`)}</h2>
        ${rating && html`<b class="rating">${rating.rating}</b>`}</header>
      ${rating ? course(rating) : html`<p class="form-text">${unrated}</p>`}
      ${ladder(medals.filter(isOwn))}
    </section>`;
  }

  private rivals({
    head_to_head: pairs,
    against_computer: robots,
  }: Figures): TemplateResult | null {
    type Tally = Pick<AgainstComputer, "wins" | "losses" | "draws">;
    const people = new Map<string, Tally>();
    for (const { names, wins, draws } of pairs.filter(({ names }) => names.includes(this.name))) {
      const [own, other] = names[0] === this.name ? ([0, 1] as const) : ([1, 0] as const);
      const sum = people.get(names[other]) ?? { wins: 0, losses: 0, draws: 0 };
      people.set(names[other], {
        wins: sum.wins + wins[own],
        losses: sum.losses + wins[other],
        draws: sum.draws + draws,
      });
    }
    const meetings = ({ wins, losses, draws }: Tally): number => wins + losses + draws;
    const row = (face: unknown, name: unknown, { wins, losses, draws }: Tally): TemplateResult =>
      html`<li>${face}<b>${name}</b> <span>${t("versus-record", { wins, losses })}${draws > 0 ? `, ${t("person-draws", { draws })}` : null}</span></li>`;
    const rows = [
      ...[...people]
        .sort(([, a], [, b]) => meetings(b) - meetings(a))
        .slice(0, MOST_RIVALS)
        .map(([name, record]) => {
          const look = this.others.find((it) => it.name === name)?.look;
          return row(look ? portrait(wearing(look)) : icon("people"), nameTag({ name }), record);
        }),
      ...robots
        .filter(({ name }) => name === this.name)
        .map((it) => row(levelFace(it.level), t(`robot-${it.level}`), it)),
    ];
    if (rows.length === 0) return null;
    return html`<section class="figure-sheet sheet raised"><h2>${t("person-rivals")}</h2><ul class="rivals">${rows}</ul></section>`;
  }

  private weakSpots(): TemplateResult | null {
    if (this.spots.length === 0) return null;
    const practise = ({ name }: WeakSpot): void =>
      this.frame.alone(async () => {
        const route = await nextPuzzle(this.name, { kind: "own", weak_spot: name });
        await (route ? this.frame.navigate(route) : this.frame.refresh());
      });
    return html`<section class="figure-sheet sheet raised"><h2>${t("practice-spots")}</h2>${weakSpots(this.spots.slice(0, MOST_SPOTS), practise)}</section>`;
  }
}

/** A rating in words, and drawn over time against the levels' places. */
function course(rating: RatingResults): TemplateResult {
  const { history, margin, games } = rating;
  const words = html`<p class="plays-like">${levelFace(rating.plays_like)}<span><b>${ratingInWords(rating)}</b>
    <small>${t("person-margin", { margin, games })}</small></span></p>`;
  if (history.length < 2) return words;
  const [title, values] = [t("person-course"), history.map((it) => it.rating)];
  const [easy = 0, medium = 0, , expert] = LEVEL_RATINGS;
  const levelAt = (value: number): string => {
    const level = LEVELS[LEVEL_RATINGS.indexOf(value)];
    return level ? t(`level-${level}`) : "";
  };
  const step = medium - easy;
  const chart = lineChart(title, {
    labels: history.map(({ played_at }) => dayOf(played_at)),
    series: [{ label: briefName(rating), colour: 0, values, dots: [values.length - 1] }],
    axis: {
      min: Math.min(easy, step * Math.floor(Math.min(...values) / step)),
      max: expert,
      step,
      format: levelAt,
    },
  });
  const heads = [t("stats-date"), title];
  return html`${words}${chart}${chartTable({ label: title, heads, items: history, row: (it) => [dateOf(it.played_at), `${it.rating}`] })}`;
}
