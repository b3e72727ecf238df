/** A night as one row of Home or History. */
import { html, type TemplateResult } from "lit-html";
import { badge } from "../kit/badge";
import { nameTag, withNames } from "../kit/name";
import { dayOf, t } from "../kit/words";
import type { NightView } from "../platform/generated";
import { cover } from "./art";
import { nightHeadline, playerOf, pointsOf } from "./words";

export function nightEntry(night: NightView, open: () => void, tools?: unknown): TemplateResult {
  const players = night.progress.standings.map(({ player: index, points }) => {
    const player = playerOf(night.players, index);
    return html`<span>${badge(player)}${nameTag(player)}<b>${pointsOf(points)}</b><span class="visually-hidden">, </span></span>`;
  });
  return html`<li class="entry night-entry sheet raised">
    <button type="button" class="entry-open" @click=${open}>
      <span class="cover">${cover()}</span>
      <span class="entry-words">
        <span class="entry-title"><b>${t("night-title")}</b> <small>${dayOf(night.begun_at)}</small></span>
        <span class="entry-turn">${withNames(night.players, (all) => nightHeadline(night, all))}</span>
        <span class="entry-players">${players}</span>
      </span>
    </button>${tools}
  </li>`;
}
