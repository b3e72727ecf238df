/** The bar, the framed board and the log, around a game that is played or replayed. */
import { html, type TemplateResult } from "lit-html";
import { colourOf } from "../shared/badge";
import { type EventOf, type GameId, ofSeat, type State } from "../shared/game";
import { icon, iconButton } from "../shared/icons";
import { t } from "../shared/words";
import { turnTab } from "./ending";
import { showHowTo } from "./how-to";
import { moveLog } from "./log";
import type { Frame } from "./screen";
import { muteButton, settingsButton } from "./settings";
import "./table.css";

interface Parts<G extends GameId> {
  state: State<G>;
  moves: EventOf<G>[][];
  /** Whether a move would be ignored just now. */
  busy: boolean;
  tools: unknown;
  moreTools?: unknown;
  board: unknown;
  foot: unknown;
}

export class TableLayout {
  /** Matters only in a narrow window, where the log waits behind a button. */
  private logOpen = false;

  constructor(private readonly frame: Frame) {}

  render<G extends GameId>({
    state,
    moves,
    busy,
    tools,
    moreTools,
    board,
    foot,
  }: Parts<G>): TemplateResult {
    const mover = state.turn === null ? "" : colourOf(ofSeat(state.players, state.turn));
    const title = t(`${state.game}-title`);
    const toggleLog = (): void => {
      this.logOpen = !this.logOpen;
      this.frame.draw();
    };
    return html`<div class="table-screen ${this.logOpen ? "log-open" : ""}" data-game=${state.game}
      data-moves=${moves.length} aria-busy=${busy}>
      <header class="table-bar">
        <div class="table-tools">${tools}</div>
        ${turnTab(state)}
        <div class="table-tools">
          <button type="button" class="btn btn-quiet btn-icon log-toggle" aria-controls="log"
            aria-expanded=${this.logOpen} aria-label=${t("log-title")} title=${t("log-title")}
            @click=${toggleLog}>${icon("log")}</button>
          ${moreTools}
          ${iconButton("help", t("how-to-title", { game: title }), () => showHowTo(state.game))}
          ${muteButton(this.frame)}
          ${settingsButton(this.frame)}
        </div>
      </header>
      <main class="table-main">
        <section class="board ${mover}" aria-label=${title}>${board}</section>
        ${moveLog(state, moves)}
        ${foot}
      </main>
    </div>`;
  }
}
