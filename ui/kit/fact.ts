import { html, type TemplateResult } from "lit-html";

/** A line about one of two compared moves. With `part`, from 0 to 1, it has a bar under it. */
export function fact(label: string, value: string | number, part?: number): TemplateResult {
  return html`<div class="why-fact ${part === undefined ? "" : "gauge"}" .style=${`--part: ${100 * (part ?? 0)}%`}>
    <span>${label}</span> <b>${value}</b></div>`;
}
