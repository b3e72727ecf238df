/** The frame of a screen that is neither Home nor a game. */
import { html, type TemplateResult } from "lit-html";
import { iconButton } from "../shared/icons";
import { t } from "../shared/words";
import type { Frame } from "./screen";
import "./page.css";

/** Without `back`, the arrow leads to Home. */
export function page(
  frame: Frame,
  title: string,
  body: unknown,
  tools?: unknown,
  back?: () => void,
): TemplateResult {
  return html`<div class="page">
    <header class="page-head">
      ${iconButton("back", t(back ? "go-back" : "go-home"), back ?? (() => frame.home()))}
      <h1 tabindex="-1" data-focus>${title}</h1>
      ${tools}
    </header>
    <main class="page-main">${body}</main>
  </div>`;
}

export function leaveOnEscape(key: string, leave: () => void): boolean {
  if (key === "Escape") leave();
  return key === "Escape";
}
