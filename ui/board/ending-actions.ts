/** The buttons at the end of a game. */
import { html, type TemplateResult } from "lit-html";
import { GAMES } from "../games";
import type { GameId, State } from "../kit/game";
import { icon, toolButton } from "../kit/icons";
import { t } from "../kit/words";
import { shareGameTool } from "./share-game";

export type NextGame = "rematch" | "return-match";

interface Actions {
  /** Whether a press for another game would be ignored just now. */
  waiting: boolean;
  review(): void;
  playAgain(kind: NextGame): void;
  standings(): void;
}

export function offersReturnMatch<G extends GameId>(state: State<G>): boolean {
  return state.night === null && (GAMES[state.game].hasReturnMatch?.(state.options) ?? false);
}

export function endingActions<G extends GameId>(
  state: State<G>,
  { waiting, review, playAgain, standings }: Actions,
): TemplateResult {
  const returnMatch = offersReturnMatch(state)
    ? html`<button type="button" class="btn btn-paper next-game" data-move="return-match"
        aria-disabled=${waiting} aria-keyshortcuts="R" @click=${() => playAgain("return-match")}>
        ${t("ending-return-match")} <small>${t("ending-same-deal")}</small></button>`
    : null;
  const next =
    state.night === null
      ? html`<button type="button" class="btn btn-primary next-game" data-move="rematch"
          aria-disabled=${waiting} aria-keyshortcuts="N" @click=${() => playAgain("rematch")}>
          ${state.daily === null ? t("ending-rematch", { players: state.players.length }) : t("daily-another")}
          ${returnMatch && html`<small>${t("ending-new-deal")}</small>`}</button>`
      : html`<button type="button" class="btn btn-primary" data-button="standings"
          aria-disabled=${waiting} aria-keyshortcuts="N" @click=${standings}>
          ${icon("trophy")} ${t("night-standings")}</button>`;
  return html`${toolButton(shareGameTool(state))}
    <button type="button" class="btn btn-paper" data-button="review" aria-keyshortcuts="V"
      @click=${review}>${icon("review")} ${t("review-title")}</button>
    ${returnMatch}${next}`;
}

/** The keys for those buttons, for a screen reader. */
export function endingKeys<G extends GameId>(state: State<G>): string[] {
  if (state.night !== null) return [t("night-ending-keys")];
  return [t("ending-keys"), ...(offersReturnMatch(state) ? [t("ending-return-key")] : [])];
}
