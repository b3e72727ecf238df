/** A game's types, and what its board and the screen around the board know of each other. */

import type { TemplateResult } from "lit-html";
import type { Face, GameId, GameTypes, Seat, Snapshot } from "./generated";
import type { MessageId } from "./message-ids";

export type { GameId };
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

/** Gives a snapshot the types of the game that it is known to be of. */
export function stateOf<G extends GameId>(snapshot: Snapshot): State<G> {
  return snapshot as State<G>;
}

/** The message that explains each shortcut, by its keys, which have spaces between them. */
export type Shortcuts = Record<string, MessageId>;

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
