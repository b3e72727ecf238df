/** What the set-up of a game and that of a night share. */
import { html, type TemplateResult } from "lit-html";
import { icon } from "../kit/icons";
import type { OptionsForm } from "../kit/options-form";
import { t } from "../kit/words";
import { announce } from "../platform/announce";
import "./setup.css";

/** The fields scroll beside the cover, and the button that starts stays in view. */
export function setupForm(
  cover: unknown,
  fields: unknown,
  startLabel: string,
  start: () => void,
): TemplateResult {
  const submit = (event: Event): void => {
    event.preventDefault();
    start();
  };
  return html`<form class="setup sheet raised" novalidate @submit=${submit}>
    <div class="cover">${cover}</div>
    <div class="setup-column"><div class="setup-fields">${fields}</div>
      <button class="btn btn-primary setup-start">${icon("play")} ${startLabel}</button>
    </div>
  </form>`;
}

export function diceChoice(form: OptionsForm<{ real_dice: boolean }>): TemplateResult {
  return html`<fieldset><legend>${t("setup-dice")}</legend>${form.choices("real_dice", [
    { value: false, label: t("setup-dice-app"), hint: t("setup-dice-app-hint") },
    { value: true, label: t("entry-real-dice"), hint: t("setup-dice-real-hint") },
  ])}</fieldset>`;
}

/** Takes the player to the field that has just been drawn as refused. */
export function showRefusal(message: string): void {
  const field = document.querySelector<HTMLElement>(".setup .is-invalid");
  field?.closest("details")?.setAttribute("open", "");
  field?.focus();
  // The cause stands below the field, and so may be out of view.
  const causes = [...document.querySelectorAll(".setup .invalid-feedback")];
  causes.find((each) => each.textContent?.trim())?.scrollIntoView({ block: "nearest" });
  announce(message);
}
