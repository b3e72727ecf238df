import "./shared/base.css";
import "./shared/controls.css";
import { App } from "./frame/app";
import { accommodateOrca } from "./frame/orca";
import { commands } from "./shared/commands";
import { applyMotion } from "./shared/motion";
import { loadSettings, themeSetting } from "./shared/settings";
import { runsOn, setSystem } from "./shared/system";
import { applyTextSize } from "./shared/text-size";
import { applyLanguage, setSystemLanguages } from "./shared/words";
import { applyTheme, DEFAULT_THEME } from "./theme/theme";

async function openApp(): Promise<App> {
  const boot = await commands.boot((news) => void opening.then((app) => app.hear(news)));
  setSystem(boot.system);
  if (runsOn("linux")) accommodateOrca();
  loadSettings(boot.settings);
  const themed = applyTheme(themeSetting() ?? DEFAULT_THEME);
  setSystemLanguages(boot.languages);
  applyLanguage();
  applyMotion();
  applyTextSize();
  await themed;
  const app = new App(document.querySelector("#app") ?? document.body, boot);
  // The window takes longer to appear than the page to be built, so the two go on side by side.
  await Promise.all([commands.reveal(), app.open(boot.news)]);
  return app;
}

const opening = openApp();
void opening.catch((thrown) =>
  commands.giveUp(thrown instanceof Error ? `${thrown}` : JSON.stringify(thrown)),
);
