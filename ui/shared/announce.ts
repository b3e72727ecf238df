/** Tells a screen reader what has happened. */
import { commands } from "./commands";
import { runsOn } from "./system";

const KEPT = 12;
/** A change of focus can cut a screen reader short, so it is given the time to come first. */
const FOCUS_MS = 60;

/** Has a screen reader say these lines, after any that it is still saying. */
export function announce(...lines: string[]): void {
  // The page's own region is inert behind a dialog, so each dialog has one too.
  const inDialogs = document.querySelectorAll("dialog[open] > .announcer");
  const region = inDialogs[inDialogs.length - 1] ?? document.querySelector("#announcer");
  // A screen reader runs two lines together unless the first ends as a sentence does.
  const text = lines.reduce((all, line) => `${all.replace(/[^.!?]$/, "$&.")} ${line}`, "").trim();
  if (!region || !text) return;
  if (runsOn("linux")) {
    // Orca 43 ignores live regions in this web view, so Rust tells it instead. An Orca that does
    // read them must not say everything twice.
    region.ariaLive = "off";
    setTimeout(() => commands.say(text), FOCUS_MS);
  }
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (region.children.length > KEPT) region.firstElementChild?.remove();
}
