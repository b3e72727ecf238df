/**
 * A copy of the settings that the page can read at once, so that Home is drawn in the right theme
 * and language before Rust has loaded. The database has the real ones, which then replace it.
 */
import type { Preferences } from "../platform/generated";
import { OWN } from "../theme/theme";
import { FIRST_BOOT } from "./first-boot";

const KEY = "hotseat-settings";

export function earlySettings(): Preferences {
  try {
    const settings: Preferences = { ...FIRST_BOOT.settings, ...JSON.parse(localStorage[KEY]) };
    // An own theme's stylesheet comes from Rust.
    return settings.theme?.startsWith(OWN) ? { ...settings, theme: null } : settings;
  } catch {
    return { ...FIRST_BOOT.settings };
  }
}

export function keepEarlySettings(settings: Preferences): void {
  try {
    localStorage[KEY] = JSON.stringify(settings);
  } catch {
    // The storage is refused or full. The next visit then begins in the default theme.
  }
}
