/** Swipes to the left and the right, as whoever reads the screen sees those. */
import { asSeen } from "./facing";

const SHORTEST_PX = 48;

/**
 * Returns a listener for `touchstart` and `touchend`. `step` is 1 for a swipe to the left, which
 * brings on what comes next. Pointer events would not do, since scrolling cancels them.
 */
export function onSwipe(
  swiped: (step: 1 | -1) => void,
): AddEventListenerOptions & EventListenerObject {
  let start: Touch | undefined;
  const handleEvent = (event: Event): void => {
    const { type, touches, changedTouches } = event as TouchEvent;
    const [from, to] = [start, changedTouches[0]];
    start = type === "touchstart" && touches.length === 1 ? to : undefined;
    if (type === "touchstart" || !from || !to) return;
    const [right, down] = asSeen(to.clientX - from.clientX, to.clientY - from.clientY);
    if (Math.abs(right) > Math.max(SHORTEST_PX, 2 * Math.abs(down))) swiped(right < 0 ? 1 : -1);
  };
  return { handleEvent, passive: true };
}
