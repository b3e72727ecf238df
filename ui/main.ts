/** The window's entry point. A browser's is `web/main.ts`. */
import "./shared/base.css";
import "./shared/controls.css";
import { App } from "./frame/app";
import { applySettings } from "./frame/apply-settings";
import { accommodateOrca } from "./frame/orca";
import { commands, connect } from "./shared/commands";
import { runsOn, setSystem } from "./shared/system";
import { listen, send } from "./shared/tauri";
import { setSystemLanguages } from "./shared/words";

async function openApp(): Promise<App> {
  connect({ send, ready: true });
  listen((event) => void opening.then((app) => app.onEvent(event)));
  const boot = await commands.boot();
  setSystem(boot.system);
  setSystemLanguages(boot.languages);
  if (runsOn("linux")) accommodateOrca();
  await applySettings(boot.settings);
  const app = new App(document.querySelector("#app") ?? document.body, boot);
  // Showing the window takes longer than building the page, so we do both at the same time.
  await Promise.all([commands.reveal(), app.open(boot.news)]);
  return app;
}

const opening = openApp();
void opening.catch((thrown) =>
  commands.giveUp(thrown instanceof Error ? `${thrown}` : JSON.stringify(thrown)),
);
