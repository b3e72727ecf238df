/** The list of shortcuts that `?` opens. */

import { html, type TemplateResult } from "lit-html";
import { GAMES } from "../games";
import type { GameId, Shortcuts } from "../kit/game";
import { keyCaps } from "../kit/key-caps";
import { t } from "../kit/words";
import { IN_BROWSER } from "../platform/system";
import { showDialog } from "../widgets/dialog";
import type { KeyGroup } from "../widgets/screen";

const IN_EVERY_GAME: Shortcuts = {
  W: "keys-position",
  "Ctrl+Z": "table-undo",
  "Ctrl+Y": "table-redo",
  C: "hint-ask",
  Y: "why-keys-hint",
  N: "keys-rematch",
  V: "keys-review",
  F1: "keys-how-to",
};

/** A browser keeps these for itself. */
const IN_THE_WINDOW: Shortcuts = {
  F11: "keys-fullscreen",
  "Ctrl+Shift+T": "keys-theme",
  "Ctrl+Q": "keys-quit",
};

const EVERYWHERE: Shortcuts = {
  M: "keys-mute",
  "Ctrl + − 0": "keys-zoom",
  ...(IN_BROWSER ? {} : IN_THE_WINDOW),
  "?": "keys-title",
};

export function gameKeys(...games: GameId[]): KeyGroup[] {
  const own = games.map((game): KeyGroup => [`${game}-title`, GAMES[game].shortcuts]);
  return [...own, ["keys-in-every-game", IN_EVERY_GAME]];
}

/** The keys of a screen on which moves are only tried: the game's own, and these. */
export function tryingKeys(game: GameId, keys: Shortcuts): KeyGroup[] {
  return [
    [`${game}-title`, { ...GAMES[game].shortcuts, W: "keys-position", Esc: "go-back", ...keys }],
  ];
}

function list([title, shortcuts]: KeyGroup): TemplateResult {
  return html`<h3>${t(title)}</h3>
    <dl class="shortcuts">${Object.entries(shortcuts).map(
      ([keys, id]) =>
        html`<dt>${keys.split(" ").map((key) => html`<kbd>${keyCaps(key)}</kbd> `)}</dt><dd>${t(id)}</dd>`,
    )}</dl>`;
}

export function showShortcuts(groups = gameKeys(...(Object.keys(GAMES) as GameId[]))): void {
  const all: KeyGroup[] = [...groups, ["keys-everywhere", EVERYWHERE]];
  // WebKit leaves a definition list out of a dialog's description, so that is written separately.
  const inWords = ([title, shortcuts]: KeyGroup): string[] => [
    t(title),
    ...Object.entries(shortcuts).map(([keys, id]) => `${keyCaps(keys)}: ${t(id)}`),
  ];
  void showDialog({
    title: () => t("keys-title"),
    body: () => html`<p hidden>${all.flatMap(inWords).join(". ")}</p>${all.map(list)}`,
  });
}
