/** History: every saved game, the latest first. */

import { html, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { icon, iconButton } from "../kit/icons";
import type { MessageId } from "../kit/message-ids";
import { select } from "../kit/select";
import { localName, t } from "../kit/words";
import { nightEntry } from "../nights/entry";
import { nightOf } from "../nights/words";
import { commands } from "../platform/commands";
import type { HistoryFilter, ListedGame, NightView, Place } from "../platform/generated";
import { tellFailure } from "../widgets/dialog";
import { page } from "../widgets/page";
import type { RouteTo } from "../widgets/route";
import type { Frame, Screen } from "../widgets/screen";
import {
  discard,
  entryFacts,
  entryLabel,
  exportGame,
  exportHistory,
  importGames,
  neighbourOf,
  unreadableRow,
} from "./entry";
import { askForLink } from "./open-link";

const PAGE = 30;

export class History implements Screen {
  private entries: ListedGame[] = [];
  private readonly nights = new Map<string, NightView>();
  private unreadable: string[] = [];
  private next: Place | null = null;
  private players: string[] = [];
  /** The control to focus on return from a replay or review, or after the list has changed. */
  private focused: RouteTo<"history">["focused"];
  private filter: HistoryFilter;

  constructor(
    private readonly frame: Frame,
    private readonly opened: RouteTo<"history">,
  ) {
    [this.filter, this.focused] = [opened.filter ?? {}, opened.focused];
  }

  get route(): RouteTo<"history"> {
    const { filter, focused } = this;
    return { screen: "history", filter, rows: this.entries.length, focused };
  }

  async load(): Promise<void> {
    this.players = await commands.players();
    // Whoever it was filtered by may have lost their last game, or their name.
    if (!this.players.includes(this.filter.player ?? ""))
      this.filter = { ...this.filter, player: null };
    await this.fetch(null, Math.max(this.entries.length || (this.opened.rows ?? 0), PAGE));
  }

  render(): TemplateResult {
    const { game, player, unfinished } = this.filter;
    const games = this.frame.listings.map(({ game }) => ({
      value: game,
      label: t(`${game}-title`),
    }));
    const people = this.players.map((name) => ({ value: name, label: localName({ name }) }));
    const states = [{ value: "unfinished", label: t("history-unfinished") }];
    const any = (id: MessageId): { value: string; label: string } => ({ value: "", label: t(id) });
    const damaged = this.unreadable.map((id) => unreadableRow(id, () => void this.frame.refresh()));
    const body = html`<div class="filters">
        ${select(t("history-game"), game ?? "", [any("history-all-games"), ...games], (value) => this.narrow({ game: value || null }))}
        ${select(t("history-player"), player ?? "", [any("history-all-players"), ...people], (value) => this.narrow({ player: value || null }))}
        ${select(t("history-state"), unfinished ? "unfinished" : "", [any("history-all-states"), ...states], (value) => this.narrow({ unfinished: value !== "" }))}
      </div>
      ${
        this.entries.length + this.unreadable.length === 0
          ? html`<p class="empty sheet raised">${t(game || player || unfinished ? "history-no-match" : "history-empty")}</p>`
          : html`<ul class="entries">${damaged}${this.rows()}</ul>`
      }
      ${
        this.next === null
          ? null
          : html`<button type="button" class="btn btn-paper" @click=${() => this.refresh(this.next)}>${t("history-more")}</button>`
      }`;
    const tools = html`${
      this.entries.length > 0
        ? html`<button type="button" class="btn btn-paper" data-button="table"
            @click=${() => exportHistory(this.filter)}>${icon("export")} ${t("history-export")}</button>`
        : null
    }<button type="button" class="btn btn-paper" data-button="link" @click=${() => askForLink(this.frame)}>
      ${icon("link")} ${t("link-open")}</button><button type="button" class="btn btn-paper" data-button="import" @click=${importGames}>
      ${icon("import")} ${t("history-import")}</button>`;
    return page(this.frame, t("history-title"), body, tools);
  }

  /** A night has one row, above the first of its games. The others are indented while they follow on. */
  private rows(): unknown {
    const seen = new Set<string>();
    let night: string | undefined;
    const rows = (entry: ListedGame): unknown => {
      const ids = entry.nights.map(({ id }) => id);
      const views = ids.flatMap((id) => (seen.has(id) ? [] : (this.nights.get(id) ?? [])));
      for (const id of ids) seen.add(id);
      night = views.at(-1)?.id ?? ids.find((id) => id === night);
      const open = (id: string) => () => this.frame.navigate({ screen: "night", id });
      return [views.map((it) => nightEntry(it, open(it.id))), this.row(entry, !!night)];
    };
    return repeat(this.entries, ({ id }) => id, rows);
  }

  private row(entry: ListedGame, isUnderItsNight: boolean): TemplateResult {
    const game = entryLabel(entry);
    const { id } = entry;
    const remove = async (): Promise<void> => {
      if (!(await discard(id, game, !!entry.night))) return;
      this.focused = { id: neighbourOf(this.entries, entry)?.id, control: "open" };
      await this.frame.refresh();
    };
    const open = (screen: "replay" | "review") => (): void => {
      this.focused = { id, control: screen === "review" ? "review" : "open" };
      void this.frame.navigate({ screen, id });
    };
    const focused = this.focused?.id === id ? this.focused.control : null;
    return html`<li class="entry sheet raised ${isUnderItsNight ? "in-night" : ""}">
      <button type="button" class="entry-open" title=${t("history-replay")}
        ?data-focus=${focused === "open"} @click=${open("replay")}>
        <span class="visually-hidden">${t("history-replay")}</span>${entryFacts(entry, false, !isUnderItsNight)}</button>
      ${
        entry.turn === null
          ? iconButton("review", t("review-of", { game }), open("review"), focused === "review")
          : iconButton("play", t("entry-continue", { game }), () =>
              this.frame.navigate({ screen: "game", id }),
            )
      }
      ${iconButton("export", t("entry-export", { game }), () => exportGame(entry.id))}
      ${iconButton("trash", t("entry-discard", { game }), remove)}
    </li>`;
  }

  private narrow(change: HistoryFilter): void {
    this.filter = { ...this.filter, ...change };
    this.refresh(null);
  }

  private refresh(before: Place | null): void {
    this.fetch(before, PAGE).then(() => this.frame.draw(), tellFailure);
  }

  private async fetch(before: Place | null, limit: number): Promise<void> {
    const { filter } = this;
    const { entries, unreadable, next } = await commands.history({ ...filter, before, limit });
    const ids = new Set(entries.flatMap(({ nights }) => nights.map(({ id }) => id)));
    for (const night of await Promise.all([...ids].map((id) => commands.night(id)))) {
      this.nights.set(night.id, nightOf(night));
    }
    if (filter !== this.filter || (before !== null && before !== this.next)) return;
    // Focus the first new row, since the "Show more" button disappears after the last page.
    if (before !== null) this.focused = { id: entries[0]?.id, control: "open" };
    this.entries = before === null ? entries : [...this.entries, ...entries];
    this.unreadable = before === null ? unreadable : [...this.unreadable, ...unreadable];
    this.next = next;
  }
}
