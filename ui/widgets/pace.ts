/** Stops an accidental double click or double key press from making two moves. */

export const HASTE_MS = 250;
const SAME_SPOT_PX = 8;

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

  /** Runs before other click handlers, and cancels a quick second click on the guarded spot. */
  click(event: Click): void {
    if (event.detail === 0) return;
    const spot = { x: event.clientX, y: event.clientY, time: this.now() };
    const { guarded } = this;
    if (
      guarded &&
      spot.time - guarded.time < HASTE_MS &&
      Math.hypot(spot.x - guarded.x, spot.y - guarded.y) < SAME_SPOT_PX
    ) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      this.lastClick = spot;
    }
  }
}
