/** Each game's types, and the interfaces between a board and the screen that contains it. */

import type { TemplateResult } from "lit-html";
import type {
  Diagram,
  Face,
  GameId,
  GameTypes,
  LessonTypes,
  Seat,
  Snapshot,
} from "../platform/generated";
import type { Tool } from "./icons";
import type { MessageId } from "./message-ids";
import { dressed } from "./seated";

export type { GameId };
export type OptionsOf<G extends GameId> = GameTypes[G]["options"];
export type EventOf<G extends GameId> = GameTypes[G]["event"];
export type PlanOf<G extends GameId> = GameTypes[G]["plan"];
export type ReasonOf<G extends GameId> = LessonTypes[G]["reason"];
export type LayoutOf<G extends GameId> = LessonTypes[G]["layout"];

/** A set position of one game, with that game's own types. */
export interface DiagramOf<G extends GameId> extends Diagram {
  game: G;
  options: OptionsOf<G>;
  layout: LayoutOf<G>;
}

/** A snapshot of one game, with that game's own types. */
export interface State<G extends GameId> extends Snapshot {
  game: G;
  options: OptionsOf<G>;
  view: GameTypes[G]["view"];
  log: EventOf<G>[][];
  redo: EventOf<G>[] | null;
}

/**
 * Gives each player of a snapshot their colour and portrait, and casts it to one game's types. The
 * caller must know which game it is from.
 */
export function stateOf<G extends GameId>(snapshot: Snapshot): State<G> {
  return { ...snapshot, players: dressed(snapshot) } as State<G>;
}

/** Maps keys, separated by spaces as in "Home End", to the message that explains them. */
export type Shortcuts = Record<string, MessageId>;

export interface Board<G extends GameId> {
  /**
   * Draws the board and points out the move `advised`. Put `data-focus` on the control that should
   * get the focus when nothing has it.
   */
  render(state: State<G>, advised: PlanOf<G> | null): TemplateResult;
  /** Called with each new position before it is drawn, and the events that will be animated. */
  changed?(state: State<G>, events: EventOf<G>[]): void;
  /**
   * Keeps the players in suspense, on the position before a move, until the move's result is drawn.
   * No move is taken meanwhile.
   */
  suspense?(events: EventOf<G>[]): Promise<void>;
  /** Whether that suspense lasts long enough for someone to reach for Undo. */
  readonly isInScene?: boolean;
  /** How many milliseconds longer than usual the computer should leave this move on show. */
  lingers?(events: EventOf<G>[]): number;
  /** Plays the animations and sounds of a move whose result has just been drawn. */
  animate(events: EventOf<G>[], state: State<G>): void;
  /** What the player has picked on the board but not yet played, to add to the spoken position. */
  picked?(state: State<G>): string[];
  /** The same as plain data for `pickAgain`, so that it outlasts a reload. Undefined for none. */
  picks?(state: State<G>): unknown;
  pickAgain?(picks: unknown): void;
  /** Lets the players correct a score, in a game with a score pad. */
  correct?(state: State<G>): void;
  /** What else the board offers besides its moves, for the bar and its menu. */
  tools?(state: State<G>): Tool[];
  /** Handles a key, named as by `keyName`. Returns whether it was one of the board's shortcuts. */
  key(name: string, state: State<G>): boolean;
}

export interface TableControls {
  /** True in a replay, where the board shows no move buttons. */
  readonly watching: boolean;
  /** Whether the move is a person's to make, and not the computer's or one in a replay. */
  readonly personToMove: boolean;
  /** Whether a move would be accepted now. If not, the board must draw its controls as disabled. */
  readonly live: boolean;
  /** Whether a tap on the board would finish the computer's turn. */
  readonly canSkip: boolean;
  /**
   * Plays `choice`. `control` names what was pressed, so that a quick second press of it can be
   * ignored. If the move rolls real dice and `faces` is not given, a dialog asks for them.
   */
  play(choice: string, control: string, faces?: Face[]): void;
  /** The score pad of a game in play with real dice. */
  readonly pad?: Pad | undefined;
  redraw(): void;
}

/** Makes a step on the score pad, such as `write fours 12`. Resolves with the reason if it is refused. */
export type Pad = (step: string) => Promise<string | null>;

/** The entry for a seat in a list that is ordered by seat. */
export function ofSeat<T>(list: readonly T[], seat: Seat): T {
  const entry = list[seat - 1];
  if (entry === undefined) throw new RangeError(`there is no seat ${seat}`);
  return entry;
}
