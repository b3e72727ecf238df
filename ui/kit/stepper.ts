/** A number that is changed by tapping − and +. */
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { icon } from "./icons";
import { t } from "./words";

export interface Steps {
  min: number;
  max: number;
  /** How much a tap changes it. With this, the number can also be typed. */
  by?: number;
}

export function stepper(
  name: string,
  label: string,
  value: number,
  change: (value: number) => void,
  { min, max, by }: Steps,
): TemplateResult {
  const within = (number: number): number => Math.max(min, Math.min(max, number));
  const step = (way: "less" | "more"): TemplateResult => {
    const next = within(value + (way === "more" ? 1 : -1) * (by ?? 1));
    return html`<button type="button" class="btn btn-paper btn-icon" data-step=${way} aria-disabled=${next === value}
      aria-label=${t(`stepper-${way}`, { label })} @click=${() => next === value || change(next)}>${icon(way === "more" ? "plus" : "minus")}</button>`;
  };
  const typed = ({ target }: Event): void => {
    const { value: text } = target as HTMLInputElement;
    change(/^\s*\d+\s*$/.test(text) ? within(Number(text)) : value);
  };
  const number = by
    ? html`<input class="form-control" inputmode="numeric" autocomplete="off" aria-label=${label} .value=${live(`${value}`)} @change=${typed} />`
    : html`<output>${value}</output>`;
  return html`<div class="stepper" role="group" aria-label=${label} data-field=${name}>
    <span aria-hidden="true">${label}</span>${step("less")}${number}${step("more")}</div>`;
}
