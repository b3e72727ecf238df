/** Tells a screen reader what has happened. */
import { commands } from "./commands";
import { runsOn } from "./system";

const KEPT = 12;
/** A focus change can interrupt a screen reader, so we wait this long for it to happen first. */
const FOCUS_MS = 60;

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
    setTimeout(() => commands.say(text), FOCUS_MS);
  }
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (region.children.length > KEPT) region.firstElementChild?.remove();
}
