import "bootstrap/dist/css/bootstrap.min.css";
import "@fontsource-variable/nunito/wght.css";
import "./theme/hotseat.css";
import "./shared/base.css";
import { App } from "./frame/app";
import { commands } from "./shared/commands";
import { applyMode } from "./theme/mode";

// The palette is read from the stylesheet, which a module may outrun.
const styled = new Promise((resolve) => addEventListener("load", resolve));

try {
  const [boot] = await Promise.all([commands.boot(), styled]);
  applyMode();
  new App(document.querySelector("#app") ?? document.body, boot).open();
} finally {
  await commands.reveal();
}
