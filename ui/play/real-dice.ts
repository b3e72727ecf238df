/** Asks for the faces of dice that were rolled on a real table. */
import { html, type TemplateResult } from "lit-html";
import { die, FACES } from "../kit/die";
import { keyName } from "../kit/keys";
import { listOf, nameOf, t } from "../kit/words";
import { announce } from "../platform/announce";
import type { Face, Player, TableDie } from "../platform/generated";
import { showDialog } from "../widgets/dialog";

/** The sentence that says which dice the computer keeps, and which a person must roll for it. */
function whichDice(dice: TableDie[], player: Player): string {
  const faces = (thrown: boolean): string[] =>
    dice.filter((each) => each.thrown === thrown).map(({ face }) => String(face));
  if (!player.level || faces(false).length === 0) return "";
  const [kept, thrown] = [faces(false).join("\u00a0"), listOf(faces(true))];
  return t("faces-which", { name: nameOf(player), kept, thrown });
}

/** `dice` are those on the table before the roll, and `purpose` says what it is for. */
export function askForFaces(
  count: number,
  dice: TableDie[],
  player: Player,
  purpose?: string,
): Promise<Face[] | undefined> {
  const faces: Face[] = [];
  const which = purpose ?? whichDice(dice, player);
  return showDialog<Face[]>({
    title: () =>
      t(player.level ? "faces-title-computer" : "faces-title", { name: nameOf(player), count }),
    body: ({ close, draw }) => {
      const changed = (): void => {
        draw();
        announce(t("faces-entered", { faces: faces.join(" "), left: count - faces.length }));
      };
      const add = (face: Face): void => (faces.push(face) === count ? close(faces) : changed());
      const correct = (): void => {
        faces.pop();
        changed();
      };
      const key = (event: KeyboardEvent): void => {
        const name = keyName(event);
        const isUndo = name === "z" && (event.ctrlKey || event.metaKey);
        if (name === "Backspace" || isUndo) correct();
        else if (FACES.includes(Number(name)) && !event.repeat) add(Number(name));
        else return;
        event.preventDefault();
      };
      return html`<div @keydown=${key}>
        <p data-message>${which ? html`<b class="d-block">${which}</b> ` : null}${t("faces-so-far", { given: faces.length, count })}
          <span class="for-keyboard">${t("faces-keys")}</span></p>
        <div class="faces-entered" ?hidden=${count === 1}>${Array.from({ length: count }, (_, place) => die(faces[place] ?? null))}</div>
        <div class="faces" role="menu" aria-label=${t("fair-face")}>${FACES.map(
          (
            face,
          ) => html`<button type="button" role="menuitem" class="btn btn-paper" ?autofocus=${face === 1}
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

export function facesOwed(enter: () => void): TemplateResult {
  return html`<div class="ending sheet raised">
    <p class="ending-words">${t("faces-owed")}</p>
    <button type="button" class="btn btn-paper" data-button="faces" @click=${enter}>${t("faces-enter")}</button>
  </div>`;
}
