/** The dialog in which a person picks their colour and portrait. */
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { badge, colourOf } from "../kit/badge";
import { ANIMALS } from "../kit/faces/animals";
import { portrait } from "../kit/portrait";
import { wearing } from "../kit/seated";
import { nameOf, t } from "../kit/words";
import type { Look, Portrait } from "../platform/generated";
import { type Dialog, showDialog } from "../widgets/dialog";
import "./people.css";

const COLOURS = [1, 2, 3, 4, 5, 6] as const;

/** One of a group of radio buttons that shows a picture in place of its dot. */
export function pictureRadio(
  group: string,
  value: string | number,
  checked: boolean,
  choose: () => void,
  content: unknown,
): TemplateResult {
  return html`<label class="picture-radio">
    <input type="radio" name=${group} value=${value} .checked=${live(checked)} @change=${choose} />${content}
  </label>`;
}

/** Resolves with the chosen look, or with nothing if the dialog is dismissed. */
export function askForLook(name: string, first: Look): Promise<Look | undefined> {
  let look = first;
  const body = ({ close, draw }: Dialog<Look>): TemplateResult => {
    const choose = (change: Partial<Look>) => (): void => {
      look = { ...look, ...change };
      draw();
    };
    const colours = COLOURS.map((colour) =>
      pictureRadio(
        "colour",
        colour,
        colour === look.colour,
        choose({ colour }),
        html`
        <span class="swatch worn ${colourOf({ badge: colour })}">${badge({ badge: colour })}</span>
        <span class="visually-hidden">${t(`colour-${colour}`)}</span>`,
      ),
    );
    const portraits = (Object.keys(ANIMALS) as Portrait[]).map((animal) =>
      pictureRadio(
        "portrait",
        animal,
        animal === look.portrait,
        choose({ portrait: animal }),
        html`
        ${portrait(wearing({ ...look, portrait: animal }))}
        <span class="visually-hidden">${t(`portrait-${animal}`)}</span>`,
      ),
    );
    return html`<div class="looks" role="radiogroup" aria-label=${t("look-colour")}>${colours}</div>
      <div class="looks" role="radiogroup" aria-label=${t("look-portrait")}>${portraits}</div>
      <div class="dialog-actions">
        <button type="button" class="btn btn-primary" data-confirm @click=${() => close(look)}>${t("look-done")}</button>
      </div>`;
  };
  return showDialog({ title: () => t("look-title", { name: nameOf({ name }) }), body });
}
