/** Puts all the settings into effect, at start-up and after a restore. */

import { applyMotion } from "../kit/motion";
import { loadSettings } from "../kit/settings";
import { applyTextSize } from "../kit/text-size";
import { applyLanguage } from "../kit/words";
import type { Preferences } from "../platform/generated";
import { applyTheme, chosenTheme } from "../theme/theme";

export async function applySettings(settings: Preferences): Promise<void> {
  loadSettings(settings);
  // The theme and the language load while the rest is done.
  const loaded = applyTheme(chosenTheme(), applyLanguage());
  applyMotion();
  applyTextSize();
  await loaded;
}
