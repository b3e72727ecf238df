/** Players' names on screen. A short name always shows whole, and a long one may lose its end. */
import { html, type TemplateResult } from "lit-html";
import { localName, type Named, nameOf } from "./words";

/** Every layout has room for a name of this many letters. */
const SHORT = 12;
/** In these scripts every character is a letter of its own. */
const SIMPLE = /^[ -~А-яЁё]*$/;
/** Made only for other names, since that loads large tables. */
let segmenter: Intl.Segmenter | undefined;

function lettersOf(name: string): string[] {
  if (SIMPLE.test(name)) return [...name];
  // Firefox has no segmenter before version 125. This keeps at least the accents on their letters.
  if (!Intl.Segmenter) return name.match(/\P{M}\p{M}*/gu) ?? [];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(name), ({ segment }) => segment);
}

function isLong(name: string): boolean {
  return name.length > SHORT && lettersOf(name).length > SHORT;
}

/** About how wide the letters are in bold, in em. Layouts shrink a name's font by this to fit it. */
function widthOf(letters: string[]): number {
  const width = (letter: string): number => {
    if (/[mwMWжмфшщыюЖМФШЩЫЮ]|[^\p{Script=Latin}\p{Script=Cyrillic}\p{N}\p{P}\p{M} ]/u.test(letter))
      return 1.05;
    return /[fijlrtI\p{P} ]/u.test(letter) ? 0.42 : /\p{Lu}/u.test(letter) ? 0.8 : 0.63;
  };
  return letters.reduce((sum, letter) => sum + width(letter), 0);
}

/** A name as an element of its own. CSS shortens a long name to the space available. */
export function nameTag(player: Named): TemplateResult {
  const name = localName(player);
  if (isLong(name)) return html`<span class="name long" title=${name}>${name}</span>`;
  const letters = lettersOf(name);
  // Where even the smallest font is too wide, a long word takes a hyphen after every few letters.
  const cuts = !/^\p{L}{9,}$/u.test(name) ? [0] : letters.length > 10 ? [0, 4, 8] : [0, 5];
  const hyphen = html`<span class="name-break" aria-hidden="true"></span>`;
  const text = cuts.map((from, at) => [
    at > 0 ? hyphen : null,
    letters.slice(from, cuts[at + 1]).join(""),
  ]);
  return html`<span class="name" .style=${`--ems: ${widthOf(letters).toFixed(2)}`}>${text}</span>`;
}

/** Delimits a placeholder. It is a private-use character, so no message contains it. */
const MARK = "\ue000";

/**
 * Builds a sentence in which CSS can shorten long names without cutting any other word. `sentence`
 * is called with placeholders for those names, and we then replace each with its `nameTag`.
 */
export function withNames<T extends Named>(
  players: T[],
  sentence: (players: T[]) => string,
): unknown[] {
  const standIns = players.map((player, index) =>
    isLong(player.name) || player.name.includes(MARK)
      ? { ...player, name: `${MARK}${index}${MARK}` }
      : player,
  );
  return sentence(standIns)
    .split(MARK)
    .map((part, index) =>
      index % 2 === 0 ? part : nameTag(players[Number(part)] ?? { name: "" }),
    );
}

/** `withNames` for a sentence about one player. */
export function withName(player: Named, sentence: (player: Named) => string): unknown[] {
  return withNames([player], ([standIn = player]) => sentence(standIn));
}

/** Shortens a long name for a chart, where CSS cannot do it because the text is on a canvas. */
export function shortened(name: string): string {
  return isLong(name) ? `${lettersOf(name).slice(0, SHORT).join("").trimEnd()}…` : name;
}

/** A name for plain text that has little room, such as a dialog's title. */
export function briefName(player: Named): string {
  return nameOf({ ...player, name: shortened(player.name) });
}
