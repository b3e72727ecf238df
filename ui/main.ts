import "bootstrap/dist/css/bootstrap.min.css";
import "@fontsource-variable/nunito/wght.css";
import "./theme/hotseat.css";
import "./shared/base.css";
import { App } from "./frame/app";
import { commands } from "./shared/commands";
import { applyMode } from "./theme/mode";

applyMode();
try {
  new App(document.querySelector("#app") ?? document.body, await commands.boot()).open();
} finally {
  await commands.reveal();
}
