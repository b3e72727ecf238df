/** Names keys so that shortcuts work on any keyboard layout. */

type Press = Pick<KeyboardEvent, "key" | "code">;

/** A lower-case letter, a digit, or the key's own name, such as `ArrowUp`. */
export function keyName({ key, code }: Press): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  if (key.length > 1 || key === "?") return key;
  // On a layout with other letters, or with digits behind Shift, the key's place decides.
  return /^(?:Key|Digit|Numpad)(.)$/.exec(code)?.[1]?.toLowerCase() ?? key;
}
