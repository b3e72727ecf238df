/** The picture of the score pad: a sheet, a pencil and a die. */
import { html, type TemplateResult } from "lit-html";
import { dieAt } from "../kit/die";

export function padCover(): TemplateResult {
  return html`<svg class="art" viewBox="0 0 150 120" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <g transform="rotate(-6 70 60)"><rect x="34" y="12" width="68" height="92" rx="6" fill="#fff" />
      <path fill="none" d="M45 34h24m10 0h12M45 52h24m10 0h12M45 70h24" /></g>
    <path fill="#ffc933" d="m84 72 32-52 12 7-32 52-14 8z" />
    ${dieAt(3, 44, 94, 36, -14)}
  </svg>`;
}
