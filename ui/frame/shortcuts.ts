/** The list of shortcuts that `?` opens. */
import { html, type TemplateResult } from "lit-html";
import { GAMES } from "../games";
import type { GameId, Shortcuts } from "../shared/game";
import { t } from "../shared/words";
import { showDialog } from "./dialog";

const EVERYWHERE: Shortcuts = {
  "Ctrl+Z": "table-undo",
  "Ctrl+Y": "table-redo",
  C: "hint-ask",
  N: "keys-rematch",
  V: "keys-review",
  F1: "keys-how-to",
  F11: "keys-fullscreen",
  M: "keys-mute",
  "Ctrl + −": "keys-zoom",
  "Ctrl+Shift+T": "keys-theme",
  "?": "keys-title",
};

function list(title: string, shortcuts: Shortcuts): TemplateResult {
  return html`<h3>${title}</h3>
    <dl class="shortcuts">${Object.entries(shortcuts).map(
      ([keys, id]) =>
        html`<dt>${keys.split(" ").map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${t(id)}</dd>`,
    )}</dl>`;
}

/** With no game, lists those of every game. */
export function showShortcuts(only?: GameId): void {
  const games = only ? [only] : (Object.keys(GAMES) as GameId[]);
  void showDialog({
    title: () => t("keys-title"),
    body: () => [
      ...games.map((game) => list(t(`${game}-title`), GAMES[game].shortcuts)),
      list(t("keys-everywhere"), EVERYWHERE),
    ],
  });
}
