/** A saved game as one row of a list, and what can be done with it. */

import { html, type TemplateResult } from "lit-html";
import { shownHeadline } from "../board/ending";
import { titleOf } from "../board/title";
import { GAMES } from "../games";
import { announce } from "../shared/announce";
import { badge } from "../shared/badge";
import { commands } from "../shared/commands";
import { explain } from "../shared/failure";
import type { HistoryEntry, HistoryFilter, RecordError } from "../shared/generated";
import { nameTag } from "../shared/name";
import { dateOf, listOf, nameOf, systemWritesDecimalComma, t } from "../shared/words";
import { confirm, tell, tellFailure } from "../widgets/dialog";
import "./entry.css";

/** Identifies a saved game by its title, players and date, for a label or a question. */
export function entryLabel(entry: HistoryEntry): string {
  const players = listOf(entry.players.map(nameOf));
  return t("entry-call", {
    game: t(`${entry.game}-title`),
    players,
    date: dateOf(entry.played_at),
  });
}

export function entryFacts(entry: HistoryEntry, brief = false): TemplateResult {
  const { players, scores } = entry;
  const marks = [
    players.some(({ assisted }) => assisted) && t("entry-assisted"),
    entry.foreknown && t("entry-foreknown"),
    entry.real_dice && t("entry-real-dice"),
  ].filter(Boolean);
  return html`<span class="cover">${GAMES[entry.game].cover()}</span>
    <span class="entry-words">
      <span class="entry-title"><b>${brief ? t(`${entry.game}-title`) : titleOf(entry)}</b>
        <small>${dateOf(entry.played_at)}</small></span>
      <span class="entry-players">${players.map(
        (player, i) =>
          html`<span>${badge(player)}${nameTag(player)}<b>${scores[i]}</b><span class="visually-hidden">, </span></span>`,
      )}</span>
    </span>
    ${
      brief
        ? null
        : html`<span class="entry-result"><b>${shownHeadline(entry)}</b>
            <small>${marks.join(" · ")}</small></span>`
    }`;
}

/** The row that takes a deleted row's place. */
export function neighbourOf(
  entries: HistoryEntry[],
  entry: HistoryEntry,
): HistoryEntry | undefined {
  const index = entries.findIndex(({ id }) => id === entry.id);
  return entries[index + 1] ?? entries[index - 1];
}

/** Deletes a game after asking for confirmation. Resolves with whether it was deleted. */
export async function discard(entry: HistoryEntry): Promise<boolean> {
  const text = t("discard-text", { game: entryLabel(entry) });
  if (!(await confirm(t("discard-title"), text, t("discard-yes")))) return false;
  return (await commands.discard(entry.id).then(() => true, tellFailure)) ?? false;
}

export function exportGame(id: string): void {
  commands
    .export(id, t("record-kind"))
    .then((done) => done && announce(t("exported")), tellFailure);
}

export function exportHistory(filter: HistoryFilter): void {
  commands
    .exportHistory(filter, t("table-kind"), systemWritesDecimalComma())
    .then((done) => done && announce(t("history-exported")), tellFailure);
}

export function importGames(): void {
  commands.import(t("record-kind")).catch(tellFailure);
}

export function tellBadFile(file: string, problem: RecordError): void {
  const cause =
    problem.kind === "invalid" ? explain(problem.cause) : t(`record-${problem.kind}`, problem);
  void tell(t("import-failed"), `${file}: ${cause}`);
}
