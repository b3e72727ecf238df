/** The kinds of error that a person makes, with what each costs and whether it is getting rarer. */
import { html, type TemplateResult } from "lit-html";
import { amountIn } from "../coach/figures";
import { GAMES } from "../games";
import { icon } from "../kit/icons";
import { has, t } from "../kit/words";
import type { WeakSpot } from "../platform/generated";

/** A cost has to change by this part of the larger figure to count as a trend. */
const LEAST_CHANGE = 0.2;

function trendOf({ measure, trend }: WeakSpot): unknown {
  if (!trend) return null;
  const [earlier, lately] = trend;
  const isSteady = Math.abs(lately - earlier) <= LEAST_CHANGE * Math.max(earlier, lately);
  const direction = isSteady ? "steady" : lately < earlier ? "better" : "worse";
  const [before = "", after = ""] = trend.map((cost) => costIn(measure, cost));
  return html`<span class="trend" data-trend=${direction}>${isSteady ? null : icon(lately < earlier ? "down" : "up")}
    ${t(`spot-${direction}`, { before, after })}</span>`;
}

/** A result is 1, 0 or −1, but the mean of several needs a decimal. */
function costIn(measure: WeakSpot["measure"], cost: number): string {
  return amountIn(measure === "outcome" ? "points" : measure, cost);
}

export function weakSpots(spots: WeakSpot[], practise: (spot: WeakSpot) => void): TemplateResult {
  const row = (spot: WeakSpot): TemplateResult => {
    const { game, measure, errors, due } = spot;
    const id = `${game}-spot-${spot.name}`;
    const name = has(id) ? t(id) : spot.name;
    const label = t("spot-practise", { due });
    return html`<li data-spot=${spot.name}>
      <span class="cover" role="img" aria-label=${t(`${game}-title`)}>${GAMES[game].cover()}</span>
      <div><b>${name}</b>
        <span>${t(`spot-cost-${measure}`, { cost: costIn(measure, spot.cost) })} ${t("spot-errors", { errors })}</span>
        ${trendOf(spot)}</div>
      ${due > 0 ? html`<button type="button" class="btn btn-paper" aria-label="${label}: ${name}" @click=${() => practise(spot)}>${label}</button>` : null}
    </li>`;
  };
  return html`<ul class="weak-spots">${spots.map(row)}</ul>`;
}
