/** The review: a replay beside a chart of the game, its luck and skill, and its graded moves. */

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { BoardHost } from "../board/host";
import { tryingKeys } from "../board/shortcuts";
import { backAndTitle } from "../board/table-layout";
import { type Looked, lookUp, TIMELINE_KEYS, Timeline } from "../board/timeline";
import { type GameId, ofSeat, type State, stateOf } from "../kit/game";
import { type Tool, toolButton } from "../kit/icons";
import { ownLevel } from "../kit/seated";
import { nameOf, t } from "../kit/words";
import { commands } from "../platform/commands";
import type { GradedMove, Review, Seat } from "../platform/generated";
import { lineChart, prepareCharts } from "../widgets/chart";
import type { Lines } from "../widgets/chart-data";
import { tellFailure } from "../widgets/dialog";
import type { RouteTo, Tries } from "../widgets/route";
import type { Frame, KeyGroup, Screen } from "../widgets/screen";
import { accounts } from "./accounts";
import { Attempt, type Task } from "./attempt";
import { type Costly, costliest, findCostliest } from "./costliest";
import { courseLines, courseTable } from "./course";
import { DecisionList, revealDecision, verdict } from "./decisions";
import { moveName, planOf } from "./figures";
import { outlookTitle } from "./meter";
import { summary } from "./summary";
import { showWhy, whyButton } from "./why";
import "./review.css";
import "./phone.css";

export class ReviewScreen<G extends GameId> implements Screen {
  private readonly id: string;
  private readonly host: BoardHost<G>;
  private readonly timeline: Timeline<G>;
  private readonly isOver: boolean;
  private readonly movesByNumber: Map<number, GradedMove>;
  /** The chart's data, kept between redraws because it has a point for every move. */
  private course: { language: string; seat: Seat | null; lines: Lines } | null = null;
  /** A second try at a move. `toCome` are the numbers of the errors that follow it. */
  private trying: { attempt: Attempt; toCome: number[]; total: number } | undefined;
  private readonly decisions = new DecisionList({
    show: ({ number }) => this.showPosition(number - 1),
    tryAgain: ({ number }) => this.goThrough([number]),
    explain: (move) => this.explain(move),
    redraw: () => this.frame.draw(),
  });

  static async open(frame: Frame, route: RouteTo<"review">): Promise<Screen> {
    prepareCharts();
    const [review, looked] = await Promise.all([
      commands.review(route.id),
      lookUp(route.id, route.moves),
    ]);
    return new ReviewScreen(
      frame,
      review,
      await findCostliest(review, looked.latest),
      looked,
      route,
    );
  }

  private constructor(
    private readonly frame: Frame,
    private readonly review: Review,
    private readonly costly: Costly<G>[],
    { latest, shown }: Looked<G>,
    { id, list, trying, sideIsOpen = true }: RouteTo<"review">,
  ) {
    [this.id, this.isOver] = [id, latest.turn === null];
    this.movesByNumber = new Map(review.moves.map((move) => [move.number, move]));
    this.host = new BoardHost(frame, shown, {
      mode: () => (!this.trying ? "watching" : this.timeline.isCaughtUp ? "person" : "computer"),
      play: (choice) => void this.trying?.attempt.judge(choice),
    });
    this.decisions.log = latest.log;
    this.timeline = new Timeline(this.host, latest);
    // At a larger table, everyone's decisions together would be too many to take in.
    const first = review.summary.seats.findIndex(
      ({ errors }, index) => errors.length > 0 && !latest.players[index]?.level,
    );
    const seat = latest.players.length > 2 && first >= 0 ? first + 1 : null;
    Object.assign(this.decisions, list ?? { seat, withComputer: latest.players.every(ownLevel) });
    const move = this.decisionAt(this.timeline.wanted);
    if (trying && move) this.trying = { ...trying, attempt: this.secondTry(move, trying.tries) };
    this.host.sideIsOpen = sideIsOpen;
  }

  get route(): RouteTo<"review"> {
    const [{ id, trying }, { seat, errorsOnly, withComputer }] = [this, this.decisions];
    return {
      screen: "review",
      id,
      moves: this.timeline.wanted,
      sideIsOpen: this.host.sideIsOpen,
      list: { seat, errorsOnly, withComputer },
      trying: trying && { tries: trying.attempt.tries, toCome: trying.toCome, total: trying.total },
    };
  }

  /** The side panel is the review itself, so it is no layer. A board that has replaced it is one. */
  layer(): (() => void) | undefined {
    return this.trying || !this.host.sideIsOpen ? () => this.backToTheList() : undefined;
  }

  key(name: string): boolean {
    const [{ trying }, move] = [this, this.decisionAt(this.timeline.wanted)];
    if (name === "y" && trying) trying.attempt.help();
    else if (name === "y" && move) this.explain(move);
    else if (name === "n" && trying) this.goThrough(trying.toCome, trying.total);
    else return (!trying && this.timeline.key(name)) || this.host.key(name);
    return true;
  }

  shortcuts(): KeyGroup[] {
    if (!this.trying) return [TIMELINE_KEYS, ["review-title", { Y: "why-ask" }]];
    const { game } = this.host.state;
    return tryingKeys(game, { Y: "attempt-keys-help", N: "attempt-next", Esc: "attempt-done" });
  }

  render(): TemplateResult {
    const [{ trying }, { state }] = [this, this.host];
    const [title, move] = [t("review-title"), this.decisionAt(state.log.length)];
    const analyse: Tool = { icon: "analyse", label: t("analysis-open"), run: () => this.analyse() };
    const next = trying?.toCome.length
      ? () => this.goThrough(trying.toCome, trying.total)
      : undefined;
    const showsAnswer = move?.grade !== "best" && this.decisions.showsAnswers;
    const answer = trying ? trying.attempt.answer : showsAnswer ? move?.better : undefined;
    const view = (move?.view ?? state.view) as State<G>["view"];
    return this.host.render(
      {
        moves: state.log,
        busy: !this.timeline.isCaughtUp,
        tools: backAndTitle(this.frame, title),
        moreTools: toolButton(analyse),
        menu: [analyse],
        side: { title, icon: "review", body: this.panel(state) },
        foot:
          trying?.attempt.render(() => this.backToTheList(), next, [
            trying.total - trying.toCome.length,
            trying.total,
          ]) ?? this.slider(move),
      },
      answer && planOf<G>(answer),
      view === state.view ? state : { ...state, view },
    );
  }

  /** `move` is the decision that was made in the position on the board. */
  private slider(move: GradedMove | undefined): TemplateResult {
    if (!move) return this.timeline.render(whyButton(null));
    const remark = t("review-next", {
      move: moveName(this.host.state.game, move.played),
      verdict: verdict(this.review.measure, move),
    });
    return this.timeline.render(
      whyButton(() => this.explain(move)),
      remark,
    );
  }

  private panel(state: State<G>): TemplateResult {
    const [{ review }, { players }, { wanted }] = [this, state, this.timeline];
    const language = document.documentElement.lang;
    const { seat } = this.decisions;
    if (this.course?.language !== language || this.course.seat !== seat)
      this.course = { language, seat, lines: courseLines(review, players, seat) };
    const learn = (learner: Seat): void => {
      this.decisions.seat = learner;
      this.goThrough(ofSeat(review.summary.seats, learner).errors);
    };
    const fixed = guard([language], () => [
      summary(review, players, { learn, show: (moves) => this.showPosition(moves) }),
      courseTable(review, players),
      accounts(review, players, this.isOver),
    ]);
    const pick = (moves: number): void => {
      this.pick(moves);
      revealDecision();
    };
    const chart = lineChart(outlookTitle(review), this.course.lines, { cursor: wanted, pick });
    return html`<aside id="side" class="review sheet raised" aria-label=${t("review-title")}>
      ${guard([language], () => costliest(review, this.costly, (numbers) => this.goThrough(numbers)))}
      <div class="course ${players.length > 3 ? "crowded" : ""}"><h2>${outlookTitle(review)}</h2>${chart}</div>
      <div class="review-details">
        ${fixed}
        <div ?hidden=${!!this.trying}>${this.decisions.render(review, state, this.decisionAt(wanted))}</div>
      </div>
    </aside>`;
  }

  private explain(move: GradedMove): void {
    const at = { kind: "game", id: this.id, moves: move.number - 1 } as const;
    this.pick(at.moves);
    commands
      .positionAfter(at.id, at.moves)
      .then((state) => showWhy(at, stateOf(state), move), tellFailure);
  }

  /** After the end there is no move to analyse, so the position before the last one stands in. */
  private analyse(): void {
    const { wanted } = this.timeline;
    commands
      .diagram(this.id, this.host.state.turn === null ? Math.max(wanted - 1, 0) : wanted)
      .then((diagram) => this.frame.navigate({ screen: "analysis", diagram }), tellFailure);
  }

  private decisionAt(moves: number): GradedMove | undefined {
    return this.movesByNumber.get(moves + 1);
  }

  private pick(moves: number): void {
    this.trying = undefined;
    this.timeline.seek(moves);
    this.frame.draw();
  }

  private showPosition(moves: number): void {
    this.pick(moves);
    this.host.uncoverBoard();
  }

  /** None of the tries is saved. */
  private secondTry(move: GradedMove, tries?: Tries): Attempt {
    const [{ id }, { measure }, { game, players }] = [this, this.review, this.host.state];
    const played = (): string =>
      t("attempt-played", {
        name: nameOf(ofSeat(players, move.seat)),
        move: moveName(game, move.played),
      });
    const task: Task = {
      at: { kind: "game", id, moves: move.number - 1 },
      state: () => this.host.state,
      measure,
      played: move,
      words: () => [t("attempt-title"), `${played()} ${verdict(measure, move)}.`],
      judge: (choice) => commands.tryAgain(id, move.number, choice),
      giveUp: async () => move.better,
    };
    return new Attempt(this.frame, task, tries);
  }

  /** Lets the player try the first of these moves again, with the others to follow. */
  private goThrough(numbers: number[], total = numbers.length): void {
    const [number = 0, ...toCome] = numbers;
    const move = this.movesByNumber.get(number);
    if (!move) return;
    this.timeline.seek(number - 1);
    this.trying = { attempt: this.secondTry(move), toCome, total };
    // In a narrow window, the board is too small to play on while the panel is open.
    this.host.sideIsOpen = false;
    // With nothing focused, the redraw moves the focus to the board.
    (document.activeElement as HTMLElement | null)?.blur();
    this.frame.draw();
  }

  private backToTheList(): void {
    this.trying = undefined;
    this.host.sideIsOpen = true;
    this.host.show(this.host.state);
    const row = `[data-number="${this.timeline.wanted + 1}"] .decision`;
    document.querySelector<HTMLElement>(row)?.focus();
  }
}
