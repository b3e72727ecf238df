/** Labelled fields whose values are checked by Rust as they are typed. */
import { html, noChange, type TemplateResult } from "lit-html";
import { select } from "./select";
import { t } from "./words";

/** Stands for text that is not a whole number. Rust refuses it, and its error states the range. */
const NOT_A_NUMBER = -1;

export function typedNumber(text: string): number {
  return /^\s*\d{1,9}\s*$/.test(text) ? Number(text) : NOT_A_NUMBER;
}

/** With `empty`, the field may be left empty: it then shows those words, and its value is null. */
export function numberField(
  name: string,
  label: unknown,
  value: number | null,
  change: (value: number) => void,
  empty?: { label: string; choose(): void },
): TemplateResult {
  const input = ({ target }: Event): void => {
    const { value: text } = target as HTMLInputElement;
    if (empty && text.trim() === "") empty.choose();
    else change(typedNumber(text));
  };
  return html`<label class="field"><span class="form-label">${label}</span>
    <input class="form-control" name=${name} inputmode="numeric" autocomplete="off" placeholder=${empty?.label ?? ""}
      .value=${value === NOT_A_NUMBER ? noChange : String(value ?? "")} @input=${input} /></label>`;
}

export function selectField<T extends string | number | null>(
  name: string,
  label: string,
  chosen: T,
  values: readonly T[],
  change: (value: T) => void,
  inWords: (value: T) => string = String,
): TemplateResult {
  const options = values.map((value) => ({ value: String(value), label: inWords(value) }));
  const choose = (text: string): void => {
    for (const value of values) if (String(value) === text) change(value);
  };
  return html`<label class="field" data-field=${name}><span class="form-label">${label}</span>
    ${select(label, String(chosen), options, choose)}</label>`;
}

export function fromTo(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function seatName(seat: number): string {
  return t("default-name", { seat });
}
