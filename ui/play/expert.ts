/** Has Rust make the expert's tables before its first move needs them, which can take a second. */

import type { GameId, State } from "../kit/game";
import { commands } from "../platform/commands";

/** The work uses every core, so it leaves the board this long to be painted first. */
const AFTER_PAINT_MS = 300;

export class ExpertWarmUp {
  private timer: number | undefined;
  private done = false;

  /** Call it with each new position, and with null when the table is left. */
  follow(state: State<GameId> | null): void {
    clearTimeout(this.timer);
    if (this.done || !state || state.turn === null) return;
    if (!state.players.some(({ level }) => level === "expert")) return;
    const warmUp = (): void => {
      // The chances need the same tables. If asking fails, so will the move, which says why.
      commands.outlook(state.ticket).catch(() => {});
      this.done = true;
    };
    this.timer = window.setTimeout(warmUp, AFTER_PAINT_MS);
  }
}
