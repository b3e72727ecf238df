/** The base class of a puzzle and of the analysis board: one position, on which moves are only tried. */
import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { GAMES } from "../games";
import type { Board, GameId, PlanOf, Shortcuts, State, TableControls } from "../shared/game";
import { stateOf } from "../shared/game";
import type { Snapshot } from "../shared/generated";
import { iconButton } from "../shared/icons";
import { t } from "../shared/words";
import type { Frame, KeyGroup, Screen } from "../widgets/screen";
import { sayPosition } from "./position";
import { type Parts, TableLayout } from "./table-layout";

export abstract class SinglePosition<G extends GameId> implements Screen, TableControls {
  readonly watching = false;
  readonly personToMove = true;
  readonly live = true;
  protected readonly layout: TableLayout;
  protected loaded: { state: State<G>; board: Board<G> } | null = null;

  constructor(
    protected readonly frame: Frame,
    protected readonly back: () => void,
  ) {
    this.layout = new TableLayout(frame);
  }

  /** The screen's own keys, for the list that `?` opens. */
  protected abstract readonly keys: Shortcuts;

  protected abstract title(): string;

  protected abstract parts(state: State<G>): Pick<Parts<G>, "busy" | "foot" | "side">;

  /** The move to point out on the board. */
  protected abstract advised(): PlanOf<G> | null;

  protected abstract tryMove(choice: string): void;

  play(choice: string, control: string): void {
    if (this.frame.pace.admit(control)) this.tryMove(choice);
  }

  redraw(): void {
    this.frame.draw();
  }

  key(name: string): boolean {
    if (!this.loaded) return false;
    const { state, board } = this.loaded;
    if (name === "w") sayPosition(state, board);
    else if (name !== "Escape") return board.key(name, state);
    else if (!this.layout.closeSide()) this.back();
    return true;
  }

  shortcuts(): KeyGroup[] {
    if (!this.loaded) return [];
    const { game } = this.loaded.state;
    const keys: Shortcuts = { ...this.keys, W: "keys-position", Esc: "go-back" };
    return [[`${game}-title`, { ...GAMES[game].shortcuts, ...keys }]];
  }

  render(): TemplateResult {
    if (!this.loaded) return html``;
    const { state, board } = this.loaded;
    return this.layout.render({
      state,
      moves: [],
      tools: html`${iconButton("back", t("go-back"), this.back)}<b class="review-title">${this.title()}</b>`,
      board: keyed(board, board.render(state, this.advised())),
      ...this.parts(state),
    });
  }

  protected setPosition(snapshot: Snapshot): State<G> {
    const state = stateOf<G>(snapshot);
    const board = GAMES[state.game].board(this);
    board.changed?.(state, []);
    this.loaded = { state, board };
    return state;
  }
}
