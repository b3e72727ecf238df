/** A search for the best move on the board: a second try in a review, or a puzzle. Rust grades each try. */
import { html, type TemplateResult } from "lit-html";
import type { GameId, State } from "../kit/game";
import { icon } from "../kit/icons";
import { sound } from "../kit/sound";
import { labelled, t } from "../kit/words";
import { announce } from "../platform/announce";
import type { Appraisal, Decision, Grade, Measure, Whereabouts } from "../platform/generated";
import { tellFailure } from "../widgets/dialog";
import type { Tries } from "../widgets/route";
import type { Frame } from "../widgets/screen";
import { gradeSign, verdict } from "./decisions";
import { expectation, moveName } from "./figures";
import { showWhy, whyButton } from "./why";

type Words = [title: string, text: string];

export interface Task {
  at: Whereabouts;
  state(): State<GameId>;
  measure: Measure;
  /** What is asked. */
  words(): Words;
  /** The error that was made here, if it is shown. */
  played?: Decision;
  judge(choice: string): Promise<Decision>;
  /** Resolves with the best move. */
  giveUp(): Promise<Appraisal>;
}

/** Whether a try gave away less than the move that was played, in what that move was graded by. */
function isBetter(tried: Decision, played: Decision): boolean {
  if (played.graded_by_chance) return (tried.chance_lost ?? 0) < (played.chance_lost ?? 0);
  return tried.lost < played.lost && !tried.graded_by_chance;
}

export class Attempt {
  private judging = false;

  constructor(
    private readonly frame: Frame,
    private readonly task: Task,
    public tries: Tries = {},
  ) {
    announce(...this.feedback().words);
  }

  /** The best move, once the player has found it or been shown it. The board points it out. */
  get answer(): Appraisal | undefined {
    const { last, shown } = this.tries;
    return last?.grade === "best" ? last.played : shown;
  }

  /** Until a move has been tried or the answer shown, "Why?" would spoil the task. */
  private get hasTried(): boolean {
    return this.tries.last !== undefined || this.tries.shown !== undefined;
  }

  /** Once the answer is known the result stands, and a further move is only explained. */
  async judge(choice: string): Promise<void> {
    if (this.answer) return showWhy(this.task.at, this.task.state(), choice);
    if (this.judging) return;
    this.judging = true;
    const last = await this.task.judge(choice).catch(tellFailure);
    this.judging = false;
    if (!last || this.answer) return;
    sound(last.grade === "best" ? "bank" : "loss");
    this.update({ last });
  }

  /** Says why, or before any try shows the answer. */
  help(): void {
    if (this.hasTried) this.explain();
    else void this.showAnswer();
  }

  /** `next` goes on to another position, if the player is going through several, of which this is `number`. */
  render(leave: () => void, next?: () => void, [number, total] = [1, 1]): TemplateResult {
    const isAllDone = total > 1 && number === total && !!this.answer;
    const progress = `${t("attempt-progress", { number, total })}${isAllDone ? ` · ${t("attempt-all-done")}` : ""}`;
    const { grade, words } = this.feedback();
    return html`<section class="ending attempt sheet raised" aria-labelledby="attempt-title">
      ${grade ? gradeSign(grade) : html`<span class="grade" data-grade="none">${icon("hint")}</span>`}
      <div class="ending-words">${total > 1 ? html`<div class="attempt-progress">${progress}</div>` : null}<h2 id="attempt-title">${words[0]}</h2><p>${words[1]}</p></div>
      ${this.hasTried ? whyButton(() => this.explain()) : null}
      ${this.answer ? null : html`<button type="button" class="btn btn-paper" data-button="answer" @click=${() => this.showAnswer()}>${t("attempt-show")}</button>`}
      ${next && html`<button type="button" class="btn ${this.answer ? "btn-primary" : "btn-paper"}" data-button="next-error" aria-keyshortcuts="N" @click=${next}>${t("attempt-next")}</button>`}
      <button type="button" class="btn ${isAllDone ? "btn-primary" : "btn-paper"}" data-button="done" aria-keyshortcuts="Escape"
        @click=${leave}>${t("attempt-done")}</button>
    </section>`;
  }

  private feedback(): { grade: Grade | undefined; words: Words } {
    const [{ last, shown }, { measure, played }] = [this.tries, this.task];
    const worth = (move: Appraisal): string =>
      `${labelled(moveName(this.task.state().game, move), expectation(measure, move))}.`;
    if (shown) return { grade: "best", words: [t("attempt-answer"), worth(shown)] };
    if (!last) return { grade: played?.grade, words: this.task.words() };
    const progress = played && isBetter(last, played) ? "attempt-closer" : "attempt-not-yet";
    const title = t(last.grade === "best" ? "attempt-found" : progress);
    return {
      grade: last.grade,
      words: [title, `${worth(last.played)} ${verdict(measure, last)}.`],
    };
  }

  private async showAnswer(): Promise<void> {
    const shown = await this.task.giveUp().catch(tellFailure);
    if (shown && !this.answer) this.update({ shown });
  }

  /** Explains the last wrong try, or else the move that was played. That names the best move. */
  private explain(): void {
    const { last } = this.tries;
    const error = last && last.grade !== "best" ? last : this.task.played;
    if (error && !this.answer) this.update({ shown: error.better });
    showWhy(this.task.at, this.task.state(), error ?? this.answer?.choice);
  }

  private update(change: Tries): void {
    this.tries = { ...this.tries, ...change };
    announce(...this.feedback().words);
    this.frame.draw();
  }
}
