/** Practice: a person's puzzles, their weak spots, and the way to the analysis board. */
import { html, type TemplateResult } from "lit-html";
import { GAMES } from "../games";
import { icon } from "../kit/icons";
import { briefName } from "../kit/name";
import { savedName } from "../kit/seated";
import { select } from "../kit/select";
import { onNewDay, today } from "../kit/today";
import { t } from "../kit/words";
import { announce } from "../platform/announce";
import { commands } from "../platform/commands";
import type { PracticeStanding, PuzzleSet } from "../platform/generated";
import { ask } from "../widgets/ask";
import { tellFailure } from "../widgets/dialog";
import { page } from "../widgets/page";
import type { RouteTo } from "../widgets/route";
import type { Frame, Screen } from "../widgets/screen";
import { cover, magnifier } from "./art";
import { nextPuzzle } from "./puzzle";
import { weakSpots } from "./weak-spots";
import "./practice.css";

/** Who practised last. Until someone has, it is whoever played last. */
let chosen: string | undefined;

function dailyInWords({ daily_solved, daily_streak: days }: PracticeStanding): string {
  const state = daily_solved === null ? "open" : daily_solved ? "solved" : "missed";
  return `${t(`practice-daily-${state}`)} ${days > 0 ? t("practice-streak", { days }) : ""}`;
}

function ownInWords({ due, next_in: days, learnt }: PracticeStanding): string {
  const done = learnt > 0 ? t("practice-learnt", { learnt }) : "";
  if (due > 0) return `${t("practice-due", { due })} ${done}`;
  return days === null ? done || t("practice-none-yet") : `${t("practice-wait", { days })} ${done}`;
}

export class PracticeScreen implements Screen {
  private people: string[] = [];
  private person = savedName(1, null);
  private practice: PracticeStanding | null = null;
  /** That of "Player 1", who practises until anyone has a name. */
  private nameless: PracticeStanding | null = null;
  /** How many of the person's games have still to be searched for errors. Null until that is known. */
  private unsearched: number | null = null;
  /** Counts the searches, so that one stops when the next begins or the screen is left. */
  private search = 0;
  /** The button whose puzzle is being made. */
  private opening: string | null = null;
  private stopWatchingTheDate: (() => void) | undefined;

  constructor(
    private readonly frame: Frame,
    { person }: RouteTo<"practice">,
  ) {
    chosen = person ?? chosen;
  }

  get route(): RouteTo<"practice"> {
    return { screen: "practice", person: this.person };
  }

  async load(): Promise<void> {
    this.people = await commands.players();
    this.person = this.people.find((name) => name === chosen) ?? this.people[0] ?? this.person;
    this.practice = await commands.practice(this.person, today());
    this.nameless = await commands.practice(savedName(1, null), today());
  }

  shown(visible: boolean): void {
    this.search++;
    this.opening = null;
    this.stopWatchingTheDate?.();
    if (!visible) return;
    this.stopWatchingTheDate = onNewDay(() => void this.frame.refresh());
    this.findMistakes().catch(tellFailure);
  }

  render(): TemplateResult {
    const options = this.people.map((name) => ({ value: name, label: briefName({ name }) }));
    const become = (name: string): void => {
      chosen = name;
      void this.frame.refresh();
    };
    const who = html`<div class="practice-who">${select(t("stats-player"), this.person, options, become)}</div>`;
    const { practice } = this;
    const body = practice && [this.claim(), this.ways(practice), this.spots(practice)];
    return page(this.frame, t("practice-title"), body, options.length > 0 ? who : null);
  }

  /** Offers a streak that was earned without a name, whoever is chosen. */
  private claim(): TemplateResult | null {
    const [name, days] = [savedName(1, null), this.nameless?.daily_streak];
    if (!days) return null;
    const claim = async (): Promise<void> => {
      const [title, label, yes] = [t("claim-title"), t("claim-label"), t("claim-yes")];
      const submit = (typed: string): Promise<boolean> =>
        commands.claimStreak(typed).then(() => true);
      const value = this.person === name ? "" : this.person;
      const typed = await ask({ id: "new-name", type: "text", title, label, value, yes, submit });
      if (typed === undefined) return;
      chosen = (await commands.tableOf([typed], [null]))[0]?.name;
      await this.frame.refresh();
    };
    return html`<p class="practice-claim sheet">${t("practice-unclaimed", { days })}
      <button type="button" class="btn btn-paper" data-button="claim" @click=${claim}>${t("claim-yes")}</button></p>`;
  }

  private ways(practice: PracticeStanding): TemplateResult {
    const way = (
      name: string,
      picture: unknown,
      title: string,
      text: string,
      open: (() => void) | null,
    ): TemplateResult =>
      html`<button type="button" class="way sheet raised" data-button=${name} aria-disabled=${!open} @click=${() => open?.()}>
        <span class="cover">${picture}${name === "daily" && practice.daily_solved ? icon("check") : null}</span>
        <span><b>${title}</b> <small>${this.opening === name ? t("practice-making") : text}</small></span></button>`;
    const puzzles = (name: string, set: PuzzleSet) => (): void => void this.open(name, set);
    const own = practice.due > 0 ? puzzles("own", { kind: "own", weak_spot: null }) : null;
    const made = this.frame.listings.map(({ game }) =>
      way(
        `made-${game}`,
        GAMES[game].cover(),
        t(`${game}-title`),
        t(`${game}-puzzle-blurb`),
        puzzles(`made-${game}`, { kind: "made", game }),
      ),
    );
    return html`<div class="ways practice-ways">
        ${way("daily", GAMES[practice.daily_game].cover(), t("practice-daily"), dailyInWords(practice), puzzles("daily", { kind: "daily" }))}
        ${way("own", cover(), t("practice-own"), ownInWords(practice), own)}
        ${way("analysis", magnifier(), t("analysis-board"), t("analysis-blurb"), () => void this.frame.navigate({ screen: "editor" }))}
      </div>
      <section><h2>${t("practice-made")}</h2><div class="ways practice-ways">${made}</div></section>`;
  }

  private spots({ weak_spots: spots }: PracticeStanding): TemplateResult {
    const games = this.unsearched;
    const note = games
      ? t("practice-searching", { games })
      : games === 0 && spots.length === 0 && t("practice-no-spots");
    return html`<section class="figure-sheet sheet raised" aria-busy=${games !== 0}><h2>${t("practice-spots")}</h2>
      ${weakSpots(spots, ({ name }) => void this.open(name, { kind: "own", weak_spot: name }))}
      ${note ? html`<p class="form-text">${note}</p>` : null}</section>`;
  }

  private async findMistakes(): Promise<void> {
    const { search, person } = this;
    this.unsearched = null;
    while (this.unsearched !== 0) {
      const left = await commands.findMistakes(person);
      const practice = await commands.practice(person, today());
      if (search !== this.search) return;
      [this.unsearched, this.practice] = [left, practice];
      this.frame.draw();
    }
  }

  private async open(button: string, set: PuzzleSet): Promise<void> {
    if (this.opening) return;
    const { frame, search } = this;
    chosen = this.person;
    this.opening = button;
    announce(t("practice-making"));
    frame.draw();
    const route = await nextPuzzle(this.person, set).catch(tellFailure);
    if (search === this.search) await (route ? frame.navigate(route) : frame.refresh());
  }
}
