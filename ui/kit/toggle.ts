import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";

export function toggle(name: string, label: string, on: boolean, flip: () => void): TemplateResult {
  return html`<label class="toggle" data-toggle=${name}>
    <input class="switch" type="checkbox" role="switch" .checked=${live(on)} @change=${flip} />
    ${label}
  </label>`;
}
