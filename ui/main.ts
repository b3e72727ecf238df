import "bootstrap/dist/css/bootstrap.min.css";
import "@fontsource-variable/nunito/wght.css";
import "./theme/hotseat.css";
import "./shared/base.css";
import { App } from "./frame/app";
import { commands } from "./shared/commands";
import { loadSettings } from "./shared/settings";
import { applyMode } from "./theme/mode";

// The palette is read from the stylesheet, which a module may outrun.
const styled = new Promise((resolve) => addEventListener("load", resolve));

async function openApp(): Promise<App> {
  const boot = await commands.boot((news) => void opening.then((app) => app.hear(news)));
  loadSettings(boot.settings);
  await styled;
  applyMode();
  const app = new App(document.querySelector("#app") ?? document.body, boot);
  await app.open(boot.news);
  return app;
}

const opening = openApp();
void opening.finally(commands.reveal);
