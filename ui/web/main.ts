/** A browser's entry point. It draws Home at once, while Rust loads in a worker. */
import "../kit/base.css";
import "../kit/controls.css";
import { watchSettings } from "../kit/settings";
import { allowSound } from "../kit/sound";
import { prepareFormats, setSystemLanguages, wantedLanguage } from "../kit/words";
import { connect } from "../platform/commands";
import { setSystem } from "../platform/system";
import { applySettings } from "../settings/apply";
import { Connection } from "./connection";
import { earlySettings, keepEarlySettings } from "./early-settings";
import { Site } from "./site";

/** `page.css` has already shown this to a browser whose CSS is too old. */
function sayTooOld(): void {
  document.querySelector("#too-old")?.classList.add("shown");
}

/** Without a language's script, the page has only the words that are written in it. */
function sayWhy(thrown: { kind?: string } | undefined): void {
  const notice = document.querySelector<HTMLElement>("#not-loaded");
  if (thrown?.kind !== "not-downloaded" || !notice) {
    sayTooOld();
    return;
  }
  const own = notice.querySelectorAll(`[lang="${wantedLanguage()}"]`);
  if (own.length > 0) notice.replaceChildren(...own);
  for (const button of notice.querySelectorAll("button")) button.onclick = () => location.reload();
  notice.hidden = false;
}

/** Colours the browser's own bars like the page. */
function followTheme(): void {
  const meta = document.querySelector('meta[name="theme-color"]');
  new MutationObserver(() => {
    meta?.setAttribute("content", getComputedStyle(document.body).backgroundColor);
  }).observe(document.documentElement, { attributeFilter: ["data-theme", "data-bs-theme"] });
}

function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

async function openSite(): Promise<void> {
  const connection = new Connection((report) => site.report(report));
  connect(connection);
  // Only the labels of keys depend on the system. A browser's live regions work with any reader.
  setSystem(/Mac|iPhone/.test(navigator.userAgent) ? "macos" : "");
  setSystemLanguages([...navigator.languages]);
  followTheme();
  // Opening the audio device is slow. A timer that a press has set still counts as part of that press.
  for (const press of ["click", "keyup"]) addEventListener(press, () => setTimeout(allowSound));
  const early = earlySettings();
  await applySettings(early);
  watchSettings(keepEarlySettings);
  // On a slow phone, each of these steps is as much as one task should hold.
  await nextTask();
  prepareFormats();
  await nextTask();
  const site = new Site(connection);
  await site.open(early).catch((thrown) => {
    if (thrown?.name === "CompileError") sayTooOld();
    else site.crash("offline", thrown?.message);
  });
}

if (typeof WebAssembly === "object") openSite().catch(sayWhy);
else sayTooOld();
