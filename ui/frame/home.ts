/** Home: a card for each game. */
import { html, type TemplateResult } from "lit-html";
import logo from "../../src-tauri/icons/icon.svg";
import { GAMES } from "../games";
import type { GameListing } from "../shared/commands";
import type { GameId } from "../shared/game";
import { icon, iconButton } from "../shared/icons";
import { listOf, nameOf, t } from "../shared/words";
import { toggleMode } from "../theme/mode";
import { showHowTo } from "./how-to";
import type { Frame, Screen } from "./screen";
import "./home.css";

export class Home implements Screen {
  constructor(
    private readonly frame: Frame,
    private readonly resume: (() => void) | null,
  ) {}

  render(): TemplateResult {
    return html`<div class="home">
      <header class="home-head">
        <img src=${logo} alt="" />
        <div>
          <h1 tabindex="-1" data-focus>${t("app-name")}</h1>
          <p>${t("home-tagline")}</p>
        </div>
        <nav>
          ${this.resume && html`<button class="btn btn-primary" @click=${this.resume}>${t("home-continue")}</button>`}
          ${iconButton("mode", t("toggle-mode"), toggleMode)}
        </nav>
      </header>
      <main class="home-main">
        <ul class="game-cards">${this.frame.listings.map((listing) => this.card(listing))}</ul>
      </main>
    </div>`;
  }

  private card({ game, fewest_players, most_players }: GameListing): TemplateResult {
    const seats = fewest_players === most_players ? "home-seats-exactly" : "home-seats";
    const last = this.frame.lastSetups[game];
    const title = t(`${game}-title`);
    const players = last && listOf(last.names.map((name) => nameOf({ name })));
    return html`<li class="game-card sheet raised" data-game=${game}>
      <button type="button" class="game-start" @click=${() => this.play(game)}>
        <span class="cover">${GAMES[game].cover()}</span>
        <span class="game-words">
          <span class="game-title"><b>${title}</b>
            <small>${t(seats, { fewest_players, most_players })}</small></span>
          <span class="game-blurb">${t(`${game}-blurb`)}</span>
          <span class="game-play">${icon("play")}
            <span class="name">${players ? t("home-play-as", { players }) : t("home-play")}</span>
          </span>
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
    const last = this.frame.lastSetups[game];
    if (last) this.frame.start(last).catch(() => this.frame.setUp(game));
    else this.frame.setUp(game);
  }
}
