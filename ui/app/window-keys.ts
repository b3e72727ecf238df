/** The keys that work on every screen, in a dialog and while typing too. */

import { toggleFullScreen } from "../kit/full-screen";
import { remember } from "../kit/settings";
import { stepTextSize } from "../kit/text-size";
import { commands } from "../platform/commands";
import { IN_BROWSER } from "../platform/system";
import { applyTheme, DEFAULT_THEME } from "../theme/theme";
import { closeDialogs } from "../widgets/dialog";

/** We block the web view's browser shortcuts, which would reload, print, search or show source. */
const BROWSER_KEYS = ["F3", "F5", "F7"];
const BROWSER_LETTERS = ["f", "g", "j", "p", "r", "s", "u"];
const SIZE_STEPS: Record<string, number> = { "+": 1, "=": 1, "-": -1, "0": 0 };

export function isTyping({ target }: Event): boolean {
  if (target instanceof HTMLTextAreaElement) return true;
  return target instanceof HTMLInputElement && target.type === "text";
}

/** Handles or blocks a window-wide key, and returns whether it did. `name` is from `keyName`. */
export function windowKey(name: string, event: KeyboardEvent, redraw: () => void): boolean {
  // AltGr, which types letters on many layouts, arrives on Windows as Ctrl with Alt.
  const control = (event.ctrlKey || event.metaKey) && !event.altKey;
  const step = control ? (SIZE_STEPS[event.key] ?? SIZE_STEPS[name]) : undefined;
  if (step === undefined) return !IN_BROWSER && desktopKey(name, event, control, redraw);
  stepTextSize(step);
  redraw();
  return true;
}

/** The keys that a browser has its own uses for. */
function desktopKey(
  name: string,
  event: KeyboardEvent,
  control: boolean,
  redraw: () => void,
): boolean {
  if (name === "F11") toggleFullScreen();
  else if (!control) return BROWSER_KEYS.includes(name);
  else if (name === "f" && event.ctrlKey && event.metaKey) toggleFullScreen();
  else if (name === "q") void commands.quit();
  else if (name === "t" && event.shiftKey) void resetTheme().then(redraw);
  else if ((name === "z" || name === "y") && isTyping(event)) {
    // WebKitGTK keeps an undo history for a text field, but binds no key to it.
    document.execCommand(name === "y" || event.shiftKey ? "redo" : "undo");
  } else return BROWSER_LETTERS.includes(name);
  return true;
}

/** Goes back to the default theme without asking, since the screen may be unreadable. */
export async function resetTheme(): Promise<void> {
  closeDialogs();
  remember("theme", DEFAULT_THEME);
  await applyTheme(DEFAULT_THEME);
}
