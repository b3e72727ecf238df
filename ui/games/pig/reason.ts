/** Why to roll or to hold: a roll's six outcomes, and the best move at every turn total. */
import { html, type TemplateResult } from "lit-html";
import { die, FACES } from "../../kit/die";
import type { Illustration } from "../../kit/game-ui";
import { labelled, t } from "../../kit/words";
import type { PigPlan, PigReason, Why } from "../../platform/generated";
import "./reason.css";

interface Run {
  plan: PigPlan;
  from: number;
  to: number;
}

function outcomes({ at_risk, to_gain }: PigReason): TemplateResult {
  const faces = FACES.map(
    (face) => html`<span>${die(face)}<b>${face === 1 ? `−${at_risk}` : `+${face}`}</b></span>`,
  );
  return html`<div class="pig-odds">
    <div aria-hidden="true">${faces[0]}</div><div aria-hidden="true">${faces.slice(1)}</div>
    <b>${t("pig-why-at-risk", { at_risk })}</b><b>${t("pig-why-to-gain", { to_gain })}</b>
  </div>`;
}

function strip({ best_at, at_risk, score, rival }: PigReason): TemplateResult {
  const runs: Run[] = [];
  for (const [total, plan] of best_at.entries()) {
    const run = runs.at(-1);
    if (run?.plan === plan) run.to = total;
    else runs.push({ plan, from: total, to: total });
  }
  const key = (["roll", "hold"] as const).map((plan) => {
    const spans = runs
      .filter((run) => run.plan === plan)
      .map(({ from, to }) => (from === to ? from : `${from}–${to}`));
    return spans.length > 0
      ? html`<span data-plan=${plan}><b>${labelled(t(`pig-plan-${plan}`), "")}</b>${spans.join(", ")}</span>`
      : null;
  });
  const place = (at_risk + 0.5) / best_at.length;
  return html`<div class="pig-policy">
    <p class="why-caption">${t("pig-why-policy", { score, rival })}</p>
    <div class="pig-now" aria-hidden="true" .style=${`--place: ${100 * place}%`}><b>${t("pig-why-now", { at_risk })}</b></div>
    <div class="pig-runs">${runs.map(({ plan, from, to }) => html`<span data-plan=${plan} .style=${`flex: ${to - from + 1}`}></span>`)}</div>
    <p class="pig-key">${key}</p>
  </div>`;
}

export function illustrate({ reason }: Why<PigReason>): Illustration {
  return { picture: [outcomes(reason), strip(reason)] };
}
