/** A search for the best move on the board: a second try in a review, or a puzzle. Rust grades each try. */
import { html, type TemplateResult } from "lit-html";
import { announce } from "../shared/announce";
import { asFailure, explain } from "../shared/failure";
import type { GameId, State } from "../shared/game";
import type { Appraisal, Decision, Grade, Measure, Whereabouts } from "../shared/generated";
import { icon } from "../shared/icons";
import { sound } from "../shared/sound";
import { t } from "../shared/words";
import { tellFailure } from "../widgets/dialog";
import type { Frame } from "../widgets/screen";
import { gradeSign, verdict } from "./decisions";
import { expectation, moveName } from "./figures";
import { showWhy, whyButton } from "./why";

/** A function, so that the text is translated at each draw, in the current language. */
type Words = () => [title: string, text: string];

export interface Task {
  at: Whereabouts;
  state: State<GameId>;
  measure: Measure;
  words: Words;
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
  /** The best move, once the player has found it or asked to see it. The board points it out. */
  answer: Appraisal | null = null;
  private judging = false;
  /** Whether a move has been tried or the answer shown. Until then "Why?" would spoil the task. */
  private hasTried = false;
  /** The error that "Why?" explains: the last wrong try, or else the move that was played. */
  private error: Decision | undefined;
  private feedback: { grade: Grade | undefined; words: Words };

  constructor(
    private readonly frame: Frame,
    private readonly task: Task,
  ) {
    this.error = task.played;
    this.feedback = { grade: task.played?.grade, words: task.words };
    announce(...task.words());
  }

  async judge(choice: string): Promise<void> {
    const { measure, played } = this.task;
    if (this.judging) return;
    this.judging = true;
    try {
      const tried = await this.task.judge(choice);
      const found = tried.grade === "best";
      this.hasTried = true;
      if (found) this.answer = tried.played;
      else this.error = tried;
      sound(found ? "bank" : "loss");
      const progress = played && isBetter(tried, played) ? "attempt-closer" : "attempt-not-yet";
      this.showFeedback(tried.grade, () => [
        t(found ? "attempt-found" : progress),
        `${this.describeValue(tried.played)} ${verdict(measure, tried)}.`,
      ]);
    } catch (thrown) {
      this.showFeedback(this.feedback.grade, () => [
        t("attempt-not-yet"),
        explain(asFailure(thrown)),
      ]);
    } finally {
      this.judging = false;
    }
  }

  /** Says why, or before any try shows the answer. */
  help(): void {
    if (this.hasTried) this.explain();
    else void this.showAnswer();
  }

  /** `next` goes on to another position, if the player is going through several. */
  render(leave: () => void, next?: () => void): TemplateResult {
    const { grade, words } = this.feedback;
    const [title, text] = words();
    const goOn = (): void => {
      // The next position's "Show me" may come to lie under the pointer.
      this.frame.pace.guardDialog();
      next?.();
    };
    return html`<section class="ending attempt sheet raised" aria-labelledby="attempt-title">
      ${grade ? gradeSign(grade) : html`<span class="grade" data-grade="none">${icon("hint")}</span>`}
      <div class="ending-words"><h2 id="attempt-title">${title}</h2><p>${text}</p></div>
      ${this.hasTried ? whyButton(() => this.explain()) : null}
      ${this.answer ? null : html`<button type="button" class="btn btn-paper" data-button="answer" @click=${() => this.showAnswer()}>${t("attempt-show")}</button>`}
      ${next && html`<button type="button" class="btn ${this.answer ? "btn-primary" : "btn-paper"}" data-button="next-error" aria-keyshortcuts="N" @click=${goOn}>${t("attempt-next")}</button>`}
      <button type="button" class="btn btn-paper" data-button="done" aria-keyshortcuts="Escape"
        @click=${leave}>${t("attempt-done")}</button>
    </section>`;
  }

  private async showAnswer(): Promise<void> {
    this.frame.pace.guardDialog();
    const answer = await this.task.giveUp().catch(tellFailure);
    if (!answer) return;
    [this.answer, this.hasTried] = [answer, true];
    this.showFeedback("best", () => [t("attempt-answer"), this.describeValue(answer)]);
  }

  /** The comparison names the best move, so the board points it out too. */
  private explain(): void {
    this.answer ??= this.error?.better ?? null;
    this.frame.draw();
    showWhy(this.task.at, this.task.state, this.error ?? this.answer?.choice);
  }

  private describeValue(appraisal: Appraisal): string {
    const { state, measure } = this.task;
    return `${moveName(state.game, appraisal)}: ${expectation(measure, appraisal)}.`;
  }

  private showFeedback(grade: Grade | undefined, words: Words): void {
    this.feedback = { grade, words };
    announce(...words());
    this.frame.draw();
  }
}
