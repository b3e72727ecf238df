/** History: every saved game, last played first. */
import { html, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { ReviewScreen } from "../coach/review";
import { tellFailure } from "../frame/dialog";
import { leaveOnEscape, page } from "../frame/page";
import type { Frame, Screen } from "../frame/screen";
import { commands, type Entry } from "../shared/commands";
import type { HistoryFilter } from "../shared/generated";
import { icon, iconButton } from "../shared/icons";
import { select } from "../shared/select";
import { t } from "../shared/words";
import { callOf, discard, entryFacts, exportGame, importGames } from "./entry";
import { Replay } from "./replay";

export class History implements Screen {
  private entries: Entry[] = [];
  private next: number | null = null;
  private players: string[] = [];

  constructor(
    private readonly frame: Frame,
    private filter: Partial<HistoryFilter> = {},
  ) {}

  async load(): Promise<void> {
    [this.players] = await Promise.all([commands.players(), this.fetch(null)]);
  }

  key(name: string): boolean {
    return leaveOnEscape(name, () => this.frame.home());
  }

  render(): TemplateResult {
    const { game, player, unfinished } = this.filter;
    const games = this.frame.listings.map(({ game }) => ({
      value: game,
      label: t(`${game}-title`),
    }));
    const people = this.players.map((name) => ({ value: name, label: name }));
    const states = [{ value: "unfinished", label: t("history-unfinished") }];
    const any = (id: string): { value: string; label: string } => ({ value: "", label: t(id) });
    const body = html`<div class="filters">
        ${select(t("history-game"), game ?? "", [any("history-all-games"), ...games], (value) => this.narrow({ game: value || null }))}
        ${select(t("history-player"), player ?? "", [any("history-all-players"), ...people], (value) => this.narrow({ player: value || null }))}
        ${select(t("history-state"), unfinished ? "unfinished" : "", [any("history-all-states"), ...states], (value) => this.narrow({ unfinished: value !== "" }))}
      </div>
      ${
        this.entries.length === 0
          ? html`<p class="empty sheet raised">${t(game || player || unfinished ? "history-no-match" : "history-empty")}</p>`
          : html`<ul class="entries">${repeat(
              this.entries,
              ({ id }) => id,
              (entry) => this.row(entry),
            )}</ul>`
      }
      ${
        this.next === null
          ? null
          : html`<button type="button" class="btn btn-paper" @click=${() => this.refresh(this.next)}>${t("history-more")}</button>`
      }`;
    const tools = html`<button type="button" class="btn btn-paper" data-button="import" @click=${importGames}>
      ${icon("import")} ${t("history-import")}</button>`;
    return page(this.frame, t("history-title"), body, tools);
  }

  private row(entry: Entry): TemplateResult {
    const game = callOf(entry);
    const remove = async (): Promise<void> => {
      if (await discard(entry)) this.entries = this.entries.filter((other) => other !== entry);
      this.frame.draw();
    };
    const back = (): void => void this.frame.show(this);
    const replay = (): void => void this.frame.show(new Replay(this.frame, entry.id, back));
    const review = (): void => void this.frame.show(new ReviewScreen(this.frame, entry.id, back));
    return html`<li class="entry sheet raised">
      <button type="button" class="entry-open" title=${t("history-replay")} @click=${replay}>
        <span class="visually-hidden">${t("history-replay")}</span>${entryFacts(entry)}</button>
      ${
        entry.turn === null
          ? iconButton("review", t("review-of", { game }), review)
          : iconButton("play", t("entry-continue", { game }), () => this.frame.resume(entry.id))
      }
      ${iconButton("export", t("entry-export", { game }), () => exportGame(entry.id))}
      ${iconButton("trash", t("entry-discard", { game }), remove)}
    </li>`;
  }

  private narrow(change: Partial<HistoryFilter>): void {
    this.filter = { ...this.filter, ...change };
    this.refresh(null);
  }

  private refresh(before: number | null): void {
    this.fetch(before).then(() => this.frame.draw(), tellFailure);
  }

  private async fetch(before: number | null): Promise<void> {
    const { filter } = this;
    const { entries, next } = await commands.history({ ...filter, before });
    if (filter !== this.filter || (before !== null && before !== this.next)) return;
    this.entries = before === null ? entries : [...this.entries, ...entries];
    this.next = next;
  }
}
