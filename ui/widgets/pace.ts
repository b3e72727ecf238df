/** Keeps a hasty second click or key from being a second move. */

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

  /** Whether a press of this control counts. */
  admit(control: string): boolean {
    const time = this.now();
    if (control === this.lastControl.name && time - this.lastControl.time < HASTE_MS) return false;
    this.lastControl = { name: control, time };
    this.mark();
    return true;
  }

  /** Notes that the last click changed what lies under the pointer. */
  mark(): void {
    this.guarded = this.lastClick;
  }

  /** Sees every click first, and swallows the second half of a double click on a marked spot. */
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
