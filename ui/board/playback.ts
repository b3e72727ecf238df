/**
 * The base class of the replay and review screens. It steps through a saved game on the game's own
 * board, and never changes the saved game.
 */
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { GAMES } from "../games";
import { commands } from "../shared/commands";
import type { Board, GameId, PlanOf, Shortcuts, State, TableControls } from "../shared/game";
import { stateOf } from "../shared/game";
import { iconButton } from "../shared/icons";
import { cancelAnimations } from "../shared/motion";
import { t } from "../shared/words";
import { tellFailure } from "../widgets/dialog";
import type { Frame, KeyGroup, Screen } from "../widgets/screen";
import { describeMove } from "./log";
import { sayPosition } from "./position";
import { type Parts, TableLayout } from "./table-layout";
import "./playback.css";

const EVERY_MOVE = 2 ** 31;
const SHORTCUTS: Shortcuts = {
  "←": "replay-previous",
  "→": "replay-next",
  "Home End": "replay-ends",
  W: "keys-position",
  Esc: "go-back",
};

export abstract class Playback<G extends GameId> implements Screen, TableControls {
  protected readonly layout: TableLayout;
  protected loaded: { state: State<G>; board: Board<G> } | null = null;
  private last = 0;
  /** The position after the last move. */
  protected latest: State<G> | null = null;
  /** The number of moves that the slider is set to. The board shows it once Rust has answered. */
  protected wanted = 0;
  private fetching = false;

  constructor(
    protected readonly frame: Frame,
    protected readonly id: string,
    protected readonly back: () => void,
  ) {
    this.layout = new TableLayout(frame);
  }

  get watching(): boolean {
    return true;
  }

  get personToMove(): boolean {
    return false;
  }

  get live(): boolean {
    return this.personToMove;
  }

  protected get unfinished(): boolean {
    return this.latest !== null && this.latest.turn !== null;
  }

  /** Whether the board shows the position that the slider is set to. */
  protected get caughtUp(): boolean {
    return this.loaded?.state.log.length === this.wanted;
  }

  /** The parts of the layout that a subclass adds, or uses in place of the defaults. */
  protected abstract parts(state: State<G>): Partial<Parts<G>>;

  /** Lets a subclass change the state before the board draws it. */
  protected drawn(state: State<G>): State<G> {
    return state;
  }

  /** The move to point out on the board. */
  protected advised(_state: State<G>): PlanOf<G> | null {
    return null;
  }

  /** Extra text for the slider's spoken value. It follows the description of the last move. */
  protected remark(_state: State<G>): string {
    return "";
  }

  /** A control for the position that is shown. */
  protected besideSlider(_state: State<G>): unknown {
    return null;
  }

  async load(): Promise<void> {
    if (this.loaded) return;
    const state = stateOf<G>(await commands.look(this.id, EVERY_MOVE));
    this.last = this.wanted = state.log.length;
    this.latest = state;
    this.loaded = { state, board: GAMES[state.game].board(this) };
    this.loaded.board.changed?.(state, []);
  }

  play(_choice: string, _control: string): void {}

  redraw(): void {
    this.frame.draw();
  }

  key(name: string): boolean {
    const { wanted, last } = this;
    const target = { ArrowLeft: wanted - 1, ArrowRight: wanted + 1, Home: 0, End: last }[name];
    if (name === "Escape") this.escape();
    else if (name === "w" && this.loaded) sayPosition(this.loaded.state, this.loaded.board);
    else if (target !== undefined) this.seek(target);
    else return false;
    return true;
  }

  shortcuts(): KeyGroup[] {
    return [["history-replay", SHORTCUTS]];
  }

  protected escape(): void {
    if (!this.layout.closeSide()) this.back();
  }

  render(): TemplateResult {
    if (!this.loaded) return html``;
    const { state, board } = this.loaded;
    const moves = state.log.length;
    const events = state.log.at(-1);
    const lastMove = events ? describeMove(state, events) : "";
    const place = t("replay-place", { move: moves, moves: this.last });
    const slide = (event: Event): void =>
      this.seek((event.target as HTMLInputElement).valueAsNumber);
    const foot = html`<div class="ending replay-bar sheet raised">
      ${iconButton("previous", t("replay-previous"), () => this.seek(this.wanted - 1))}
      <input type="range" class="form-range" min="0" max=${this.last} data-focus aria-label=${t("replay-slider")}
        aria-valuetext="${place}. ${lastMove} ${this.remark(state)}"
        .value=${live(String(this.wanted))} @input=${slide} />
      ${iconButton("next", t("replay-next"), () => this.seek(this.wanted + 1))}
      <b>${place}</b>
      ${this.besideSlider(state)}
      <p class="replay-remark" aria-hidden="true">${this.remark(state) || lastMove}</p>
    </div>`;
    return this.layout.render({
      state,
      moves: state.log,
      busy: !this.caughtUp,
      tools: this.backButton(),
      board: board.render(this.drawn(state), this.advised(state)),
      foot,
      ...this.parts(state),
    });
  }

  protected backButton(): TemplateResult {
    return iconButton("back", t("go-back"), this.back);
  }

  protected seek(moves: number): void {
    this.wanted = Math.min(Math.max(moves, 0), this.last);
    if (!this.fetching) this.catchUp().catch(tellFailure);
  }

  private async catchUp(): Promise<void> {
    this.fetching = true;
    try {
      for (let asked = -1; this.loaded && asked !== this.wanted; ) {
        asked = this.wanted;
        const { board, state: before } = this.loaded;
        const state = stateOf<G>(await commands.look(this.id, asked));
        const events = asked === before.log.length + 1 ? (state.log.at(-1) ?? []) : [];
        this.loaded.state = state;
        cancelAnimations();
        board.changed?.(state, events);
        this.redraw();
        board.animate(events, state);
      }
    } finally {
      this.fetching = false;
    }
  }
}
