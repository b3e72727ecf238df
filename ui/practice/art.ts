/** The pictures of practice: an arrow in a target, and a magnifying glass over a die. */
import { html, type TemplateResult } from "lit-html";
import { dieAt } from "../kit/die";

export function cover(): TemplateResult {
  return html`<svg class="art" viewBox="0 0 150 120" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <path fill="var(--hotseat-sky)" stroke="none" d="M0 0h150v120H0z" />
    <path fill="var(--hotseat-ground)" d="M-4 98q79-10 158 0v26H-4z" />
    <path fill="#a86b3c" d="m56 84-12 26h9l12-22zM88 84l12 26h-9L79 88z" />
    <circle cx="72" cy="56" r="40" fill="#fff" /><circle cx="72" cy="56" r="28" fill="#e8503a" />
    <circle cx="72" cy="56" r="17" fill="#fff" /><circle cx="72" cy="56" r="8" fill="#ffc933" />
    <path fill="none" stroke-width="5" d="m73 55 44-32" />
    <path fill="#3d8bd9" d="m104 32 3-14 13-9-2 13 13 3-13 9z" />
  </svg>`;
}

export function magnifier(): TemplateResult {
  return html`<svg class="art" viewBox="0 0 150 120" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <path fill="#a86b3c" d="m90 84 9-9 27 27q2 10-9 9z" />
    <circle cx="66" cy="51" r="40" fill="#ffc933" /><circle cx="66" cy="51" r="32" fill="var(--hotseat-sky)" />
    ${dieAt(5, 66, 51, 42, -10)}
  </svg>`;
}
