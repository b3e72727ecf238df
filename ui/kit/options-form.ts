/** The fields from which a game builds its part of the set-up screen. */
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Limit } from "../platform/generated";
import { typedNumber } from "./fields";
import { t } from "./words";

export interface Choice<T> {
  value: T;
  label: string;
  hint: string;
  picture?: TemplateResult;
}

interface NumberField {
  label: string;
  hint?: string;
  /**
   * What an empty field means. Typing the label, or the value if it is a word, means the same.
   * Without this, the field must hold a number.
   */
  empty?: { value: unknown; label: string };
}

export class OptionsForm<O> {
  limits: Limit[] = [];
  /** The option that Rust has refused, and why. */
  problem: { option: string; message: string } | null = null;
  private readonly typed = new Map<string, string>();

  constructor(
    public values: O,
    private readonly changed: () => void,
  ) {}

  set(option: keyof O, value: unknown): void {
    this.values = { ...this.values, [option]: value };
    this.problem = null;
    this.changed();
  }

  number(option: keyof O & string, { label, hint, empty }: NumberField): TemplateResult {
    const limit = this.limits.find((each) => each.option === option);
    const value = this.values[option];
    const problem = this.problem?.option === option ? this.problem.message : null;
    const input = (event: Event): void => {
      const { value: text } = event.target as HTMLInputElement;
      this.typed.set(option, text);
      const meanEmpty = ["", empty?.label.toLowerCase(), empty?.value];
      if (empty && meanEmpty.includes(text.trim().toLowerCase())) this.set(option, empty.value);
      else this.set(option, typedNumber(text));
    };
    return html`<div class="field">
      <label class="form-label" for=${option}>${label}</label>
      <input id=${option} class="form-control ${problem ? "is-invalid" : ""}" inputmode="numeric"
        autocomplete="off" placeholder=${empty?.label ?? ""} aria-invalid=${problem !== null}
        aria-describedby="${option}-hint" @input=${input}
        .value=${live(this.typed.get(option) ?? (typeof value === "number" ? String(value) : ""))} />
      <div id="${option}-hint" class=${problem ? "invalid-feedback" : "form-text"}>
        ${problem ?? [limit ? t("setup-range", { ...limit }) : "", hint ?? ""].join(" ")}
      </div>
    </div>`;
  }

  /** An option that is left out has the first choice. */
  choices<K extends keyof O & string>(option: K, choices: Choice<O[K]>[]): TemplateResult {
    const chosen = this.values[option] ?? choices[0]?.value;
    return html`<div class="choices">${choices.map(
      ({ value, label, hint, picture }) => html`<label class="choice">
        <input class="radio-dot" type="radio" name=${option} value=${String(value)}
          .checked=${live(chosen === value)} @change=${() => this.set(option, value)} />
        <span><strong>${label}</strong><small>${hint}</small></span>
        ${picture ? html`<span class="choice-picture">${picture}</span>` : null}
      </label>`,
    )}</div>`;
  }
}
