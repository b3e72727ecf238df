/** A night's table of points, with what the last game changed. */
import { html, type TemplateResult } from "lit-html";
import { colourOf } from "../kit/badge";
import { icon } from "../kit/icons";
import { nameTag } from "../kit/name";
import { portrait } from "../kit/portrait";
import { nameOf, t } from "../kit/words";
import type { NightView, Standing } from "../platform/generated";
import { medal } from "../widgets/medal";
import { playerOf, pointsOf } from "./words";

function movement({ place, place_before: before }: Standing): TemplateResult | null {
  if (before === null || before === place) return null;
  const way = before > place ? "up" : "down";
  const label = t(`night-moved-${way}`, { before });
  return html`<span class="moved ${way}" role="img" aria-label=${label} title=${label}>${icon(way)}</span>`;
}

export function standings({ players, progress }: NightView): TemplateResult {
  const top = Math.max(...progress.standings.map(({ points }) => points));
  const row = (standing: Standing): TemplateResult => {
    const { place, points, gained } = standing;
    const player = playerOf(players, standing.player);
    return html`<li class=${colourOf(player)}>
      <span class="standing-who">${top > 0 ? medal(place) : null}${portrait(player)}</span>
      <span class="standing-name">${nameTag(player)}</span>
      <span class="standing-change">${movement(standing)}<small>${gained ? `+${pointsOf(gained)}` : null}</small></span>
      <b>${pointsOf(points)}</b>
      <span class="standing-bar"><span .style=${`width: ${top && (100 * points) / top}%`}></span></span>
    </li>`;
  };
  return html`<section class="standings sheet raised">
    <h2>${t("night-standings")}</h2>
    <ol>${progress.standings.map(row)}</ol>
    <p class="form-text">${t("night-scoring")}</p>
  </section>`;
}

export function standingsInWords({ players, progress }: NightView): string[] {
  if (progress.standings.every(({ points }) => points === 0)) return [];
  return progress.standings.map(({ player, place, points }) =>
    t("ending-place", { place, name: nameOf(playerOf(players, player)), score: points }),
  );
}
