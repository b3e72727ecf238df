import { html, type TemplateResult } from "lit-html";
import "./medal.css";

/** A place as a disc: gold, silver, bronze or plain. */
export function medal(place: number): TemplateResult {
  return html`<span class="medal" data-place=${place}>${place}</span>`;
}
