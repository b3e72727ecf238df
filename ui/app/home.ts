/** Home: the game to continue, today's card, and a card for each game. */
import { html, type TemplateResult } from "lit-html";
import logo from "../../src-tauri/icons/icon.svg";
import { showHowTo } from "../board/how-to";
import { formatOf } from "../board/title";
import { GAMES, prepareDeal } from "../games";
import { fullScreenTools } from "../kit/full-screen";
import type { GameId } from "../kit/game";
import { type IconName, icon, iconButton, toolButton } from "../kit/icons";
import { withNames } from "../kit/name";
import { levelFace } from "../kit/portrait";
import { LEVELS } from "../kit/seated";
import { setups } from "../kit/settings";
import { onNewDay } from "../kit/today";
import { listOf, nameOf, t } from "../kit/words";
import { entryFacts } from "../library/entry";
import { cover as nightCover } from "../nights/art";
import { nightEntry } from "../nights/entry";
import { endNight } from "../nights/screen";
import { nightOf } from "../nights/words";
import { playTheComputer } from "../people/versus";
import { afterPaint } from "../platform/after-paint";
import { commands } from "../platform/commands";
import type { ListedPage, Listing, NewGame, NightView } from "../platform/generated";
import { IN_BROWSER } from "../platform/system";
import { cover as practiceCover } from "../practice/art";
import { HOME, type Route } from "../widgets/route";
import type { Frame, Screen } from "../widgets/screen";
import { settingsButton } from "../widgets/settings-buttons";
import { showAbout } from "./about";
import { padCover } from "./pad-art";
import { TodayCard } from "./today-card";
import "./home.css";

/** Home offers the latest unfinished game, and looks through this many for one that is no night's. */
const SEARCHED = 12;

/** Where a browser keeps how high the top of Home was. A first visit has nothing there. */
const LEAD_HEIGHT = "hotseat-home-lead";

/** Until the saved games are read, the top of Home keeps its room, and says nothing that may be false. */
function heldRoom(): string {
  try {
    const height = Number(localStorage[LEAD_HEIGHT]);
    return height > 0 ? `height: ${height}px; visibility: hidden` : "";
  } catch {
    return "";
  }
}

function noteLeadHeight(): void {
  const height = document.querySelector<HTMLElement>(".home-lead")?.offsetHeight;
  try {
    if (height) localStorage[LEAD_HEIGHT] = height;
  } catch {
    // Where storage is refused, every visit is a first one.
  }
}

export class Home implements Screen {
  readonly route = HOME;
  readonly drawsEarly = true;
  private unfinished: ListedPage = { entries: [], unreadable: [], next: null };
  private nights: NightView[] = [];
  private readonly today: TodayCard;
  private isLoaded = false;
  private stopWatchingTheDate: (() => void) | undefined;

  constructor(private readonly frame: Frame) {
    this.today = new TodayCard(frame);
  }

  shown(visible: boolean): void {
    this.stopWatchingTheDate?.();
    if (visible) this.stopWatchingTheDate = onNewDay(() => void this.frame.refresh());
  }

  async load(): Promise<void> {
    // Home opens even if the saved games cannot be read. `SavingStatus` reports that failure.
    const [page, nights] = await Promise.all([
      commands.history({ unfinished: true, limit: SEARCHED }).catch(() => this.unfinished),
      commands.unfinishedNights().catch(() => this.nights),
      this.today.load().catch(() => {}),
    ]);
    // A night's row leads to the game that it is at.
    const inNights = nights.map(({ progress }) => progress.next?.game);
    this.unfinished = { ...page, entries: page.entries.filter(({ id }) => !inNights.includes(id)) };
    this.nights = nights.map(nightOf);
    this.isLoaded = true;
    Object.values(setups()).forEach(prepareDeal);
  }

  render(): TemplateResult {
    const unsaved = this.frame.unsavedGame();
    if (IN_BROWSER && this.isLoaded) afterPaint(noteLeadHeight);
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
          ${fullScreenTools().map(toolButton)}
          ${settingsButton(this.frame)}
          ${iconButton("info", t("about-title"), () => showAbout(this.frame.version))}
        </nav>
      </header>
      <main class="home-main">
        <div class="home-lead" .style=${this.isLoaded ? "" : heldRoom()}>${this.toContinue()}${this.today.render()}</div>
        <ul class="game-cards">${this.frame.listings.map((listing) => this.card(listing))}</ul>
        ${this.otherWays()}
        ${this.frame.homeNote()}
      </main>
    </div>`;
  }

  private otherWays(): TemplateResult {
    const way = (
      name: "night" | "versus" | "scorepad" | "practice",
      picture: unknown,
      open: () => void,
    ): TemplateResult =>
      html`<button type="button" class="way sheet raised" data-button=${name} @click=${open}>
        <span class="cover">${picture}</span>
        <span><b>${t(`${name}-title`)}</b> <small>${t(`${name}-blurb`)}</small></span></button>`;
    return html`<div class="ways">
      ${way("night", nightCover(), this.to({ screen: "set-up-night" }))}
      ${way("versus", LEVELS.map(levelFace), () => void playTheComputer(this.frame))}
      ${way("scorepad", padCover(), this.to({ screen: "set-up", game: "yahtzee", isPad: true }))}
      ${way("practice", practiceCover(), this.to({ screen: "practice" }))}
    </div>`;
  }

  private nightRow(night: NightView): TemplateResult {
    const end = (): void => void endNight(this.frame, night);
    const open = this.to({ screen: "night", id: night.id });
    return nightEntry(night, open, iconButton("flag", t("night-end"), end));
  }

  private toContinue(): TemplateResult | null {
    const {
      entries: [latest, another],
      unreadable,
    } = this.unfinished;
    if (!latest && unreadable.length + this.nights.length === 0) return null;
    const all = this.to({ screen: "history", filter: { unfinished: true } });
    const more =
      (another || unreadable.length > 0) && iconButton("log", t("home-more-unfinished"), all);
    return html`<section class="to-continue" aria-label=${t("home-continue")}>
      <ul class="entries">${this.nights.map((night) => this.nightRow(night))}
        ${
          latest
            ? html`<li class="entry sheet raised"><button type="button" class="entry-open" @click=${this.to({ screen: "game", id: latest.id })}>
                ${entryFacts(latest, true)}<span class="entry-go">${icon("play")}${t("replay-continue")}</span></button>${more || null}</li>`
            : unreadable.map(
                (id) =>
                  html`<li class="entry unreadable sheet raised"><p>${t("entry-unreadable", { id })}</p>${more}</li>`,
              )
        }</ul>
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
