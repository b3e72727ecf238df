/** A game's illustrated "How to play". */
import { html, type TemplateResult } from "lit-html";
import { GAMES } from "../games";
import type { GameId, OptionsOf } from "../kit/game";
import type { Lessons } from "../kit/game-ui";
import { t } from "../kit/words";
import { showDialog } from "../widgets/dialog";

export function lessonPicture(picture: unknown): TemplateResult {
  return html`<div class="lesson-picture">
    <svg class="art" viewBox="0 0 200 150" aria-hidden="true">${picture}</svg>
  </div>`;
}

function section({ title, steps }: Lessons): TemplateResult {
  return html`${title ? html`<h3>${title}</h3>` : null}<ol class="lessons">${steps.map(
    ({ picture, text }) => html`<li>${lessonPicture(picture)}<p>${text}</p></li>`,
  )}</ol>`;
}

export function showHowTo<G extends GameId>(game: G, options?: OptionsOf<G>): void {
  void showDialog({
    wide: true,
    title: () => t("how-to-title", { game: t(`${game}-title`) }),
    body: () => html`<div data-message>${GAMES[game].lessons(options).map(section)}</div>`,
  });
}
