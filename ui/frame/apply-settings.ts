/** Puts all the settings into effect, at start-up and after a restore. */
import type { Preferences } from "../shared/generated";
import { applyMotion } from "../shared/motion";
import { loadSettings } from "../shared/settings";
import { applyTextSize } from "../shared/text-size";
import { applyLanguage } from "../shared/words";
import { applyTheme, chosenTheme } from "../theme/theme";

export async function applySettings(settings: Preferences): Promise<void> {
  loadSettings(settings);
  // The theme's stylesheet loads while the rest is done.
  const themed = applyTheme(chosenTheme());
  applyLanguage();
  applyMotion();
  applyTextSize();
  await themed;
}
