/** A game's illustrated "How to play". */
import { html } from "lit-html";
import { GAMES } from "../games";
import type { GameId } from "../shared/game";
import { t } from "../shared/words";
import { showDialog } from "../widgets/dialog";

export function showHowTo(game: GameId): void {
  void showDialog({
    wide: true,
    title: () => t("how-to-title", { game: t(`${game}-title`) }),
    body: () =>
      html`<ol class="lessons" data-message>${GAMES[game].lessons().map(
        ({ picture, text }) => html`<li>
        <div class="lesson-picture">
          <svg class="art" viewBox="0 0 200 150" aria-hidden="true">${picture}</svg>
        </div>
        <p>${text}</p>
      </li>`,
      )}</ol>`,
  });
}
