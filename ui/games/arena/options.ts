/** The arena's part of the set-up screen. */
import { html, type TemplateResult } from "lit-html";
import type { SetupFields } from "../../kit/game-ui";
import type { Choice, OptionsForm } from "../../kit/options-form";
import { t } from "../../kit/words";
import type { ArenaOptions, ArenaRuleSet } from "../../platform/generated";
import { ruleSetPicture } from "./lessons";

type Form = OptionsForm<ArenaOptions>;

function ruleSet(value: ArenaRuleSet): Choice<ArenaRuleSet> {
  const [label, hint] = [t(`arena-rules-${value}`), t(`arena-about-${value}`)];
  return { value, label, hint, picture: ruleSetPicture(value) };
}

function mapFields(form: Form, rules: ArenaRuleSet, rounds: TemplateResult): TemplateResult {
  return html`<fieldset><legend>${t("arena-map")}</legend>${form.choices("any_deal", [
    { value: false, label: t("arena-fair"), hint: t(`arena-fair-${rules}`) },
    { value: true, label: t("arena-any-deal"), hint: t("arena-any-deal-hint") },
  ])}
    <div class="fields mt-2">
      ${form.number("size", { label: t("arena-size") })}
      ${form.number("blocked", {
        label: t("arena-blocked"),
        empty: { value: null, label: t("arena-blocked-usual") },
      })}
      ${form.number("weapons", { label: t("arena-weapons") })}
      ${rounds}
    </div></fieldset>`;
}

export function options(form: Form): SetupFields<"arena"> {
  const main = form.choices("rules", [ruleSet("classic"), ruleSet("tournament")]);
  if (form.values.rules === "tournament") {
    const rounds = form.number("rounds", { label: t("arena-trumpet-after") });
    // Flags and records leave skills off unless they name them, while a set-up begins with them on.
    form.values.skills ??= true;
    const more = html`<fieldset class="mb-3"><legend>${t("arena-battle-options")}</legend>${form.choices(
      "skills",
      [
        { value: true, label: t("arena-skills"), hint: t("arena-skills-hint") },
        { value: false, label: t("arena-no-skills"), hint: t("arena-no-skills-hint") },
      ],
    )}</fieldset>${mapFields(form, "tournament", rounds)}`;
    return { main, more, hasDice: true, unused: ["draw_after", "riposte"] };
  }
  const rounds = form.number("draw_after", {
    label: t("arena-draw-after"),
    hint: t("arena-draw-after-hint"),
    empty: { value: "never", label: t("arena-never") },
  });
  const more = html`<fieldset class="mb-3"><legend>${t("arena-battle-options")}</legend>${form.choices(
    "riposte",
    [
      { value: false, label: t("arena-plain-shield"), hint: t("arena-plain-shield-hint") },
      { value: true, label: t("arena-riposte"), hint: t("arena-riposte-hint") },
    ],
  )}</fieldset>${mapFields(form, "classic", rounds)}`;
  const expertNote = t("arena-expert-note");
  return { main, more, hasDice: false, unused: ["rounds", "skills"], expertNote };
}
