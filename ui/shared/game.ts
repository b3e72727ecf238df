/** What a game provides to the frame around it. */
import type { TemplateResult } from "lit-html";
import type { Appraisal, Face, GameTypes, Player, Seat, Snapshot } from "./generated";
import type { OptionsForm } from "./options-form";

export type GameId = keyof GameTypes;
export type OptionsOf<G extends GameId> = GameTypes[G]["options"];
export type EventOf<G extends GameId> = GameTypes[G]["event"];
export type PlanOf<G extends GameId> = GameTypes[G]["plan"];

/** A snapshot of one game, with that game's own types. */
export interface State<G extends GameId> extends Snapshot {
  game: G;
  options: OptionsOf<G>;
  view: GameTypes[G]["view"];
  log: EventOf<G>[][];
  redo: EventOf<G>[] | null;
}

export interface GameUi<G extends GameId> {
  cover(): TemplateResult;
  lessons(): Lesson[];
  shortcuts: Shortcuts;
  /** Whether the set-up offers real dice. */
  hasDice: boolean;
  /** Whether the board needs all the height it can get, so that the coach must stand beside it. */
  tall: boolean;
  /** The options in plain sight, and the rare ones under "More". */
  options(form: OptionsForm<OptionsOf<G>>): { main: unknown; more: unknown };
  /** Words an event, for the log and the screen reader alike. */
  describe(event: EventOf<G>, players: Player[]): string;
  /** The whole position in sentences, for a player who cannot see the board. */
  position(state: State<G>): string[];
  /** Words a move for the coach. */
  namePlan(plan: PlanOf<G>): string;
  /** One more of a hint's choices that is worth telling, and its label. */
  aside?(choices: Appraisal[], state: State<G>): { label: string; choice: Appraisal } | null;
  /** A line under the name of the winner. */
  outcome(state: State<G>): string;
  board(table: TableControls): Board<G>;
}

/** The message that explains each shortcut, by its keys, which have spaces between them. */
export type Shortcuts = Record<string, string>;

export interface Lesson {
  picture: unknown;
  text: string;
}

export interface Board<G extends GameId> {
  /** Marks the control that should take a lost focus with `data-focus`, and points out `advised`. */
  render(state: State<G>, advised: PlanOf<G> | null): TemplateResult;
  /** Called with each new position before it is drawn, and the events that will be enacted. */
  changed?(state: State<G>, events: EventOf<G>[]): void;
  /** Gives motion and sound to a move whose result has just been drawn. */
  enact(events: EventOf<G>[], state: State<G>): void;
  /** What the player has picked on the board but not yet played, to add to the spoken position. */
  picked?(state: State<G>): string[];
  /** Handles a shortcut, named as by `keyName`, and says whether it was one. */
  key(name: string, state: State<G>): boolean;
}

export interface TableControls {
  /** In a replay there is nothing to press. */
  readonly watching: boolean;
  /** Whether the move is a person's to make, and not the computer's or one in a replay. */
  readonly personToMove: boolean;
  /** Whether a move would count just now. Until it would, the controls must look as if they wait. */
  readonly live: boolean;
  /**
   * `control` names what was pressed, so that pressing it twice in haste is one move. The faces of
   * real dice are asked for, unless they are given.
   */
  play(choice: string, control: string, faces?: Face[]): void;
  redraw(): void;
}

/** The entry for a seat in a list that is ordered by seat. */
export function ofSeat<T>(list: readonly T[], seat: Seat): T {
  const entry = list[seat - 1];
  if (entry === undefined) throw new RangeError(`there is no seat ${seat}`);
  return entry;
}
