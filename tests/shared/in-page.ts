/**
 * The waits that run in the page, because each question through a driver costs milliseconds. They
 * are sent as source text, so none can call another.
 */

export type Point = { x: number; y: number };

/** Whether `css` has a match within a moment. With `hurries`, the page's pauses are cut short. */
export function appears(css: string, hurries: boolean): Promise<boolean> {
  const [LOOK_MS, LOOKS] = [5, 100];
  return new Promise((resolve) => {
    let looks = 0;
    const look = (): void => {
      const found = document.querySelector(css) !== null;
      if (found || ++looks === LOOKS) {
        clearInterval(timer);
        resolve(found);
      } else if (hurries) window.testClock?.hurry();
    };
    // The test's clock leaves `setInterval` alone.
    const timer = setInterval(look, LOOK_MS);
    look();
  });
}

export async function pass(milliseconds: number): Promise<void> {
  if (window.testClock) window.testClock.skip(milliseconds);
  else await new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Gives the middle of the first match, scrolled into view if need be, or says why a click there
 * would not reach it.
 */
export async function spotOf(css: string): Promise<Point | string> {
  const target = document.querySelector(css);
  if (!target) return "missing";
  const middle = (): Point => {
    const { x, y, width, height } = target.getBoundingClientRect();
    return { x: Math.floor(x + width / 2), y: Math.floor(y + height / 2) };
  };
  const isReached = ({ x, y }: Point) =>
    (target.closest("label") ?? target).contains(document.elementFromPoint(x, y));
  for (const block of ["nearest", "center"] as const) {
    if (!isReached(middle())) target.scrollIntoView({ block, behavior: "instant" });
  }

  const before = middle();
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
  const { x, y } = middle();
  const moved = x !== before.x || y !== before.y;
  if (!moved && isReached({ x, y })) return { x, y };
  window.testClock?.hurry();
  if (moved) return "moving";
  if (!target.checkVisibility()) return "hidden";
  const cover = document.elementFromPoint(x, y);
  return cover ? `covered by ${cover.outerHTML.slice(0, 100)}` : "out of view";
}

/** Waits for the next frame to be painted, and gives whether all motion has ended. */
export async function isStill(): Promise<boolean> {
  window.testClock?.skip(0);
  await document.fonts.ready;
  // Some motion starts only after the move has been painted.
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const moves = document.getAnimations().length > 0 || document.querySelector("[data-counting]");
  if (moves) window.testClock?.hurry();
  return !moves;
}
