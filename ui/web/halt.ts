/** The screen that stands in for the app while it cannot go on, with the one thing to do about it. */
import { html, type TemplateResult } from "lit-html";
import logo from "../../src-tauri/icons/icon.svg";
import { t } from "../kit/words";

export type Reason = "elsewhere" | "offline" | "crashed";

export function haltNotice(reason: Reason, action: () => void, detail?: string): TemplateResult {
  return html`<main class="halt" data-reason=${reason}><div class="sheet raised">
    <img src=${logo} alt="" />
    <h1 tabindex="-1" data-focus>${t(`web-${reason}-title`)}</h1>
    <p>${t(`web-${reason}-text`)}</p>
    ${detail && html`<p class="form-text selectable" lang="en">${detail}</p>`}
    <button type="button" class="btn btn-primary" @click=${action}>${t(`web-${reason}-action`)}</button>
  </div></main>`;
}
