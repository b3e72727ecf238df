/**
 * Changes that IndexedDB has refused, kept in `localStorage` so that they outlive a reload. They
 * fit only the version that they were made to, and are stored under that.
 */
import type { Changes } from "../worker/blocks";
import type { Version } from "./indexed-db";

const PREFIX = "hotseat-unsaved:";

/** What this tab wrote last, which tells it whether another tab has written since. */
let written: string | null = null;

function stored(base: Version): string | null {
  try {
    return localStorage.getItem(`${PREFIX}${base}`);
  } catch {
    return null;
  }
}

export function stash(base: Version, changes: Changes): void {
  const encoded = [...changes].map(([key, it]) => [key, it && btoa(String.fromCharCode(...it))]);
  try {
    const text = JSON.stringify(encoded);
    localStorage.setItem(`${PREFIX}${base}`, text);
    written = text;
  } catch {
    // This storage is refused or full too. The page has said that saving fails.
  }
}

export function stashed(base: Version): Changes {
  const decoded = (text: string): Uint8Array =>
    Uint8Array.from(atob(text), (it) => it.charCodeAt(0));
  try {
    const encoded: [string, string | null][] = JSON.parse(stored(base) ?? "[]");
    return new Map(encoded.map(([key, text]) => [key, text === null ? null : decoded(text)]));
  } catch {
    return new Map();
  }
}

export function hasAnotherTabStashed(base: Version): boolean {
  return ![null, written].includes(stored(base));
}

export function clearStashes(): void {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) localStorage.removeItem(key);
    }
  } catch {
    // Where the storage is refused, nothing was stashed.
  }
}

/** Chromium's IndexedDB gives no name to this cause, but its `localStorage` throws at a touch. */
export function storageIsBlocked(): boolean {
  try {
    return !localStorage;
  } catch {
    return true;
  }
}
