/** Home's card for today: the daily game, the daily puzzle, and the mistakes that are due. */
import { html, type TemplateResult } from "lit-html";
import { DAILY_GAME } from "../daily/entries";
import { die } from "../kit/die";
import { icon } from "../kit/icons";
import { nameTag } from "../kit/name";
import { defaultSeat, savedName } from "../kit/seated";
import { noonOf, today } from "../kit/today";
import { dayOf, t } from "../kit/words";
import { commands } from "../platform/commands";
import type { DailyEntry, PracticeToday, PuzzleSet } from "../platform/generated";
import { cover, magnifier } from "../practice/art";
import { nextPuzzle } from "../practice/puzzle";
import { tellFailure } from "../widgets/dialog";
import type { Frame } from "../widgets/screen";
import "./today-card.css";

/** The card is for whoever played last. */
export class TodayCard {
  private person = savedName(1, null);
  private hasCompany = false;
  private own: DailyEntry | undefined;
  private streak = 0;
  /** The button whose puzzle is being made. */
  private opening: string | null = null;
  private practice: PracticeToday | undefined;

  constructor(private readonly frame: Frame) {}

  async load(): Promise<void> {
    const [names, entries] = await Promise.all([
      commands.players(),
      commands.dailyEntries(today()),
    ]);
    const named = names.filter((name) => !defaultSeat(name));
    const person = named[0] ?? savedName(1, null);
    [this.streak, this.practice] = await Promise.all([
      commands.dailyStreak(person, today()),
      commands.practiceToday(person, today()),
    ]);
    [this.person, this.hasCompany] = [person, named.length > 1];
    this.own = entries.find(({ name }) => name === person);
  }

  render(): TemplateResult {
    const { frame, own, practice, person } = this;
    const task = (
      name: string,
      picture: unknown,
      title: string,
      notes: unknown[],
      isDone: boolean,
      open: () => Promise<unknown>,
    ): TemplateResult =>
      html`<button type="button" class="task" data-button=${name} @click=${() => frame.alone(open)}>
        <span class="cover">${picture}${isDone ? icon("check") : null}</span>
        <span><b>${title}</b> <small>${this.opening === name ? t("practice-making") : notes.filter(Boolean).join(" · ")}</small></span></button>`;
    const inARow = (days = 0): unknown => days > 0 && t("daily-streak", { days });
    const score =
      own && (own.is_over ? t("result-points", { points: own.score }) : t("daily-unfinished"));
    const goal =
      this.streak > 0 ? t("today-keep-it-up", { days: this.streak + 1 }) : t("daily-blurb");
    const game = own
      ? [score, own.counts ? own.is_over && inARow(this.streak) : t("daily-for-practice")]
      : [goal];
    const solved = practice?.daily_solved ?? null;
    const puzzle = [
      inARow(practice?.daily_streak) ||
        t(solved === null ? "today-puzzle-open" : "today-puzzle-missed"),
    ];
    const due = practice?.due
      ? t("today-due", { due: `${practice.due}${practice.are_more_due ? "+" : ""}` })
      : null;
    return html`<section class="today sheet raised" aria-labelledby="today-title">
      <h2 id="today-title">${t("today-title")}
        <small>${dayOf(noonOf(today()))}${defaultSeat(person) ? null : html` · ${nameTag({ name: person })}`}</small></h2>
      <button type="button" class="btn btn-quiet btn-icon" data-button="together" aria-label=${t("daily-together")}
        title=${t("daily-together")} @click=${() => frame.navigate({ screen: "set-up-daily" })}>${icon("people")}</button>
      <div class="tasks">
        ${task("daily-game", die(5), t("daily-title"), game, !!own?.is_over, () => this.play())}
        ${task("daily-puzzle", magnifier(), t("practice-daily"), puzzle, solved === true, () => this.solve("daily-puzzle", { kind: "daily" }))}
        ${due && task("due", cover(), t("practice-own"), [due], false, () => this.solve("due", { kind: "own", weak_spot: null }))}
      </div>
    </section>`;
  }

  /** In a family, one tap must not spend another person's only try. */
  private async play(): Promise<void> {
    await this.load().catch(() => {});
    const { frame, own } = this;
    if (this.hasCompany) await frame.navigate({ screen: "set-up-daily" });
    else if (own) await frame.navigate({ screen: "game", id: own.id, sideIsOpen: own.is_over });
    else await frame.openNew(await commands.startDaily(DAILY_GAME, [this.person], today()));
  }

  private async solve(button: string, set: PuzzleSet): Promise<void> {
    this.opening = button;
    this.frame.draw();
    await this.load().catch(() => {});
    const route = await nextPuzzle(this.person, set).catch(tellFailure);
    this.opening = null;
    await (route ? this.frame.navigate(route) : this.frame.refresh());
  }
}
