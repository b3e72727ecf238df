/** A night's list of games with their results, and the bracket of a knock-out. */
import { html, type TemplateResult } from "lit-html";
import { formatOf } from "../board/title";
import { GAMES } from "../games";
import { badge, colourOf } from "../kit/badge";
import { icon, iconButton } from "../kit/icons";
import { nameTag } from "../kit/name";
import { portrait } from "../kit/portrait";
import { t } from "../kit/words";
import type { Listing, NightView, Pairing, Player, RoundProgress } from "../platform/generated";
import { playerOf, pointsOf } from "./words";

const STAGES = ["night-final", "night-semi-finals", "night-first-stage"] as const;

function side(players: Player[], index: number | null, { winner }: Pairing): TemplateResult {
  if (index === null) return html`<span class="entrant open">${t("night-undecided")}</span>`;
  const player = playerOf(players, index);
  const result = winner === null ? "" : winner === index ? "won" : "lost";
  return html`<span class="entrant ${colourOf(player)} ${result}">${portrait(player)}${nameTag(player)}
    ${result === "won" ? html`<span role="img" aria-label=${t("night-won")}>${icon("check")}</span>` : null}</span>`;
}

function pairing(players: Player[], each: Pairing, isNext: boolean): TemplateResult {
  const [first, second] = each.sides;
  if (each.bye) {
    return html`<li class="pairing">${side(players, first, { ...each, winner: null })}
      <span class="entrant open">${t("night-bye")}</span></li>`;
  }
  return html`<li class="pairing" aria-current=${isNext}>${side(players, first, each)}${side(players, second, each)}</li>`;
}

function bracket(players: Player[], stages: Pairing[][], isDue: boolean): TemplateResult {
  const next = isDue ? stages.flat().find(({ winner }) => winner === null) : undefined;
  return html`<div class="bracket">${stages.map(
    (stage, index) => html`<div class="bracket-stage">
      <h4>${t(STAGES[stages.length - 1 - index] ?? "night-first-stage")}</h4>
      <ul>${stage.map((each) => pairing(players, each, each === next))}</ul>
    </div>`,
  )}</div>`;
}

/** The points that a complete round gave, or the scores so far of one in play. */
function results(players: Player[], { points, scores }: RoundProgress): TemplateResult | null {
  const figures = points ?? scores;
  if (!figures) return null;
  const ranked = [...figures.entries()].sort((a, b) => b[1] - a[1]);
  return html`<p class="entry-players">${ranked.map(([index, figure]) => {
    const player = playerOf(players, index);
    return html`<span>${badge(player)}${nameTag(player)}<b>${points ? `+${pointsOf(figure)}` : figure}</b>
      <span class="visually-hidden">, </span></span>`;
  })}</p>`;
}

export function programme(
  { players, setups, progress }: NightView,
  listings: Listing[],
  review: (id: string) => void,
): TemplateResult {
  const rows = setups.map(({ game, options }, index) => {
    const round = progress.rounds[index];
    const [title, isDue] = [t(`${game}-title`), progress.next?.round === index];
    const finished = round?.points && round.game;
    const missed = !progress.next && !round?.points;
    const facts = [formatOf(game, options, listings), missed && t("night-not-counted")];
    return html`<li class="round" aria-current=${isDue}>
      <div class="round-head"><span class="cover">${GAMES[game].cover()}</span>
        <div><h3>${title} <small>${facts.filter((fact) => fact && fact !== title).join(" · ")}</small></h3>
          ${round && results(players, round)}</div>
        ${finished ? iconButton("review", t("review-of", { game: title }), () => review(finished)) : null}
      </div>
      ${round?.bracket.length ? bracket(players, round.bracket, isDue) : null}
    </li>`;
  });
  return html`<section class="programme sheet raised"><h2>${t("night-games")}</h2><ol>${rows}</ol></section>`;
}
