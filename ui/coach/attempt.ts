/**
 * "Try again": the player looks for a better move on the board. Rust grades each try, and saves
 * none of them.
 */
import { html, type TemplateResult } from "lit-html";
import { announce } from "../shared/announce";
import { commands } from "../shared/commands";
import { asFailure, explain } from "../shared/failure";
import { type GameId, ofSeat, type State } from "../shared/game";
import type { Appraisal, Decision, Grade, GradedMove, Measure } from "../shared/generated";
import { sound } from "../shared/sound";
import { nameOf, t } from "../shared/words";
import { gradeSign, verdict } from "./decisions";
import { expectation, moveName } from "./figures";

/** Whether a try gave away less than the move that was played, in what that move was graded by. */
function isBetter(tried: Decision, played: Decision): boolean {
  if (played.graded_by_chance) return (tried.chance_lost ?? 0) < (played.chance_lost ?? 0);
  return tried.lost < played.lost && !tried.graded_by_chance;
}

export class Attempt {
  /** The best move, once the player has found it or asked to see it. The board points it out. */
  answer: Appraisal | null = null;
  private judging = false;
  /** `words` is a function so that the text is translated at each draw, in the current language. */
  private feedback: { grade: Grade; words: () => [title: string, text: string] };

  constructor(
    readonly move: GradedMove,
    private readonly measure: Measure,
    private readonly state: State<GameId>,
    private readonly redraw: () => void,
  ) {
    const name = nameOf(ofSeat(state.players, move.seat));
    const played = (): string =>
      t("attempt-played", { name, move: moveName(state.game, move.played) });
    this.feedback = {
      grade: move.grade,
      words: () => [t("attempt-title"), `${played()} ${verdict(measure, move)}.`],
    };
    announce(...this.feedback.words());
  }

  async judge(choice: string): Promise<void> {
    const { measure, state } = this;
    if (this.judging) return;
    this.judging = true;
    try {
      const tried = await commands.tryAgain(state.ticket.id, this.move.number, choice);
      const found = tried.grade === "best";
      if (found) this.answer = tried.played;
      sound(found ? "bank" : "loss");
      const progress = isBetter(tried, this.move) ? "attempt-closer" : "attempt-not-yet";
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

  /** `next` goes on to another error, if the player is going through several. */
  render(leave: () => void, next?: () => void): TemplateResult {
    const [title, text] = this.feedback.words();
    const revealAnswer = (): void => {
      this.answer = this.move.better;
      this.showFeedback("best", () => [t("attempt-answer"), this.describeValue(this.move.better)]);
    };
    return html`<section class="ending attempt sheet raised" aria-labelledby="attempt-title">
      ${gradeSign(this.feedback.grade)}
      <div class="ending-words"><h2 id="attempt-title">${title}</h2><p>${text}</p></div>
      <button type="button" class="btn btn-paper" data-button="answer" @click=${revealAnswer}>${t("attempt-show")}</button>
      ${next && html`<button type="button" class="btn btn-paper" data-button="next-error" aria-keyshortcuts="N" @click=${next}>${t("attempt-next")}</button>`}
      <button type="button" class="btn btn-paper" data-button="done" aria-keyshortcuts="Escape"
        @click=${leave}>${t("attempt-done")}</button>
    </section>`;
  }

  private describeValue(appraisal: Appraisal): string {
    return `${moveName(this.state.game, appraisal)}: ${expectation(this.measure, appraisal)}.`;
  }

  private showFeedback(grade: Grade, words: () => [string, string]): void {
    this.feedback = { grade, words };
    announce(...words());
    this.redraw();
  }
}
