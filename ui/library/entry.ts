/** A saved game as one row of a list, and what can be done with it. */

import { html, type TemplateResult } from "lit-html";
import { shownHeadline } from "../board/ending";
import { titleOf } from "../board/title";
import { GAMES } from "../games";
import { explainRecord } from "../kit/failure";
import { ofSeat } from "../kit/game";
import { icon, iconButton } from "../kit/icons";
import { nameTag, withNames } from "../kit/name";
import { announceSaved } from "../kit/saved-file";
import { seatMark } from "../kit/seat-heading";
import { dressed, LEVELS, ownLevel } from "../kit/seated";
import { noonOf } from "../kit/today";
import { dateOf, dayOf, labelled, listOf, nameOf, systemWritesDecimalComma, t } from "../kit/words";
import { commands } from "../platform/commands";
import type {
  HistoryEntry,
  HistoryFilter,
  ListedGame,
  Player,
  RecordError,
} from "../platform/generated";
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

/** Says which levels held one of the computer's seats, if it was more than one. */
function changeOfLevels(player: Player): string | false {
  const holders = [...(player.held_before ?? []).map(({ holder }) => holder), player.level];
  const levels = LEVELS.filter((level) => holders.includes(level));
  const named = listOf(levels.map((level) => t(`level-${level}`)));
  return !!ownLevel(player) && levels.length > 1 && t("entry-levels", { levels: named });
}

function marksOf(entry: ListedGame): unknown[] {
  const { players, merged } = entry;
  const uncounted = merged.map((seat) => ofSeat(players, seat));
  return withNames(uncounted, (all) =>
    [
      players.some(({ assisted }) => assisted) && t("entry-assisted"),
      entry.foreknown && entry.daily === undefined && t("entry-foreknown"),
      entry.set_position && t("entry-set-position"),
      entry.real_dice && t("entry-real-dice"),
      ...players.map(changeOfLevels),
      all.length > 0 && t("entry-not-counted", { names: listOf(all.map(nameOf)) }),
    ]
      .filter(Boolean)
      .join(" · "),
  );
}

export function entryFacts(entry: ListedGame, brief = false, namesItsNight = true): TemplateResult {
  const seat = (player: Player, index: number): TemplateResult =>
    html`<span>${seatMark(player)}${nameTag(player)}<b>${entry.scores[index]}</b>${
      player.handicap
        ? html`<small title=${t("setup-handicaps")} role="img" aria-label=${t("seat-handicap", { handicap: player.handicap })}>${icon("gift")}${player.handicap}</small>`
        : null
    }<span class="visually-hidden">, </span></span>`;
  const [night] = entry.nights;
  const usual = brief ? t(`${entry.game}-title`) : titleOf(entry);
  const title =
    entry.daily === undefined ? usual : t("daily-of", { date: dayOf(noonOf(entry.daily)) });
  return html`<span class="cover">${GAMES[entry.game].cover()}</span>
    <span class="entry-words">
      <span class="entry-title"><b>${title}</b>
        <small>${dateOf(entry.played_at)}</small></span>
      ${brief ? html`<span class="entry-turn">${shownHeadline(entry)}</span>` : null}
      <span class="entry-players">${dressed(entry).map(seat)}</span>
      ${namesItsNight && night ? html`<small class="entry-night">${t("entry-night", { date: dayOf(night.begun_at) })}</small>` : null}
      ${entry.note && !brief ? html`<small class="entry-note" dir="auto">${entry.note}</small>` : null}
    </span>
    ${
      brief
        ? null
        : html`<span class="entry-result"><b>${shownHeadline(entry)}</b>
            <small>${marksOf(entry)}</small></span>`
    }`;
}

/** The row that takes a deleted row's place. */
export function neighbourOf(entries: ListedGame[], entry: ListedGame): ListedGame | undefined {
  const index = entries.findIndex(({ id }) => id === entry.id);
  return entries[index + 1] ?? entries[index - 1];
}

/** Deletes a game after asking for confirmation. Resolves with whether it was deleted. */
export async function discard(id: string, label: string, isInANight = false): Promise<boolean> {
  const text = `${t("discard-text", { game: label })} ${isInANight ? t("discard-in-night") : ""}`;
  if (!(await confirm(t("discard-title"), text, t("discard-yes")))) return false;
  return (await commands.discard(id).then(() => true, tellFailure)) ?? false;
}

/** The row of a game of which nothing but the id can be read. */
export function unreadableRow(id: string, deleted: () => void): TemplateResult {
  const remove = async (): Promise<unknown> => (await discard(id, id)) && deleted();
  return html`<li class="entry unreadable sheet raised"><p>${t("entry-unreadable", { id })}</p>
    ${iconButton("trash", t("entry-discard", { game: id }), remove)}</li>`;
}

export function exportGame(id: string): void {
  commands
    .export(id, t("record-kind"))
    .then((file) => announceSaved(file, t("exported")), tellFailure);
}

export function exportHistory(filter: HistoryFilter): void {
  commands
    .exportHistory(filter, t("table-kind"), systemWritesDecimalComma())
    .then((file) => announceSaved(file, t("history-exported")), tellFailure);
}

export function importGames(): void {
  commands.import(t("record-kind")).catch(tellFailure);
}

export function tellBadFile(file: string, problem: RecordError): void {
  void tell(t("import-failed"), labelled(file, explainRecord(problem)));
}
