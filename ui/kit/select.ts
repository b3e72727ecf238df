import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";

export function select(
  label: string,
  chosen: string,
  options: { value: string; label: string }[],
  change: (value: string) => void,
): TemplateResult {
  return html`<select class="form-select" aria-label=${label}
    @change=${(event: Event) => change((event.target as HTMLSelectElement).value)}>
    ${options.map(
      ({ value, label }) =>
        html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`,
    )}
  </select>`;
}
