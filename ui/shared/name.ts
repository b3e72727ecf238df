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

/** A name as an element of its own. CSS shortens a long name to the space available. */
export function nameTag(player: Named): TemplateResult {
  const name = localName(player);
  if (isLong(name)) return html`<span class="name long" title=${name}>${name}</span>`;
  const letters = lettersOf(name);
  // Let a long word break in the middle, or a narrow column would wrap only its last letter.
  const middle = /^\p{L}{9,}$/u.test(name) ? Math.ceil(letters.length / 2) : 0;
  const text = middle
    ? html`${letters.slice(0, middle).join("")}<span class="name-break" aria-hidden="true"></span>${letters.slice(middle).join("")}`
    : name;
  return html`<span class="name" .style=${`--letters: ${letters.length}`}>${text}</span>`;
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
