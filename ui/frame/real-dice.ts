/** Asks for the faces of dice that were rolled on a real table. */
import { html } from "lit-html";
import { die } from "../shared/die";
import type { Face } from "../shared/generated";
import { keyName } from "../shared/keys";
import { t } from "../shared/words";
import { showDialog } from "./dialog";

const FACES = [1, 2, 3, 4, 5, 6];

export function askForFaces(count: number): Promise<Face[] | undefined> {
  const faces: Face[] = [];
  return showDialog<Face[]>({
    title: () => t("faces-title"),
    body: ({ close, draw }) => {
      const add = (face: Face): void => (faces.push(face) === count ? close(faces) : draw());
      const correct = (): void => {
        faces.pop();
        draw();
      };
      const key = (event: KeyboardEvent): void => {
        const name = keyName(event);
        if (name === "Backspace") correct();
        else if (FACES.includes(Number(name)) && !event.repeat) add(Number(name));
        else return;
        event.preventDefault();
      };
      return html`<div @keydown=${key}>
        <p role="status">${t("faces-so-far", { given: faces.length, count })} <b>${faces.join(" ")}</b></p>
        <div class="faces">${FACES.map(
          (face) => html`<button type="button" class="btn btn-paper" ?autofocus=${face === 1}
            aria-label=${face} @click=${() => add(face)}>${die(face)}</button>`,
        )}</div>
        ${
          count > 1
            ? html`<div class="dialog-actions"><button type="button" class="btn btn-paper"
                aria-disabled=${faces.length === 0} @click=${correct}>${t("faces-correct")}</button></div>`
            : null
        }
      </div>`;
    },
  });
}
