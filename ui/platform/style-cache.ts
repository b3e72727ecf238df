/**
 * WebKit caches each element's computed style under the custom properties that it inherits, and
 * never drops an entry. Every new board has new custom properties, so an evening of games would
 * take hundreds of megabytes. For the same reason, a custom property that changes with the turn
 * belongs on the small elements that use it, and never on the board.
 */
import { afterPaint } from "./after-paint";

/** Fewer draws than this leave too little in the cache to be worth a restyle. */
const DRAWS_TO_FILL = 50;

let draws = 0;

export function countDraw(): void {
  draws++;
}

/**
 * Empties the cache, as any change to the page's fonts does. The whole page is then restyled, which
 * takes a few frames, so call it only for a new screen or board, on which nothing moves yet.
 */
export function emptyStyleCache(): void {
  if (draws < DRAWS_TO_FILL) return;
  draws = 0;
  afterPaint(() => {
    const unused = new FontFace("unused", "local(unused)");
    document.fonts.add(unused);
    document.fonts.delete(unused);
  });
}
