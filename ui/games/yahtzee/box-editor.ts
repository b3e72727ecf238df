/** The dialog in which one box of a card is changed. */
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { die, FACES } from "../../kit/die";
import { icon, iconButton } from "../../kit/icons";
import { stepper } from "../../kit/stepper";
import { toggle } from "../../kit/toggle";
import { t } from "../../kit/words";
import type { BoxFile, BoxView, Face, Fit } from "../../platform/generated";
import { showDialog } from "../../widgets/dialog";
import { example } from "./box-rules";

export const POINTS = { min: 0, max: 500, by: 5 };
const GROUPS = [[2], [3], [4], [5], [6], [2, 2], [3, 2], [2, 2, 2], [3, 3], [4, 2]];
const KINDS = ["face", "alike", "run", "faces", "any"] as const;

/** One box of the card that is being edited. The getters follow each change. */
export interface EditedBox {
  readonly dice: number;
  readonly box: BoxFile;
  /** As it is shown, which is translated until it is changed. */
  readonly name: string;
  /** Nothing while the box cannot be played. */
  readonly view: BoxView | null;
  readonly problem: string;
  change(box: BoxFile): void;
}

function kindOf(box: BoxFile): Fit["kind"] {
  return KINDS.find((kind) => kind !== "any" && box[kind] !== undefined) ?? "any";
}

/** The same box for another kind of dice, with as much of its scoring as that kind can have. */
function asKind(box: BoxFile, kind: Fit["kind"]): BoxFile {
  const { face, alike, run, faces, or_all_alike, ...scoring } = box;
  if (kind === "face") return { name: box.name, face: 1 };
  const fits = { alike: { alike: [3] }, run: { run: 4 }, faces: { faces: ["246"] }, any: {} };
  return { scores: "all", ...scoring, ...fits[kind] };
}

function chip(label: unknown, isOn: boolean, press: () => void, name: string): TemplateResult {
  return html`<button type="button" class="btn btn-paper" data-chip=${name} aria-pressed=${isOn} @click=${press}>${label}</button>`;
}

function chips(label: string, all: unknown, isDice = false): TemplateResult {
  return html`<div class="chips ${isDice ? "of-dice" : ""}" role="group" aria-label=${label}>${all}</div>`;
}

function faceChips(
  isOn: (face: Face) => boolean,
  press: (face: Face) => void,
  beside?: unknown,
): TemplateResult {
  const each = (face: Face): TemplateResult =>
    chip(
      html`${die(face)}<span class="visually-hidden">${face}</span>`,
      isOn(face),
      () => press(face),
      `face-${face}`,
    );
  return chips(t("fair-face"), [FACES.map(each), beside], true);
}

function sets(all: string[], change: (sets: string[]) => void): unknown {
  const row = (set: string, index: number): TemplateResult => {
    const flip = (face: Face): void => {
      const next = set.includes(`${face}`)
        ? set.replaceAll(`${face}`, "")
        : [...set, face].sort().join("");
      if (next) change(all.with(index, next));
    };
    const remove =
      all.length > 1
        ? iconButton("close", t("cards-remove-set"), () => change(all.toSpliced(index, 1)))
        : null;
    return faceChips((face) => set.includes(`${face}`), flip, remove);
  };
  return html`${all.map(row)}<button type="button" class="btn btn-paper" data-button="add-set"
    @click=${() => change([...all, "135"])}>${icon("plus")} ${t("cards-add-set")}</button>`;
}

function fitFields({ box, dice }: EditedBox, change: (changes: Partial<BoxFile>) => void): unknown {
  if (box.face !== undefined)
    return faceChips(
      (face) => face === box.face,
      (face) => change({ face }),
    );
  if (box.run !== undefined)
    return stepper("run", t("cards-run"), box.run, (run) => change({ run }), { min: 2, max: dice });
  if (box.faces) return sets(box.faces, (faces) => change({ faces }));
  if (!box.alike) return null;
  const possible = GROUPS.filter((groups) => groups.reduce((sum, size) => sum + size) <= dice);
  const each = (alike: number[]): TemplateResult =>
    chip(
      alike.join(" + "),
      `${alike}` === `${box.alike}`,
      () => change({ alike }),
      alike.join("-"),
    );
  return chips(t("cards-kind-alike"), possible.map(each));
}

function scoreFields(
  { box }: EditedBox,
  change: (changes: Partial<BoxFile>) => void,
): TemplateResult {
  const { scores } = box;
  const isFixed = typeof scores === "number";
  const sums = (["all", "matching"] as const).map((sum) =>
    chip(t(`cards-scores-${sum}`), scores === sum, () => change({ scores: sum }), sum),
  );
  const fixed = chip(
    t("cards-scores-fixed"),
    isFixed,
    () => isFixed || change({ scores: 25, plus: 0 }),
    "fixed",
  );
  return html`<h3>${t("cards-scores")}</h3>
    ${chips(t("cards-scores"), [fixed, sums])}
    ${isFixed ? stepper("scores", t("cards-points"), scores, (points) => change({ scores: points }), POINTS) : null}
    ${!isFixed || box.plus ? stepper("plus", t("cards-plus"), box.plus ?? 0, (plus) => change({ plus }), POINTS) : null}
    ${stepper("first-roll", t("cards-first-roll"), box.first_roll ?? 0, (first_roll) => change({ first_roll }), POINTS)}`;
}

/** Each change counts at once. Resolves with whether the box is to be removed. */
export async function editBox(edited: EditedBox, canBeRemoved: boolean): Promise<boolean> {
  const change = (changes: Partial<BoxFile>): void => edited.change({ ...edited.box, ...changes });
  const rename = ({ target }: Event): void => {
    const { id: _, ...box } = edited.box;
    edited.change({ ...box, name: (target as HTMLInputElement).value });
  };
  const answer = await showDialog<"remove">({
    title: () => t("cards-box"),
    body: ({ close }) => {
      const { box, view, problem } = edited;
      const kind = kindOf(box);
      const kinds = KINDS.map((each) =>
        chip(
          t(`cards-kind-${each}`),
          each === kind,
          () => each === kind || edited.change(asKind(box, each)),
          each,
        ),
      );
      const flip = (): void => change({ or_all_alike: !box.or_all_alike });
      return html`<div class="box-editor">
        <div class="example-felt" tabindex="-1" autofocus>${view && example(view)}</div>
        <label class="field"><span class="form-label">${t("cards-name")}</span>
          <input class="form-control" name="box-name" dir="auto" autocomplete="off" .value=${live(edited.name)} @input=${rename} /></label>
        <h3>${t("cards-kind")}</h3>
        ${chips(t("cards-kind"), kinds)}
        ${fitFields(edited, change)}
        ${kind === "face" || kind === "any" ? null : toggle("or-all-alike", t("cards-or-all-alike"), !!box.or_all_alike, flip)}
        ${kind === "face" ? null : scoreFields(edited, change)}
      </div>
      <div class="dialog-actions">
        ${problem ? html`<p class="refusal">${problem}</p>` : null}
        ${canBeRemoved ? html`<button type="button" class="btn btn-paper" data-button="remove-box" @click=${() => close("remove")}>${icon("trash")} ${t("cards-remove-box")}</button>` : null}
        <button type="button" class="btn btn-primary" data-button="done" @click=${() => close()}>${t("cards-done")}</button>
      </div>`;
    },
  });
  return answer === "remove";
}
