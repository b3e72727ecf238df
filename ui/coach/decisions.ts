/** The list of a game's decisions, each with its grade. */

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { GAMES } from "../games";
import { badge } from "../kit/badge";
import { type EventOf, type GameId, ofSeat, type State } from "../kit/game";
import { briefName, nameTag } from "../kit/name";
import { ownLevel } from "../kit/seated";
import { select } from "../kit/select";
import { remember, reviewShowsAnswers } from "../kit/settings";
import { toggle } from "../kit/toggle";
import { percentOf, t } from "../kit/words";
import { afterPaint } from "../platform/after-paint";
import type { Decision, Grade, GradedMove, Measure, Review, Seat } from "../platform/generated";
import { MOVES_PER_PAGE, Pager } from "../widgets/pager";
import { amountIn, moveName, valueIn } from "./figures";
import { whyButton } from "./why";

/** The signs are borrowed from chess annotation. */
const SIGNS: Record<Grade, string> = { best: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" };

export function gradeSign(grade: Grade): TemplateResult {
  return html`<span class="grade" data-grade=${grade} aria-hidden="true">${SIGNS[grade]}</span>`;
}

/** The move's grade in words, with how much it lost compared with the best move. */
export function verdict(measure: Measure, decision: Decision): string {
  const { played, best, lost, grade } = decision;
  const cost = amountIn(measure, lost);
  const name = t(`grade-${grade}`);
  if (decision.graded_by_chance) {
    const [before = "", after = ""] = [decision.better, played].map(({ chance }) =>
      percentOf(chance ?? 0),
    );
    return t("review-risked", { grade: name, before, after });
  }
  if (decision.for_the_win) {
    const [more = "", less = ""] = [played, best].map(({ chance }) => percentOf(chance ?? 0));
    return t(more === less ? "review-barely-for-the-win" : "review-for-the-win", {
      cost,
      more,
      less,
    });
  }
  if (grade === "best") return name;
  if (measure !== "outcome") return t("review-gave-away", { grade: name, cost });
  const [before = "", after = ""] = [best, played].map(({ value }) => valueIn(measure, value));
  return t("review-turned", { grade: name, before, after });
}

/** A seat's errors, the worst first. */
export function errorsOf({ moves, summary }: Review, seat: Seat): GradedMove[] {
  const byNumber = new Map(moves.map((move) => [move.number, move]));
  return ofSeat(summary.seats, seat).errors.flatMap((number) => byNumber.get(number) ?? []);
}

/**
 * To open quickly, the review draws only a few rows at first. The rest follow a moment later, in
 * batches, so that a click never waits behind a whole page of them.
 */
const FIRST_ROWS = 12;
const REST_AFTER_MS = 100;
const ROWS_IN_A_BATCH = 30;

function listIsInView(): boolean {
  const list = document.querySelector(".decisions ol");
  const panel = list?.closest(".review");
  if (!list || !panel) return false;
  return list.getBoundingClientRect().top < panel.getBoundingClientRect().bottom;
}

export function revealDecision(): void {
  document.querySelector(".decisions .current")?.scrollIntoView({ block: "nearest" });
}

/** The roll that a decision was about. Only steps on the score pad can come between the two. */
function rollBefore<G extends GameId>(
  game: G,
  log: EventOf<G>[][],
  { number, seat }: GradedMove,
): unknown {
  const { rolled } = GAMES[game];
  for (let index = number - 2; rolled && index >= 0; index--) {
    const event = log[index]?.[0];
    const dice = event?.seat === seat && rolled(event);
    if (dice) return dice;
  }
  return null;
}

interface Actions {
  show(move: GradedMove): void;
  tryAgain(move: GradedMove): void;
  explain(move: GradedMove): void;
  redraw(): void;
}

export class DecisionList {
  /** The seat whose errors are listed, the worst first. Without one, all decisions are, in order. */
  seat: Seat | null = null;
  errorsOnly = false;
  withComputer = false;
  /** The events of every move of the game. */
  log: EventOf<GameId>[][] = [];
  private readonly pager = new Pager(MOVES_PER_PAGE, () => this.actions.redraw());
  private listed: { filter: string; moves: GradedMove[] } | null = null;
  /**
   * The current decision at the last draw. We turn to its page only when it changes, so that the
   * player can browse other pages in between.
   */
  private followed: GradedMove | undefined;
  private mostRows = FIRST_ROWS;

  constructor(private readonly actions: Actions) {}

  get showsAnswers(): boolean {
    return reviewShowsAnswers();
  }

  /** `current` is the decision that was made in the position now on the board. */
  render(review: Review, state: State<GameId>, current: GradedMove | undefined): TemplateResult {
    const moves = this.list(review, state);
    if (current && current !== this.followed) this.follow(current, moves);
    this.followed = current;
    const page = this.pager.slice(moves).slice(0, this.mostRows);
    const flipErrors = (): void => {
      this.errorsOnly = !this.errorsOnly;
      this.actions.redraw();
    };
    const flipComputer = (): void => {
      this.withComputer = !this.withComputer;
      this.actions.redraw();
    };
    const hasComputer = state.players.some(ownLevel) && !state.players.every(ownLevel);
    const flipAnswers = (): void => {
      remember("answers", this.showsAnswers ? "off" : "on");
      this.actions.redraw();
    };
    const row = (move: GradedMove): unknown =>
      guard([move === current, this.showsAnswers, document.documentElement.lang], () =>
        this.row(review.measure, state, move, move === current),
      );
    return html`<section class="decisions">
      <h2>${t("review-decisions")}</h2>
      ${this.whose(state)}
      <div class="decision-options">
        ${this.seat === null ? toggle("errors", t("review-errors-only"), this.errorsOnly, flipErrors) : null}
        ${toggle("answers", t("review-answers"), this.showsAnswers, flipAnswers)}
        ${hasComputer && this.seat === null ? toggle("computer", t("review-with-computer"), this.withComputer, flipComputer) : null}
      </div>
      ${
        moves.length === 0
          ? html`<p>${t(review.moves.length > 0 ? "review-no-errors" : state.has_pad ? "review-no-dice" : "review-no-decisions")}</p>`
          : html`${this.pager.render(t("review-decisions"), moves.length)}<ol>${repeat(page, ({ number }) => number, row)}</ol>`
      }
    </section>`;
  }

  private whose({ players }: State<GameId>): TemplateResult {
    const options = players.map((player, index) => ({
      value: `${index + 1}`,
      label: t("review-worst-of", { name: briefName(player) }),
    }));
    options.unshift({ value: "", label: t("review-in-order") });
    return select(t("review-decisions"), `${this.seat ?? ""}`, options, (seat) => {
      this.seat = seat ? Number(seat) : null;
      this.actions.redraw();
    });
  }

  /** Filters the decisions only when the filter changes, and not at every step through the game. */
  private list(review: Review, { players }: State<GameId>): GradedMove[] {
    const { seat, errorsOnly, withComputer, listed } = this;
    const filter = [seat, errorsOnly, withComputer].join();
    if (listed?.filter === filter) return listed.moves;
    if (!listed) setTimeout(() => this.drawMoreRows(), REST_AFTER_MS);
    const isListed = (move: GradedMove): boolean =>
      (!errorsOnly || move.grade !== "best") &&
      (withComputer || !ownLevel(ofSeat(players, move.seat)));
    const moves = seat === null ? review.moves.filter(isListed) : errorsOf(review, seat);
    this.listed = { filter, moves };
    this.followed = undefined;
    this.pager.turnTo(0);
    return moves;
  }

  /** If the filter hides the current decision, turns to the next one that it shows. */
  private follow(current: GradedMove, moves: GradedMove[]): void {
    if (this.seat !== null && !moves.includes(current)) return;
    // A player who is reading the summary above the list is left there.
    if (listIsInView()) queueMicrotask(revealDecision);
    const index =
      this.seat === null
        ? moves.findIndex(({ number }) => number >= current.number)
        : moves.indexOf(current);
    this.pager.turnTo(index === -1 ? moves.length : index);
  }

  private drawMoreRows(): void {
    this.mostRows += ROWS_IN_A_BATCH;
    if (this.mostRows >= this.pager.slice(this.listed?.moves ?? []).length)
      this.mostRows = MOVES_PER_PAGE;
    else afterPaint(() => this.drawMoreRows());
    this.actions.redraw();
  }

  private row(
    measure: Measure,
    { game, players }: State<GameId>,
    move: GradedMove,
    current: boolean,
  ): TemplateResult {
    const player = ofSeat(players, move.seat);
    const erred = move.grade !== "best";
    const better =
      erred && this.showsAnswers && t("review-better", { move: moveName(game, move.better) });
    return html`<li data-number=${move.number} class=${current ? "current" : ""}>
      <button type="button" class="decision" aria-current=${current} @click=${() => this.actions.show(move)}>
        ${gradeSign(move.grade)}
        <span>
          <span class="who"><small>${move.number}.</small>${badge(player)}
            ${nameTag(player)}${rollBefore(game, this.log, move)}<b>${moveName(game, move.played)}</b></span>
          <small>${verdict(measure, move)}${better ? html`. <b>${better}</b>` : null}</small>
        </span>
      </button>
      ${
        erred
          ? html`<span class="decision-buttons"><button type="button" class="btn btn-paper" data-button="try-again"
              aria-label=${t("review-try-move", { number: move.number })}
              @click=${() => this.actions.tryAgain(move)}>${t("review-try")}</button>
            ${whyButton(() => this.actions.explain(move), t("why-of-move", { number: move.number }))}</span>`
          : null
      }
    </li>`;
  }
}
