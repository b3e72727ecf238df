/** Full screen, which is remembered however it was entered or left. */
import { commands } from "../platform/commands";
import { IN_BROWSER } from "../platform/system";
import type { Tool } from "./icons";
import { remember, wantsFullScreen } from "./settings";
import { t } from "./words";

let isFull = false;

/** A browser may refuse, and the button then goes on offering it. */
function fill(on: boolean): void {
  const inBrowser = (): Promise<void> =>
    on ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  (IN_BROWSER ? inBrowser() : commands.setFullScreen(on)).catch(() => {});
}

export function toggleFullScreen(): void {
  fill(!isFull);
}

/** There is none where the browser has no full screen, as on an iPhone. */
export function fullScreenTools(): Tool[] {
  if (IN_BROWSER && !document.fullscreenEnabled) return [];
  const label = t(isFull ? "full-screen-leave" : "full-screen");
  return [{ icon: isFull ? "smallScreen" : "fullScreen", label, run: toggleFullScreen }];
}

/** Goes back to full screen if that is remembered, and calls `changed` after each change. */
export function followFullScreen(changed: () => void): void {
  const note = (now: boolean): void => {
    if (now === isFull) return;
    isFull = now;
    document.documentElement.classList.toggle("full-screen", now);
    // A phone leaves full screen by itself when another app comes to the front.
    if (!document.hidden) remember("full_screen", now ? "on" : "off");
    changed();
  };
  const restore = (): void => {
    if (wantsFullScreen() && !isFull) fill(true);
  };
  if (IN_BROWSER) {
    document.addEventListener("fullscreenchange", () => note(!!document.fullscreenElement));
    // A browser allows it only in answer to a press.
    if (document.fullscreenEnabled) addEventListener("click", restore);
  } else {
    addEventListener("resize", () => commands.isFullScreen().then(note, () => {}));
    restore();
  }
}
