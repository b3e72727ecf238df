/** A hint: the best move, and what the next best would cost. */
import { html, type TemplateResult } from "lit-html";
import { GAMES } from "../games";
import type { GameId, State } from "../shared/game";
import type { Appraisal, Hint } from "../shared/generated";
import { icon } from "../shared/icons";
import { percentOf, t } from "../shared/words";
import { amountIn, moveName, prospect } from "./figures";

interface Line {
  label: string;
  move: string;
  worth: string;
}

function lines<G extends GameId>(hint: Hint, state: State<G>): Line[] {
  const { measure, choices, for_the_win: bold } = hint;
  const [best, next] = choices;
  if (!best) return [];
  const line = (label: string, choice: Appraisal): Line => {
    const worth = [prospect(measure, choice)];
    const cost = amountIn(measure, best.value - choice.value);
    if (choice !== best && measure !== "outcome") {
      worth.push(/[1-9]/.test(cost) ? t("hint-less", { cost }) : t("hint-as-good"));
    }
    if (choice === bold) {
      const [more = "", less = ""] = [bold, best].map(({ chance }) => percentOf(chance ?? 0));
      worth.push(t("hint-chances", { more, less }));
    }
    return { label, move: moveName(state.game, choice), worth: worth.join(", ") };
  };
  const aside = GAMES[state.game].aside?.(choices, state);
  return [
    line(t("hint-best"), best),
    next && ![bold?.name, aside?.choice.name].includes(next.name) && line(t("hint-next"), next),
    aside && line(aside.label, aside.choice),
    bold && line(t("hint-for-the-win"), bold),
  ].flatMap((each) => each || []);
}

export function spokenHint<G extends GameId>(hint: Hint, state: State<G>): string[] {
  return lines(hint, state).map(({ label, move, worth }) => `${label}: ${move}, ${worth}.`);
}

export function hintLines<G extends GameId>(hint: Hint, state: State<G>): TemplateResult {
  return html`<dl class="hint">${lines(hint, state).map(
    ({ label, move, worth }, rank) => html`<div>
      <dt>${rank === 0 ? icon("hint") : null}${label}</dt>
      <dd><b>${move}</b> <span>${worth}</span></dd>
    </div>`,
  )}</dl>`;
}
