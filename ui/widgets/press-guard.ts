/**
 * Keeps a tap from reaching a control that has only just come under the finger, as Rematch does when
 * the last Roll ends a game. It sees every click before the screens do.
 */

/** A tap that comes sooner than this was aimed at what was there before. */
export const SETTLING_MS = 500;
/** Two taps of one finger land within this distance. */
const SAME_SPOT_PX = 24;
const CONTROLS = 'button, [role="menuitem"], label, summary';

interface Press {
  x: number;
  y: number;
  time: number;
  control: Element;
  /** The same element may be drawn again as another control. */
  name: string | undefined;
}

let last: Press | undefined;

function nameOf(control: Element): string | undefined {
  return control.getAttribute("data-move") ?? control.getAttribute("data-button") ?? undefined;
}

function isStillThere({ x, y, control, name }: Press): boolean {
  return nameOf(control) === name && control.contains(document.elementFromPoint(x, y));
}

export function guardPress(event: MouseEvent): void {
  // A click with no count comes from a key.
  if (event.detail === 0 || !(event.target instanceof Element)) return;
  const { clientX: x, clientY: y } = event;
  const [time, control] = [performance.now(), event.target.closest(CONTROLS) ?? event.target];
  const isHasty =
    last && time - last.time < SETTLING_MS && Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX;
  if (last && isHasty && !isStillThere(last)) {
    // Someone who drums on the spot has to pause first.
    last.time = time;
    event.preventDefault();
    event.stopPropagation();
  } else last = { x, y, time, control, name: nameOf(control) };
}

/** Call this when a screen or a dialog appears, which on a slow device is long after the tap. */
export function settleAfresh(): void {
  if (last) last.time = performance.now();
}
