/** Finds, from screenshots, the pieces that a cursor, a mark or a panel hides. */
import type { Page } from "../page";
import { coloursIn, withStyles } from "../pixels";
import { isShown } from "../play";

const PIECES =
  ".board :is(.knight, .cell > .weapon, .lying-damage, .wall, .piggy, .pig-die .die, .dice:not(.in-cup) .die)";
/** The fraction of a piece that must be visible. */
const ENOUGH = 0.93;

/**
 * Paints the pieces in one flat colour and takes two screenshots: one of the whole board, and one
 * of the pieces alone. Any of that colour that the first one lacks is covered by something.
 */
export async function hiddenPieces(app: Page): Promise<string[]> {
  if (!(await isShown(app, PIECES)) || (await app.count("dialog")) > 0) return [];
  // The editor's board lies on a page that scrolls, and a resize may have left its dice out of view.
  await app.run(() =>
    document.querySelector(".edit-board .dice")?.scrollIntoView({ block: "center" }),
  );
  const pieces = `:is(${PIECES}), :is(${PIECES}) *`;
  const flat = `${pieces} { fill: #f0f !important; stroke: #f0f !important; opacity: 1 !important }
    .lying-damage { background: #f0f !important; color: #f0f !important }`;
  // A hidden element would lose the focus, so the focused one is made transparent instead.
  const alone = `${flat} .table-main > :not(.board) { opacity: 0 }
    .board *, .board ::before, .board ::after { visibility: hidden }
    :focus { visibility: visible; background: none !important; outline: none !important }
    ${pieces} { visibility: visible !important }`;
  const among = await paintedWith(app, flat);
  const whole = await paintedWith(app, alone);
  if (!whole.some((pixels) => pixels > 0)) return ["no piece is painted at all"];
  const names = await app.run(
    (css) =>
      [...document.querySelectorAll(css)].map((piece) =>
        `${piece.classList[piece.classList.length - 1]} ${piece.closest<HTMLElement>("[data-cell]")?.dataset.cell ?? ""}`.trim(),
      ),
    PIECES,
  );
  return names.flatMap((name, i) => {
    // A layout may leave a piece out, such as a knight's portrait.
    const share = whole[i] ? (among[i] ?? 0) / whole[i] : 1;
    return share < ENOUGH ? `hidden: ${name}, of which ${Math.round(100 * share)}% shows` : [];
  });
}

/** How many pixels of the flat colour there are in the place of each piece. */
async function paintedWith(app: Page, css: string): Promise<number[]> {
  const colours = await withStyles(app, css, () => coloursIn(app, PIECES));
  return colours.map((counts) => counts.ff00ff ?? 0);
}
