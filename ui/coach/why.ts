/** "Why?": a dialog that compares two moves. Rust finds the reason, and the game's UI words it. */
import { html, type TemplateResult } from "lit-html";
import { GAMES } from "../games";
import { announce } from "../shared/announce";
import { commands } from "../shared/commands";
import { asFailure, explain } from "../shared/failure";
import type { GameId, ReasonOf, State } from "../shared/game";
import type { Explanation } from "../shared/game-ui";
import type { Failure, Whereabouts, Why } from "../shared/generated";
import { icon } from "../shared/icons";
import { quoted, t } from "../shared/words";
import { showDialog } from "../widgets/dialog";
import { expectation, moveName } from "./figures";
import "./why.css";

/** `ask` is null while there is nothing to explain. */
export function whyButton(ask: (() => void) | null, label = t("why-ask")): TemplateResult {
  return html`<button type="button" class="btn btn-paper why-button" data-button="why" aria-keyshortcuts="Y"
    aria-label=${label} aria-disabled=${!ask} @click=${() => ask?.()}>${t("why-ask")}</button>`;
}

function explanation<G extends GameId>(why: Why<ReasonOf<G>>, state: State<G>): Explanation {
  const [better = "", worse = ""] = [why.better, why.worse].map((move) =>
    quoted(moveName(state.game, move)),
  );
  const explained = GAMES[state.game].explain(why, { better, worse }, state);
  return why.even ? { ...explained, sentences: [t("why-even")] } : explained;
}

function comparison<G extends GameId>(why: Why<ReasonOf<G>>, state: State<G>): TemplateResult {
  const { sentences, sides = [], picture } = explanation(why, state);
  const moves = [why.better, why.worse].map((move, side) => {
    const isBetter = side === 0 || why.even;
    const worth = expectation(why.measure, move);
    return html`<section class="why-move ${isBetter ? "better" : "worse"}">
      <h3>${icon(isBetter ? "check" : "close")}
        <span class="visually-hidden">${t(isBetter ? "why-better" : "why-worse")}: </span>
        <span>${moveName(state.game, move)}</span></h3>
      <p>${why.exact ? worth : t("hint-estimated", { worth })}</p>
      ${sides[side]}
    </section>`;
  });
  return html`<div class="why">
    <p class="why-words selectable">${sentences.join(" ")}</p>
    <div class="why-moves">${moves}</div>
    ${picture}
  </div>`;
}

/**
 * Compares `choice` with the best move. Without one, or if it is the best, the best move is
 * compared with the next best. `state` is the position that `at` names.
 */
export function showWhy<G extends GameId>(at: Whereabouts, state: State<G>, choice?: string): void {
  let why: Why<ReasonOf<G>> | undefined;
  let failure: Failure | undefined;
  let draw = (): void => {};
  let isOpen = true;
  void showDialog({
    title: () => t("why-ask"),
    body: (dialog) => {
      draw = dialog.draw;
      if (why) return comparison(why, state);
      return html`<p class="why-waiting">${failure ? explain(failure) : t("why-waiting")}</p>`;
    },
  }).then(() => {
    isOpen = false;
  });
  const show = (words: string[]): void => {
    if (!isOpen) return;
    draw();
    announce(...words);
  };
  commands.why(at, choice).then(
    (answer) => {
      why = answer as Why<ReasonOf<G>>;
      show(explanation(why, state).sentences);
    },
    (thrown) => {
      failure = asFailure(thrown);
      show([explain(failure)]);
    },
  );
}
