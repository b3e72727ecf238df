import { keyLabel } from "../platform/system";
import { t } from "./words";

const NAMED = ["ctrl", "shift", "enter", "home", "end"] as const;

/** A shortcut such as `Ctrl+Z`, as it stands on the keys of this system in this language. */
export function keyCaps(keys: string): string {
  return keyLabel(keys).replace(/[A-Z][a-z]+/g, (word) => {
    const key = NAMED.find((name) => name === word.toLowerCase());
    return key ? t(`keycap-${key}`) : word;
  });
}
