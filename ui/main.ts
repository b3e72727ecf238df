/** The window's entry point. A browser's is `web/main.ts`. */
import "./shared/base.css";
import "./shared/controls.css";
import { App } from "./frame/app";
import { applySettings } from "./frame/apply-settings";
import { accommodateOrca } from "./frame/orca";
import { commands, connect } from "./shared/commands";
import { loadSettings } from "./shared/settings";
import { runsOn, setSystem } from "./shared/system";
import { listen, send } from "./shared/tauri";
import { setSystemLanguages } from "./shared/words";
import { willBeDark } from "./theme/theme";

async function openApp(): Promise<App> {
  connect({ send, ready: true });
  listen((event) => void opening.then((app) => app.onEvent(event)));
  const boot = await commands.boot();
  loadSettings(boot.settings);
  // The window appears while the page is built. Any later, and the page would be laid out twice.
  const revealed = commands.reveal(willBeDark());
  setSystem(boot.system);
  setSystemLanguages(boot.languages);
  if (runsOn("linux")) accommodateOrca();
  await applySettings(boot.settings);
  const app = new App(document.querySelector("#app") ?? document.body, boot);
  await Promise.all([revealed, app.begin(boot.news)]);
  return app;
}

const opening = openApp();
void opening.catch((thrown) =>
  commands.giveUp(thrown instanceof Error ? `${thrown}` : JSON.stringify(thrown)),
);
