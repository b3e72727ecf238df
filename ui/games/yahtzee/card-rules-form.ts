/** The fields for a card's rules, apart from those of its boxes. */
import { html, type TemplateResult } from "lit-html";
import { OptionsForm } from "../../kit/options-form";
import { stepper } from "../../kit/stepper";
import { toggle } from "../../kit/toggle";
import { t } from "../../kit/words";
import type { CardFile, Extra } from "../../platform/generated";
import { POINTS } from "./box-editor";

type Change = (file: CardFile) => void;

/** A box for all dice alike stays one. */
function withDice(file: CardFile, dice: number): CardFile {
  const box = file.box.map((each) =>
    `${each.alike}` === `${file.dice}` ? { ...each, alike: [dice] } : each,
  );
  return { ...file, dice, box };
}

export function turnFields(file: CardFile, change: Change): TemplateResult {
  const flag = (key: "saved_rolls" | "in_order" | "pictures", label: string): TemplateResult =>
    toggle(key, label, !!file[key], () => change({ ...file, [key]: !file[key] }));
  return html`<fieldset><legend>${t("cards-turn")}</legend>
    ${stepper("dice", t("yahtzee-dice"), file.dice, (dice) => change(withDice(file, dice)), { min: 5, max: 6 })}
    ${stepper("rolls", t("cards-rolls"), file.rolls, (rolls) => change({ ...file, rolls }), { min: 1, max: 5 })}
    ${flag("saved_rolls", t("cards-saved-rolls"))}
    ${flag("in_order", t("cards-in-order"))}
    ${flag("pictures", t("cards-pictures"))}
  </fieldset>`;
}

export function bonusFields(file: CardFile, change: Change): TemplateResult {
  const { upper_bonus: bonus, ...without } = file;
  const oneOfEach = file.box.reduce((sum, { face }) => sum + (face ?? 0), 0);
  const usual = { needs: Math.max(1, (file.dice - 2) * oneOfEach), points: 35 };
  const set = (changes: Partial<typeof usual>): void =>
    change({ ...file, upper_bonus: { ...usual, ...bonus, ...changes } });
  return html`<fieldset><legend>${t("yahtzee-sum-upper-bonus")}</legend>
    ${toggle("bonus", t("cards-bonus"), !!bonus, () => (bonus ? change(without) : set({})))}
    ${
      bonus && [
        stepper("needs", t("cards-needs"), bonus.needs, (needs) => set({ needs }), {
          min: 1,
          max: POINTS.max,
          by: 1,
        }),
        stepper("bonus", t("cards-points"), bonus.points, (points) => set({ points }), POINTS),
      ]
    }
  </fieldset>`;
}

export function extraFields(file: CardFile, change: Change): TemplateResult {
  const { extra, ...without } = file;
  const set = (changes: Partial<Extra>): void =>
    change({ ...file, extra: { points: 100, joker: "none", ...extra, ...changes } });
  const details = (rules: Extra): unknown => {
    const form: OptionsForm<Extra> = new OptionsForm(rules, () => set(form.values));
    const jokers = (["none", "free", "forced"] as const).map((value) => ({
      value,
      label: t(`yahtzee-joker-${value}`),
      hint: t(`yahtzee-joker-${value}-hint`),
    }));
    return [
      stepper("extra", t("cards-points"), rules.points, (points) => set({ points }), POINTS),
      toggle("own-box", t("cards-own-box"), !!rules.only_in_own_box, () =>
        set({ only_in_own_box: !rules.only_in_own_box }),
      ),
      form.choices("joker", jokers),
    ];
  };
  return html`<fieldset><legend>${t("cards-extra-title")}</legend>
    ${toggle("extra", t("cards-extra"), !!extra, () => (extra ? change(without) : set({})))}
    ${extra && details(extra)}
  </fieldset>`;
}
