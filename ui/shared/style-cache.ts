/**
 * WebKit caches each element's computed style under the custom properties that it inherits, and
 * never drops an entry. Every new board has new custom properties, so an evening of games would
 * take hundreds of megabytes.
 */

/**
 * Empties that cache, as any change to the page's fonts does. The whole page is then restyled, so
 * call it only when most of the page is about to be replaced anyway.
 */
export function emptyStyleCache(): void {
  const unused = new FontFace("unused", "local(unused)");
  document.fonts.add(unused);
  document.fonts.delete(unused);
}
