/** About: the version, and the licences of Hotseat and of all that it bundles. */
import { html } from "lit-html";
import logo from "../../src-tauri/icons/icon.svg";
import { whenDownloaded } from "../kit/download";
import { t } from "../kit/words";
import { IN_BROWSER } from "../platform/system";
import { showDialog, tellFailure } from "../widgets/dialog";

export async function showAbout(version: string): Promise<void> {
  const file = import("../../THIRD-PARTY-LICENSES.txt?raw");
  const licences = (await whenDownloaded(file).catch(tellFailure))?.default;
  if (!licences) return;
  await showDialog({
    wide: true,
    title: () => t("about-title"),
    body: () => html`<div class="about" data-message>
        <img src=${logo} alt="" />
        <div>
          <p class="selectable"><b>${t("about-version", { version })}</b></p>
          <p>${t("about-licence")} ${t(IN_BROWSER ? "about-web" : "about-offline")}</p>
          <p>${t("about-trademark")}</p>
        </div>
      </div>
      <h3 id="licences-title">${t("about-bundled")}</h3>
      <pre class="licences selectable" lang="en" tabindex="0" role="region"
        aria-labelledby="licences-title">${licences}</pre>`,
  });
}
