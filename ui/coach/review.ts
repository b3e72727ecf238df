/** The review: a replay beside a chart of the game, its luck and skill, and its graded moves. */

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { Playback } from "../board/playback";
import type { Parts } from "../board/table-layout";
import { GAMES } from "../games";
import { commands } from "../shared/commands";
import { type GameId, type PlanOf, type State, stateOf } from "../shared/game";
import type { GradedMove, Review, Seat } from "../shared/generated";
import { iconButton, type Tool } from "../shared/icons";
import { t } from "../shared/words";
import { lineChart, prepareCharts } from "../widgets/chart";
import type { Lines } from "../widgets/chart-data";
import { tellFailure } from "../widgets/dialog";
import type { KeyGroup } from "../widgets/screen";
import { accounts } from "./accounts";
import { Attempt } from "./attempt";
import { courseLines, courseTable } from "./course";
import { DecisionList, errorsOf, revealDecision, verdict } from "./decisions";
import { moveName, planOf } from "./figures";
import { outlookTitle } from "./meter";
import { secondTry } from "./second-try";
import { summary } from "./summary";
import { showWhy, whyButton } from "./why";
import "./review.css";
import "./phone.css";

export class ReviewScreen<G extends GameId> extends Playback<G> {
  readonly address = `review/${this.id}`;
  private review: Review | null = null;
  private movesByNumber = new Map<number, GradedMove>();
  /** The chart's data, kept between redraws because it has a point for every move. */
  private course: { language: string; seat: Seat | null; lines: Lines } | null = null;
  private attempt: Attempt | null = null;
  /** The errors that are still to come, while a player goes through their own. */
  private lesson: GradedMove[] = [];
  private readonly decisions = new DecisionList({
    show: ({ number }) => this.showPosition(number - 1),
    tryAgain: (move) => this.goThrough([move]),
    explain: (move) => this.explain(move),
    redraw: () => this.redraw(),
  });

  override get watching(): boolean {
    return this.attempt === null;
  }

  override get personToMove(): boolean {
    return this.attempt !== null && this.caughtUp;
  }

  override async load(): Promise<void> {
    prepareCharts();
    [this.review] = await Promise.all([commands.review(this.id), super.load()]);
    this.movesByNumber = new Map(this.review.moves.map((move) => [move.number, move]));
    this.course = null;
    // At a larger table, everyone's decisions together would be too many to take in.
    const players = this.latest?.players ?? [];
    const first = this.review.summary.seats.findIndex(
      ({ errors }, index) => errors.length > 0 && !players[index]?.level,
    );
    if (players.length > 2 && first >= 0) this.decisions.seat ??= first + 1;
    this.layout.sideOpen = true;
  }

  override play(choice: string, control: string): void {
    if (this.personToMove && this.frame.pace.admit(control)) void this.attempt?.judge(choice);
  }

  override key(name: string): boolean {
    if (name === "y") {
      const move = this.decisionAt(this.wanted);
      if (this.attempt) this.attempt.help();
      else if (move) this.explain(move);
      return true;
    }
    if (!this.attempt || !this.loaded || name === "Escape" || name === "w") return super.key(name);
    if (name !== "n" || this.lesson.length === 0)
      return this.loaded.board.key(name, this.loaded.state);
    this.goThrough(this.lesson);
    return true;
  }

  override shortcuts(): KeyGroup[] {
    if (!this.attempt || !this.loaded)
      return [...super.shortcuts(), ["review-title", { Y: "why-ask" }]];
    const { game } = this.loaded.state;
    return [
      [
        `${game}-title`,
        {
          ...GAMES[game].shortcuts,
          W: "keys-position",
          Y: "attempt-keys-help",
          N: "attempt-next",
          Esc: "attempt-done",
        },
      ],
    ];
  }

  protected override escape(): void {
    if (this.attempt) this.stopTrying();
    else this.back();
  }

  protected override drawn(state: State<G>): State<G> {
    const view = this.decisionAt(state.log.length)?.view as State<G>["view"] | null | undefined;
    return view ? { ...state, view } : state;
  }

  protected override advised(state: State<G>): PlanOf<G> | null {
    const move = this.decisionAt(state.log.length);
    const shown = move && move.grade !== "best" && this.decisions.showsAnswers ? move.better : null;
    const answer = this.attempt ? this.attempt.answer : shown;
    return answer && planOf<G>(answer);
  }

  protected override remark(state: State<G>): string {
    const move = this.decisionAt(state.log.length);
    if (!move || !this.review) return "";
    return t("review-next", {
      move: moveName(state.game, move.played),
      verdict: verdict(this.review.measure, move),
    });
  }

  protected override besideSlider(state: State<G>): unknown {
    const move = this.decisionAt(state.log.length);
    return whyButton(move ? () => this.explain(move) : null);
  }

  protected override parts(state: State<G>): Partial<Parts<G>> {
    if (!this.review) return {};
    const title = t("review-title");
    const next = this.lesson.length > 0 ? () => this.goThrough(this.lesson) : undefined;
    const analyse: Tool = { icon: "analyse", label: t("analysis-open"), run: () => this.analyse() };
    return {
      tools: html`${this.backButton()}<b class="review-title">${title}</b>`,
      moreTools: iconButton(analyse.icon, analyse.label, analyse.run),
      menu: [analyse],
      side: { title, icon: "review", body: this.panel(this.review, state) },
      ...(this.attempt && { foot: this.attempt.render(() => this.stopTrying(), next) }),
    };
  }

  private panel(review: Review, state: State<G>): TemplateResult {
    const { players } = state;
    const language = document.documentElement.lang;
    const { seat } = this.decisions;
    if (this.course?.language !== language || this.course.seat !== seat)
      this.course = { language, seat, lines: courseLines(review, players, seat) };
    const learn = (learner: Seat): void => {
      this.decisions.seat = learner;
      this.goThrough(errorsOf(review, learner));
    };
    const fixed = guard([review, language], () => [
      summary(review, players, { learn, show: (moves) => this.showPosition(moves) }),
      courseTable(review, players),
      accounts(review, players, !this.unfinished),
    ]);
    const pick = (moves: number): void => {
      this.pick(moves);
      revealDecision();
    };
    const chart = lineChart(outlookTitle(review), this.course.lines, { cursor: this.wanted, pick });
    return html`<aside id="side" class="review sheet raised" aria-label=${t("review-title")}>
      <div class="course ${players.length > 3 ? "crowded" : ""}"><h2>${outlookTitle(review)}</h2>${chart}</div>
      <div class="review-details">
        ${fixed}
        <div ?hidden=${this.attempt !== null}>${this.decisions.render(review, state, this.decisionAt(this.wanted))}</div>
      </div>
    </aside>`;
  }

  private explain(move: GradedMove): void {
    const moves = move.number - 1;
    this.pick(moves);
    const at = { kind: "game", id: this.id, moves } as const;
    commands.look(this.id, moves).then((state) => showWhy(at, stateOf(state), move), tellFailure);
  }

  /** After the end there is no move to analyse, so the position before the last one stands in. */
  private analyse(): void {
    const isOver = this.loaded?.state.turn === null;
    commands
      .diagram(this.id, isOver ? Math.max(this.wanted - 1, 0) : this.wanted)
      .then((diagram) => this.frame.analyse(diagram, this), tellFailure);
  }

  private decisionAt(moves: number): GradedMove | undefined {
    return this.movesByNumber.get(moves + 1);
  }

  private pick(moves: number): void {
    this.attempt = null;
    this.seek(moves);
    this.redraw();
  }

  private showPosition(moves: number): void {
    this.pick(moves);
    this.layout.uncoverBoard();
  }

  /** Lets the player try the first of these moves again, with the others to follow. */
  private goThrough([move, ...others]: GradedMove[]): void {
    if (!move || !this.review || !this.loaded) return;
    this.lesson = others;
    this.frame.pace.guardLastClick();
    this.pick(move.number - 1);
    this.attempt = new Attempt(
      this.frame,
      secondTry(this.id, move, this.review.measure, this.loaded),
    );
    // In a narrow window, the board is too small to play on while the panel is open.
    this.layout.sideOpen = false;
    // With nothing focused, the redraw moves the focus to the board.
    (document.activeElement as HTMLElement | null)?.blur();
    this.redraw();
  }

  private stopTrying(): void {
    const number = this.wanted + 1;
    this.attempt = null;
    this.layout.sideOpen = true;
    if (this.loaded) this.loaded.board.changed?.(this.loaded.state, []);
    this.redraw();
    document.querySelector<HTMLElement>(`[data-number="${number}"] .decision`)?.focus();
  }
}
