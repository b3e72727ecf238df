/** Home: a card for each game. */
import { html, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import logo from "../../src-tauri/icons/icon.svg";
import { showHowTo } from "../board/how-to";
import { formatOf } from "../board/title";
import { GAMES } from "../games";
import type { GameId } from "../kit/game";
import { type IconName, icon, iconButton } from "../kit/icons";
import { withNames } from "../kit/name";
import { levelFace } from "../kit/portrait";
import { LEVELS } from "../kit/seated";
import { setups } from "../kit/settings";
import { listOf, nameOf, t } from "../kit/words";
import { discard, entryFacts, entryLabel, neighbourOf, unreadableRow } from "../library/entry";
import { cover as nightCover } from "../nights/art";
import { nightEntry } from "../nights/entry";
import { endNight } from "../nights/screen";
import { nightOf } from "../nights/words";
import { playTheComputer } from "../people/versus";
import { commands } from "../platform/commands";
import type { ListedGame, ListedPage, Listing, NewGame, NightView } from "../platform/generated";
import { cover as practiceCover } from "../practice/art";
import { HOME, type Route } from "../widgets/route";
import type { Frame, Screen } from "../widgets/screen";
import { settingsButton } from "../widgets/settings-buttons";
import { showAbout } from "./about";
import "./home.css";

/** Home lists at most this many unfinished games. A button opens History for the rest. */
const OFFERED = 12;

export class Home implements Screen {
  readonly route = HOME;
  readonly drawsEarly = true;
  private unfinished: ListedPage = { entries: [], unreadable: [], next: null };
  private nights: NightView[] = [];
  /** The id of the game to focus after the row next to it has been deleted. */
  private focused: string | undefined;

  constructor(private readonly frame: Frame) {}

  async load(): Promise<void> {
    // Home opens even if the saved games cannot be read. `SavingStatus` reports that failure.
    const [page, nights] = await Promise.all([
      commands.history({ unfinished: true, limit: OFFERED }).catch(() => this.unfinished),
      commands.unfinishedNights().catch(() => this.nights),
    ]);
    // A night's row leads to the game that it is at.
    const inNights = nights.map(({ progress }) => progress.next?.game);
    this.unfinished = { ...page, entries: page.entries.filter(({ id }) => !inNights.includes(id)) };
    this.nights = nights.map(nightOf);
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
          ${unsaved && link("play", t("home-back-to-game"), this.to({ screen: "game", id: unsaved }))}
          ${link("clock", t("history-title"), this.to({ screen: "history" }))}
          ${link("chart", t("stats-title"), this.to({ screen: "statistics" }))}
          ${settingsButton(this.frame)}
          ${iconButton("info", t("about-title"), () => showAbout(this.frame.version))}
        </nav>
      </header>
      <main class="home-main">
        <ul class="game-cards">${this.frame.listings.map((listing) => this.card(listing))}</ul>
        ${this.otherWays()}
        ${this.toContinue()}
        ${this.frame.homeNote()}
      </main>
    </div>`;
  }

  private otherWays(): TemplateResult {
    const way = (
      name: "night" | "versus" | "practice",
      picture: unknown,
      open: () => void,
    ): TemplateResult =>
      html`<button type="button" class="way sheet raised" data-button=${name} @click=${open}>
        <span class="cover">${picture}</span>
        <span><b>${t(`${name}-title`)}</b> <small>${t(`${name}-blurb`)}</small></span></button>`;
    return html`<div class="ways">
      ${way("night", nightCover(), this.to({ screen: "set-up-night" }))}
      ${way("versus", LEVELS.map(levelFace), () => void playTheComputer(this.frame))}
      ${way("practice", practiceCover(), this.to({ screen: "practice" }))}
    </div>`;
  }

  private nightRow(night: NightView): TemplateResult {
    const end = (): void => void endNight(this.frame, night);
    const open = this.to({ screen: "night", id: night.id });
    return nightEntry(night, open, iconButton("flag", t("night-end"), end));
  }

  private toContinue(): TemplateResult | null {
    const { entries, unreadable, next } = this.unfinished;
    if (entries.length + unreadable.length + this.nights.length === 0) return null;
    const damaged = unreadable.map((id) => unreadableRow(id, () => void this.frame.refresh()));
    const row = (entry: ListedGame): TemplateResult => {
      const remove = async (): Promise<void> => {
        if (!(await discard(entry.id, entryLabel(entry), !!entry.night))) return;
        this.focused = neighbourOf(entries, entry)?.id;
        await this.frame.refresh();
      };
      return html`<li class="entry sheet raised">
        <button type="button" class="entry-open" ?data-focus=${entry.id === this.focused} @click=${this.to({ screen: "game", id: entry.id })}>
          ${entryFacts(entry, true)}</button>
        ${iconButton("trash", t("entry-discard", { game: entryLabel(entry) }), remove)}
      </li>`;
    };
    const all = this.to({ screen: "history", filter: { unfinished: true } });
    return html`<section class="to-continue" aria-labelledby="continue-title">
      <h2 id="continue-title">${t("home-continue")}</h2>
      <ul class="entries">${this.nights.map((night) => this.nightRow(night))}${repeat(entries, ({ id }) => id, row)}${damaged}</ul>
      ${next === null ? null : html`<button type="button" class="btn btn-paper" @click=${all}>${t("history-more")}</button>`}
    </section>`;
  }

  private card({ game, fewest_players, most_players }: Listing): TemplateResult {
    const seats = fewest_players === most_players ? "home-seats-exactly" : "home-seats";
    const last = setups()[game];
    const title = t(`${game}-title`);
    return html`<li class="game-card sheet raised" data-game=${game}>
      <button type="button" class="game-start" @click=${() => this.play(game)}>
        <span class="cover">${GAMES[game].cover()}</span>
        <span class="game-words">
          <span class="game-title"><b>${title}</b>
            <small>${t(seats, { fewest_players, most_players })}</small></span>
          <span class="game-blurb">${t(`${game}-blurb`)}</span>
          ${last && this.whatStarts(last)}
          <span class="game-play">${icon("play")}${t(last ? "home-new-game" : "home-play")}</span>
        </span>
      </button>
      <div class="game-links">
        ${iconButton("people", t("home-set-up", { game: title }), this.to({ screen: "set-up", game }))}
        ${iconButton("help", t("how-to-title", { game: title }), () => showHowTo(game))}
      </div>
    </li>`;
  }

  /** The players and the options that a click on the card starts a game with. */
  private whatStarts({
    game,
    names,
    levels,
    options,
    handicaps,
    real_dice,
  }: NewGame): TemplateResult {
    const named = names.map((name, index) => {
      const level = levels?.[index];
      return level ? { name, level } : { name };
    });
    const facts = [
      formatOf(game, options, this.frame.listings),
      handicaps?.some(Boolean) && t("home-with-handicap"),
      real_dice && t("home-with-real-dice"),
    ];
    return html`<span class="game-players">${withNames(named, (all) => listOf(all.map(nameOf)))}</span>
      <small class="game-format">${facts.filter(Boolean).join(", ")}</small>`;
  }

  private to(route: Route): () => void {
    return () => void this.frame.navigate(route);
  }

  private play(game: GameId): void {
    const [last, setUp] = [setups()[game], this.to({ screen: "set-up", game })];
    if (last) this.frame.alone(() => this.frame.start(last).catch(setUp));
    else setUp();
  }
}
