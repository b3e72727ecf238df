/** The frame of a screen that is neither Home nor a board. */
import { html, type TemplateResult } from "lit-html";
import { iconButton } from "../kit/icons";
import { t } from "../kit/words";
import type { Frame } from "./screen";
import "./page.css";

export function page(
  frame: Pick<Frame, "back">,
  title: string,
  body: unknown,
  tools?: unknown,
): TemplateResult {
  return html`<div class="page">
    <header class="page-head">
      ${iconButton("back", t("go-back"), () => frame.back())}
      <h1 tabindex="-1" data-focus>${title}</h1>
      ${tools}
    </header>
    <main class="page-main">${body}</main>
  </div>`;
}
