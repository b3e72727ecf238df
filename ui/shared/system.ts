/** The operating system that the window runs on, as Rust names it. */
let current = "";

export function setSystem(name: string): void {
  current = name;
}

export function runsOn(name: "linux" | "macos"): boolean {
  return current === name;
}

const ON_A_MAC: Record<string, string> = { F11: "⌃⌘F", "Ctrl+Y": "⇧⌘Z", "Ctrl+Shift+T": "⇧⌘T" };

/** A shortcut such as `Ctrl+Z`, as it is pressed and written on this system. */
export function keyLabel(keys: string): string {
  return runsOn("macos") ? (ON_A_MAC[keys] ?? keys.replace(/^Ctrl\+?/, "⌘")) : keys;
}
