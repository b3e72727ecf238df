/** The operating system that the window runs on, as Rust names it. */
let current = "";

/** Whether this is the build for browsers, and not the window's. */
export const IN_BROWSER = import.meta.env.MODE === "web";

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
