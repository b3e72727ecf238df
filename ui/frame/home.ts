/** Home: a card for each game. */
import { html, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import logo from "../../src-tauri/icons/icon.svg";
import { showHowTo } from "../board/how-to";
import { GAMES } from "../games";
import { discard, entryFacts, entryLabel, neighbourOf } from "../saved/entry";
import { commands } from "../shared/commands";
import type { GameId } from "../shared/game";
import type { HistoryEntry, HistoryPage, Listing } from "../shared/generated";
import { type IconName, icon, iconButton } from "../shared/icons";
import { withNames } from "../shared/name";
import { setups } from "../shared/settings";
import { listOf, nameOf, t } from "../shared/words";
import type { Frame, Screen } from "../widgets/screen";
import { settingsButton } from "../widgets/settings-buttons";
import { showAbout } from "./about";
import "./home.css";

/** Home lists at most this many unfinished games. A button opens History for the rest. */
const OFFERED = 12;

export class Home implements Screen {
  readonly address = "";
  readonly drawsEarly = true;
  private unfinished: HistoryPage = { entries: [], next: null };
  /** The id of the game to focus after the row next to it has been deleted. */
  private focused: string | undefined;

  constructor(private readonly frame: Frame) {}

  async load(): Promise<void> {
    // Home opens even if the saved games cannot be read. `SavingStatus` reports that failure.
    this.unfinished = await commands
      .history({ unfinished: true, limit: OFFERED })
      .catch(() => this.unfinished);
  }

  render(): TemplateResult {
    const unsaved = this.frame.unsavedGame();
    const link = (name: IconName, label: string, open: () => void): TemplateResult =>
      html`<button type="button" class="btn btn-quiet" data-button=${name}
        @click=${open}>${icon(name)} <span>${label}</span></button>`;
    return html`<div class="home">
      <header class="home-head">
        <img src=${logo} alt="" />
        <div>
          <h1 tabindex="-1" data-focus>${t("app-name")}</h1>
          <p>${t("home-tagline")}</p>
        </div>
        <nav>
          ${unsaved && link("play", t("home-back-to-game"), () => this.frame.show(unsaved))}
          ${link("clock", t("history-title"), () => this.frame.history())}
          ${link("chart", t("stats-title"), () => this.frame.statistics())}
          ${settingsButton(this.frame)}
          ${iconButton("info", t("about-title"), () => showAbout(this.frame.version))}
        </nav>
      </header>
      <main class="home-main">
        <ul class="game-cards">${this.frame.listings.map((listing) => this.card(listing))}</ul>
        ${this.unfinished.entries.length > 0 ? this.toContinue() : null}
      </main>
    </div>`;
  }

  private toContinue(): TemplateResult {
    const { entries, next } = this.unfinished;
    const row = (entry: HistoryEntry): TemplateResult => {
      const remove = async (): Promise<void> => {
        if (!(await discard(entry))) return;
        this.focused = neighbourOf(entries, entry)?.id;
        await this.frame.show(this);
      };
      return html`<li class="entry sheet raised">
        <button type="button" class="entry-open" ?data-focus=${entry.id === this.focused} @click=${() => this.frame.resume(entry.id)}>
          ${entryFacts(entry, true)}</button>
        ${iconButton("trash", t("entry-discard", { game: entryLabel(entry) }), remove)}
      </li>`;
    };
    const all = (): void => this.frame.history({ unfinished: true });
    return html`<section class="to-continue" aria-labelledby="continue-title">
      <h2 id="continue-title">${t("home-continue")}</h2>
      <ul class="entries">${repeat(entries, ({ id }) => id, row)}</ul>
      ${next === null ? null : html`<button type="button" class="btn btn-paper" @click=${all}>${t("history-more")}</button>`}
    </section>`;
  }

  private card({ game, fewest_players, most_players }: Listing): TemplateResult {
    const seats = fewest_players === most_players ? "home-seats-exactly" : "home-seats";
    const last = setups()[game];
    const title = t(`${game}-title`);
    const named = last?.names.map((name) => ({ name }));
    const players = named && withNames(named, (all) => listOf(all.map(nameOf)));
    return html`<li class="game-card sheet raised" data-game=${game}>
      <button type="button" class="game-start" @click=${() => this.play(game)}>
        <span class="cover">${GAMES[game].cover()}</span>
        <span class="game-words">
          <span class="game-title"><b>${title}</b>
            <small>${t(seats, { fewest_players, most_players })}</small></span>
          <span class="game-blurb">${t(`${game}-blurb`)}</span>
          ${players ? html`<span class="game-players">${players}</span>` : null}
          <span class="game-play">${icon("play")}${t("home-play")}</span>
        </span>
      </button>
      <div class="game-links">
        ${iconButton("people", t("home-set-up", { game: title }), () => this.frame.setUp(game))}
        ${iconButton("help", t("how-to-title", { game: title }), () => showHowTo(game))}
      </div>
    </li>`;
  }

  private play(game: GameId): void {
    if (!this.frame.pace.admit("start")) return;
    const last = setups()[game];
    if (last) this.frame.start(last).catch(() => this.frame.setUp(game));
    else this.frame.setUp(game);
  }
}
