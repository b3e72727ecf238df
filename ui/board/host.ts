/** Holds one game's board for a screen, whether that plays, watches or only tries moves on it. */
import type { TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { GAMES } from "../games";
import type { Board, EventOf, GameId, Pad, PlanOf, State, TableControls } from "../kit/game";
import { cancelAnimations } from "../kit/motion";
import type { Face } from "../platform/generated";
import type { Picks } from "../widgets/route";
import type { Frame } from "../widgets/screen";
import { sayPosition } from "./position";
import { type Parts, tableLayout } from "./table-layout";

/** Who the board takes moves from just now. While the turn is `passing`, it takes none. */
export type Mode = "watching" | "computer" | "passing" | "person";

export interface BoardUse {
  mode(): Mode;
  /** See `TableControls`. */
  play?(choice: string, control: string, faces?: Face[]): void;
  pad?: Pad | undefined;
  /** Finishes the computer's turn at once. */
  skip?(): void;
}

export class BoardHost<G extends GameId> implements TableControls {
  board: Board<G>;
  sideIsOpen = false;

  constructor(
    private readonly frame: Frame,
    public state: State<G>,
    private readonly use: BoardUse,
  ) {
    this.board = this.newBoard();
  }

  get watching(): boolean {
    return this.use.mode() === "watching";
  }

  get personToMove(): boolean {
    return this.live || this.use.mode() === "passing";
  }

  get live(): boolean {
    return this.use.mode() === "person";
  }

  get canSkip(): boolean {
    return !!this.use.skip && this.use.mode() === "computer" && this.state.turn !== null;
  }

  get pad(): Pad | undefined {
    return this.use.pad;
  }

  play(choice: string, control: string, faces?: Face[]): void {
    if (this.live) this.use.play?.(choice, control, faces);
  }

  redraw(): void {
    this.frame.draw();
  }

  /** Puts a fresh board in place, for another game. */
  reset(state: State<G>): void {
    this.state = state;
    this.board = this.newBoard();
  }

  /** Draws a position, and animates the events that led to it. */
  show(state: State<G>, events: EventOf<G>[] = []): void {
    this.state = state;
    cancelAnimations();
    this.board.changed?.(state, events);
    this.redraw();
    this.board.animate(events, state);
  }

  /** For the screen's route. `moves` says which position the board has. */
  picked(moves: number): Picks | undefined {
    const picks = this.board.picks?.(this.state);
    return picks === undefined ? undefined : { moves, picks };
  }

  pickAgain(picked: Picks | undefined, moves: number): void {
    if (picked?.moves === moves) this.board.pickAgain?.(picked.picks);
  }

  key(name: string): boolean {
    if (name !== "w") return !this.watching && this.board.key(name, this.state);
    sayPosition(this.state, this.board);
    return true;
  }

  /** The side panel is a layer where a button opens it, and not where it is always there. */
  layer(): (() => void) | undefined {
    const toggle = this.sideIsOpen ? document.querySelector<HTMLElement>(".side-toggle") : null;
    if (!toggle?.offsetParent) return undefined;
    return () => {
      if (document.activeElement?.closest("#side")) toggle.focus();
      this.toggleSide();
    };
  }

  /** Closes the side panel if it has taken the board's place, as it does on a phone. */
  uncoverBoard(): void {
    if (!document.querySelector<HTMLElement>(".board")?.offsetParent) this.layer()?.();
  }

  /** Sets `busy` until the next render. A whole redraw for this would delay the move's result. */
  markBusy(): void {
    document.querySelector(".table-screen")?.setAttribute("aria-busy", "true");
  }

  /** `advised` is the move to point out. `drawn` may differ from the state in its view. */
  render(
    parts: Omit<Parts<G>, "state" | "board">,
    advised: PlanOf<G> | null = null,
    drawn = this.state,
  ): TemplateResult {
    const board = keyed(this.board, this.board.render(drawn, advised));
    const panel = { isOpen: this.sideIsOpen, toggle: () => this.toggleSide() };
    return tableLayout(this.frame, panel, {
      ...parts,
      state: this.state,
      board,
      tapped: this.use.skip,
    });
  }

  private toggleSide(): void {
    this.sideIsOpen = !this.sideIsOpen;
    this.redraw();
  }

  private newBoard(): Board<G> {
    const board = GAMES[this.state.game].board(this);
    board.changed?.(this.state, []);
    return board;
  }
}
