/** Tells a screen reader what has happened. */
import { commands } from "./commands";
import { runsOn } from "./system";

const KEPT = 12;
/**
 * Speech waits this long. A change of focus that came after it would cut it short, and the call into
 * Rust would hold up the frame that shows the move.
 */
const SPEECH_DELAY_MS = 150;

/** Has a screen reader say these lines, after any that it is still saying. */
export function announce(...lines: string[]): void {
  // The page's live region is inert while a dialog is open, so each dialog has its own.
  const inDialogs = document.querySelectorAll("dialog[open] > .announcer");
  const region = inDialogs[inDialogs.length - 1] ?? document.querySelector("#announcer");
  // End each line with punctuation, or a screen reader runs it into the next one.
  const text = lines.reduce((all, line) => `${all.replace(/[^.!?]$/, "$&.")} ${line}`, "").trim();
  if (!region || !text) return;
  if (runsOn("linux")) {
    // Orca 43 ignores live regions in this web view, so Rust sends it the text instead. We turn the
    // region off so that a version of Orca that does read it will not say everything twice.
    region.ariaLive = "off";
    setTimeout(() => commands.say(text), SPEECH_DELAY_MS);
  }
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (region.children.length > KEPT) region.firstElementChild?.remove();
}
