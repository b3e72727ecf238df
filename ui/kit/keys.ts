/** Names keys so that shortcuts work on any keyboard layout. */

type Press = Pick<KeyboardEvent, "key" | "code" | "shiftKey">;

/** A lower-case letter, a digit, or the key's own name, such as `ArrowUp`. */
export function keyName({ key, code, shiftKey }: Press): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  if (key.length > 1 || key === "?") return key;
  if (code === "Slash" && shiftKey && key === ",") return "?";
  // On a layout with non-Latin letters, or digits that need Shift, use the key's physical position.
  return /^(?:Key|Digit|Numpad)(.)$/.exec(code)?.[1]?.toLowerCase() ?? key;
}
