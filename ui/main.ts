/** The window's entry point. A browser's is `web/main.ts`. */
import "./kit/base.css";
import "./kit/controls.css";
import { App } from "./app/app";
import { loadSettings } from "./kit/settings";
import { setSystemLanguages, t } from "./kit/words";
import { commands, connect } from "./platform/commands";
import { accommodateOrca } from "./platform/orca";
import { runsOn, setSystem } from "./platform/system";
import { listen, send } from "./platform/tauri";
import { applySettings } from "./settings/apply";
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
  if (runsOn("linux")) accommodateOrca((open) => t(open ? "section-open" : "section-closed"));
  await applySettings(boot.settings);
  const app = new App(document.querySelector("#app") ?? document.body, boot);
  await Promise.all([revealed, app.begin(boot.news)]);
  return app;
}

const opening = openApp();
void opening.catch((thrown) =>
  commands.giveUp(thrown instanceof Error ? `${thrown}` : JSON.stringify(thrown)),
);
