/** The question before quitting, when some moves could not be saved. */
import { html, type TemplateResult } from "lit-html";
import { icon } from "../kit/icons";
import { withNames } from "../kit/name";
import { listOf, nameOf, t } from "../kit/words";
import { announce } from "../platform/announce";
import { commands } from "../platform/commands";
import type { UnsavedGame } from "../platform/generated";
import { showDialog, tellFailure } from "../widgets/dialog";
import "./quitting.css";

export async function askBeforeQuitting(games: UnsavedGame[]): Promise<void> {
  const exported = new Set<string>();
  const row = ({ id, game, players, moves }: UnsavedGame, draw: () => void): TemplateResult => {
    const save = async (): Promise<void> => {
      if (!(await commands.export(id, t("record-kind")).catch(tellFailure))) return;
      exported.add(id);
      announce(t("quit-exported"));
      draw();
    };
    return html`<li>
      <span id="unsaved-${id}"><b>${t(`${game}-title`)}</b>
        <span>${withNames(players, (all) => listOf(all.map(nameOf)))}</span>
        <small>${exported.has(id) ? t("quit-exported") : t("quit-moves", { moves })}</small></span>
      <button type="button" class="btn btn-paper" data-button="export" aria-describedby="unsaved-${id}"
        @click=${save}>${icon("export")} ${t("quit-export")}</button>
    </li>`;
  };
  const quits = await showDialog<boolean>({
    title: () => t("quit-title"),
    body: ({ close, draw }) => html`<p>${t("quit-text")}</p>
      <ul class="unsaved-games">${games.map((game) => row(game, draw))}</ul>
      <div class="dialog-actions">
        <button type="button" class="btn btn-paper" data-confirm @click=${() => close(true)}>
          ${t(exported.size === games.length ? "keys-quit" : "quit-anyway")}</button>
        <button type="button" class="btn btn-primary" data-button="stay" autofocus @click=${() => close()}>
          ${t("quit-stay")}</button>
      </div>`,
  });
  await (quits ? commands.quit() : commands.stay());
}
