/** A game's illustrated "How to play". */
import { html, type TemplateResult } from "lit-html";
import { GAMES } from "../games";
import type { GameId, OptionsOf } from "../kit/game";
import type { Lessons } from "../kit/game-ui";
import { t } from "../kit/words";
import { showDialog, tellFailure } from "../widgets/dialog";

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

export async function showHowTo<G extends GameId>(game: G, options?: OptionsOf<G>): Promise<void> {
  const ui = GAMES[game];
  const lessons = ui.lessonsFor
    ? await ui.lessonsFor(options).catch(tellFailure)
    : ui.lessons(options);
  if (!lessons) return;
  await showDialog({
    wide: true,
    title: () => t("how-to-title", { game: t(`${game}-title`) }),
    body: () => html`<div data-message>${lessons.map(section)}</div>`,
  });
}
