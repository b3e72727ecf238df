/** A saved game on its real board, move by move. It changes nothing. */
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { tellFailure } from "../frame/dialog";
import { wordMove } from "../frame/log";
import type { Frame, Screen } from "../frame/screen";
import { TableLayout } from "../frame/table-layout";
import { GAMES } from "../games";
import { commands } from "../shared/commands";
import type { Board, GameId, State, TableControls } from "../shared/game";
import { icon, iconButton } from "../shared/icons";
import { settle } from "../shared/motion";
import { t } from "../shared/words";
import { exportGame } from "./entry";
import "./replay.css";

const EVERY_MOVE = 2 ** 31;

export class Replay<G extends GameId> implements Screen, TableControls {
  readonly watching = true;
  readonly personToMove = false;
  private readonly layout: TableLayout;
  private loaded: { state: State<G>; board: Board<G> } | null = null;
  private last = 0;
  private unfinished = false;
  /** Where the slider is. The board follows as soon as Rust answers. */
  private wanted = 0;
  private fetching = false;

  constructor(
    private readonly frame: Frame,
    private readonly id: string,
    private readonly back: () => void,
  ) {
    this.layout = new TableLayout(frame);
  }

  async load(): Promise<void> {
    const state = await commands.look<G>(this.id, EVERY_MOVE);
    this.last = this.wanted = state.log.length;
    this.unfinished = state.turn !== null;
    this.loaded = { state, board: GAMES[state.game].board(this) };
    this.loaded.board.changed?.(state, []);
  }

  play(): void {}

  redraw(): void {
    this.frame.draw();
  }

  key(name: string): boolean {
    const { wanted, last } = this;
    const target = { ArrowLeft: wanted - 1, ArrowRight: wanted + 1, Home: 0, End: last }[name];
    if (name === "Escape") this.back();
    else if (target !== undefined) this.seek(target);
    else return false;
    return true;
  }

  render(): TemplateResult {
    if (!this.loaded) return html``;
    const { state, board } = this.loaded;
    const moves = state.log.length;
    const events = state.log.at(-1);
    const place = t("replay-place", { move: moves, moves: this.last });
    const slide = (event: Event): void =>
      this.seek((event.target as HTMLInputElement).valueAsNumber);
    const tools = html`${iconButton("back", t("go-back"), this.back)}
      ${iconButton("export", t("replay-export"), () => exportGame(this.id))}
      ${
        this.unfinished
          ? html`<button type="button" class="btn btn-primary" @click=${() => this.frame.resume(this.id)}>
              ${icon("play")} ${t("replay-continue")}</button>`
          : null
      }`;
    const foot = html`<div class="ending replay-bar sheet raised">
      ${iconButton("previous", t("replay-previous"), () => this.seek(this.wanted - 1))}
      <input type="range" class="form-range" min="0" max=${this.last} data-focus aria-label=${t("replay-slider")}
        aria-valuetext="${place}. ${events ? wordMove(state, events) : ""}"
        .value=${live(String(this.wanted))} @input=${slide} />
      ${iconButton("next", t("replay-next"), () => this.seek(this.wanted + 1))}
      <b>${place}</b>
    </div>`;
    return this.layout.render({
      state,
      moves: state.log,
      busy: moves !== this.wanted,
      tools,
      board: board.render(state),
      foot,
    });
  }

  private seek(moves: number): void {
    this.wanted = Math.min(Math.max(moves, 0), this.last);
    if (!this.fetching) this.follow().catch(tellFailure);
  }

  private async follow(): Promise<void> {
    this.fetching = true;
    try {
      for (let asked = -1; this.loaded && asked !== this.wanted; ) {
        asked = this.wanted;
        const { board, state: before } = this.loaded;
        const state = await commands.look<G>(this.id, asked);
        const events = asked === before.log.length + 1 ? (state.log.at(-1) ?? []) : [];
        this.loaded.state = state;
        settle();
        board.changed?.(state, events);
        this.redraw();
        board.enact(events, state);
      }
    } finally {
      this.fetching = false;
    }
  }
}
