/** "Why?": a dialog that compares two moves. Rust chooses its sentences, and the game's UI draws it. */
import { html, type TemplateResult } from "lit-html";
import { GAMES } from "../games";
import { asFailure, explain } from "../kit/failure";
import type { GameId, ReasonOf, State } from "../kit/game";
import { icon } from "../kit/icons";
import { quoted, t } from "../kit/words";
import { announce } from "../platform/announce";
import { commands } from "../platform/commands";
import type { Decision, Failure, Whereabouts, Why } from "../platform/generated";
import { showDialog } from "../widgets/dialog";
import { amountIn, expectation, moveName } from "./figures";
import { say } from "./sentence";
import "./why.css";

/** `ask` is null while there is nothing to explain. */
export function whyButton(ask: (() => void) | null, label = t("why-ask")): TemplateResult {
  return html`<button type="button" class="btn btn-paper why-button" data-button="why" aria-keyshortcuts="Y"
    aria-label=${label} aria-disabled=${!ask} @click=${() => ask?.()}>${t("why-ask")}</button>`;
}

function inWords(why: Why<unknown>, game: GameId): string[] {
  const [better, worse] = [quoted(moveName(game, why.better)), quoted(moveName(game, why.worse))];
  return why.sentences.map((sentence) => say(sentence, { better, worse }));
}

/** A grade counts from the move with the most points, which is not always the expert's. */
function mostPoints(game: GameId, { best, better, played, lost }: Decision): TemplateResult | null {
  if (best.name === better.name || best.name === played.name || better.name === played.name)
    return null;
  const words = { best: quoted(moveName(game, best)), better: quoted(moveName(game, better)) };
  return html`<p class="form-text">${t("why-most-points", { ...words, lost: amountIn("points", lost) })}</p>`;
}

function comparison<G extends GameId>(
  why: Why<ReasonOf<G>>,
  state: State<G>,
  graded?: Decision,
): TemplateResult {
  const { position, sides = [], picture } = GAMES[state.game].illustrate(why, state);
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
    ${position}
    <p class="why-words selectable">${inWords(why, state.game).join(" ")}</p>
    <div class="why-moves">${moves}</div>
    ${picture}
    ${graded && mostPoints(state.game, graded)}
  </div>`;
}

/**
 * Compares `move` with the best move. Without one, or if it is the best, the best move is
 * compared with the next best. `state` is the position that `at` names.
 */
export function showWhy<G extends GameId>(
  at: Whereabouts,
  state: State<G>,
  move?: string | Decision,
): void {
  const [choice, graded] = typeof move === "object" ? [move.played.choice, move] : [move];
  let why: Why<ReasonOf<G>> | undefined;
  let failure: Failure | undefined;
  let draw = (): void => {};
  let isOpen = true;
  void showDialog({
    title: () => t("why-ask"),
    body: (dialog) => {
      draw = dialog.draw;
      if (why) return comparison(why, state, graded);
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
      show(inWords(why, state.game));
    },
    (thrown) => {
      failure = asFailure(thrown);
      show([explain(failure)]);
    },
  );
}
