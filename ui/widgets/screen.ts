/** The interfaces between the app and its screens. */

import type { TemplateResult } from "lit-html";
import type { Shortcuts } from "../kit/game";
import type { MessageId } from "../kit/message-ids";
import type { Listing, NewGame, Snapshot } from "../platform/generated";
import type { Route } from "./route";

/** The id of a heading's message, and the keys under it. */
export type KeyGroup = [title: MessageId, shortcuts: Shortcuts];

export interface Screen {
  /** The screen as it is now. It is read after each draw. */
  readonly route: Route;
  /** Fetches what the screen lists: before it is first drawn, and at each refresh. */
  load?(): Promise<void>;
  /** Set if the screen is of use before `load` ends, so that it need not wait for a download. */
  readonly drawsEarly?: boolean;
  /**
   * Put `data-focus` on the element to focus when nothing has the focus. The last such one wins.
   */
  render(): TemplateResult;
  /** Called when the screen is shown, and when another takes its place. */
  shown?(visible: boolean): void;
  /** If something lies over the screen that Back and Escape should close first, what closes it. */
  layer?(): (() => void) | undefined;
  /** Handles a key. Returns whether it was one of this screen's shortcuts. */
  key?(name: string, event: KeyboardEvent): boolean;
  /** The keys for `?` to list. Without this it lists those of every game. */
  shortcuts?(): KeyGroup[];
}

/** The app as its screens see it. */
export interface Frame {
  readonly version: string;
  readonly listings: Listing[];
  /** What a browser has to say at the foot of Home. */
  homeNote(): unknown;
  /** The id of the last game while saving fails, since the saved games may lack it. */
  unsavedGame(): string | null;
  draw(): void;
  /** Loads the screen again, after a change to what it lists. */
  refresh(): Promise<void>;
  navigate(route: Route): Promise<void>;
  /** Leaves the screen for the one that it was opened from. */
  back(): void;
  showSettings(): void;
  /** Runs `work` unless earlier work is still running. It is for whatever must not happen twice. */
  alone(work: () => Promise<unknown>): void;
  /**
   * Starts a game, and remembers its set-up, with any changes in `remembered`. Rejects with a
   * `Failure` if it is refused.
   */
  start(setup: NewGame, remembered?: Partial<NewGame>): Promise<void>;
  /**
   * Shows a game that has just been begun. The first of its kind comes after a few guided turns, and
   * with its rules at a glance, which any with `newRules` has too.
   */
  openNew(state: Snapshot, newRules?: boolean): Promise<void>;
}
