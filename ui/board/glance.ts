/** The rules in one glance, beside the board of a first game. */
import { html, type TemplateResult } from "lit-html";
import { GAMES } from "../games";
import type { GameId, State } from "../kit/game";
import { iconButton } from "../kit/icons";
import { t } from "../kit/words";
import { lessonPicture, showHowTo } from "./how-to";
import "./glance.css";

export function glance<G extends GameId>(
  { game, options }: State<G>,
  close: () => void,
): TemplateResult {
  const ui = GAMES[game];
  const howTo = t("how-to-title", { game: t(`${game}-title`) });
  return html`<div class="glance">
    ${lessonPicture(ui.lessons(options)[0]?.steps[0]?.picture)}
    <p>${ui.glance(options)}</p>
    <div class="glance-buttons">
      ${iconButton("help", howTo, () => showHowTo(game, options))}
      ${iconButton("check", t("glance-close"), close)}
    </div>
  </div>`;
}
