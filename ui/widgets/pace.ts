/** Stops an accidental double click or double key press from making two moves. */

export const HASTE_MS = 250;
const SAME_SPOT_PX = 8;
/** Two taps of a finger land further apart than two clicks. */
const SAME_TAP_PX = 24;

type Click = Pick<
  MouseEvent,
  "clientX" | "clientY" | "detail" | "preventDefault" | "stopPropagation"
>;

interface Spot {
  x: number;
  y: number;
  time: number;
}

export class Pace {
  private lastControl = { name: "", time: -Infinity };
  private lastClick: Spot | null = null;
  private guarded: Spot | null = null;
  private onDialog: Spot | null = null;

  constructor(private readonly now: () => number = () => performance.now()) {}

  /** Records a press. Returns false if the same control was accepted less than `HASTE_MS` ago. */
  admit(control: string): boolean {
    const time = this.now();
    if (control === this.lastControl.name && time - this.lastControl.time < HASTE_MS) return false;
    this.lastControl = { name: control, time };
    this.guardLastClick();
    return true;
  }

  /**
   * Call this when a click changes what is under the pointer, so that a double click is ignored.
   */
  guardLastClick(): void {
    this.guarded = this.lastClick;
  }

  /**
   * Call this when a click opens or closes a dialog, or swaps one button for another. What it
   * uncovers is never meant by the same gesture, so a slow double click is ignored too, as long as
   * the system counts it as one.
   */
  guardDialog(): void {
    const isRecent = this.lastClick && this.now() - this.lastClick.time < HASTE_MS;
    this.onDialog = isRecent ? this.lastClick : null;
  }

  /** Runs before other click handlers, and cancels a quick second click on the guarded spot. */
  click(event: Click): void {
    if (event.detail === 0) return;
    const spot = { x: event.clientX, y: event.clientY, time: this.now() };
    const repeats = (first: Spot | null, pixels: number, milliseconds: number): boolean =>
      first !== null &&
      spot.time - first.time < milliseconds &&
      Math.hypot(spot.x - first.x, spot.y - first.y) < pixels;
    if (
      repeats(this.guarded, SAME_SPOT_PX, HASTE_MS) ||
      repeats(this.onDialog, SAME_TAP_PX, event.detail > 1 ? 2 * HASTE_MS : HASTE_MS)
    ) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      this.lastClick = spot;
    }
  }
}
