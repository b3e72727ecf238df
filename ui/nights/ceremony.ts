/** The end of a night: a podium, and the awards. */
import { html, type TemplateResult } from "lit-html";
import { colourOf } from "../kit/badge";
import { type IconName, icon } from "../kit/icons";
import { confetti, move } from "../kit/motion";
import { nameTag, withNames } from "../kit/name";
import { portrait } from "../kit/portrait";
import { sound } from "../kit/sound";
import { nameOf, numberOf, percentOf, percentsOf, t } from "../kit/words";
import type { Award, NightView, Standing } from "../platform/generated";
import { medal } from "../widgets/medal";
import { nightHeadline, playerOf, pointsOf } from "./words";
import "./ceremony.css";

const ICONS: Record<Award["kind"], IconName> = {
  "best-played": "review",
  luckiest: "clover",
  comeback: "chart",
};
const STEPS = 3;

function reason(award: Award): string {
  if (award.kind === "best-played") return t("award-best-played-why", { ...award });
  const game = t(`${award.game}-title`);
  if (award.kind === "comeback") {
    // A chance under a half of one percent would read as none at all.
    return t("award-comeback-why", {
      game,
      chance: percentOf(award.chance, award.chance < 0.01 ? 1 : 0),
    });
  }
  if (award.measure === "points")
    return t("award-luckiest-points", { game, luck: numberOf(award.luck) });
  const [before = "", after = ""] = percentsOf(award.best_roll);
  return t("award-luckiest-chance", { game, before, after });
}

export function awardInWords(award: Award, { players }: NightView): string {
  return `${t(`award-${award.kind}`)}: ${nameOf(playerOf(players, award.player))}. ${reason(award)}`;
}

/** Players who tie share a step. */
function podium({ players, progress }: NightView): TemplateResult {
  const places = [...new Set(progress.standings.map(({ place }) => place))];
  const figure = ({ player: index }: Standing): TemplateResult =>
    html`<span class="on-step">${portrait(playerOf(players, index))}${nameTag(playerOf(players, index))}</span>`;
  const step = (place: number, height: number): TemplateResult => {
    const on = progress.standings.filter((each) => each.place === place);
    const points = on[0]?.points ?? 0;
    return html`<li data-step=${height + 1} .style=${`--sharers: ${on.length}`}>
      <div class="step-people">${on.map(figure)}</div>
      <div class="step">${medal(place)}<b>${t("night-points", { count: points, points: pointsOf(points) })}</b></div>
    </li>`;
  };
  return html`<ol class="podium">${places.filter((place) => place <= STEPS).map(step)}</ol>`;
}

/** `awards` is null while the games are being reviewed. */
export function ceremony(night: NightView, awards: Award[] | null): TemplateResult {
  const hasPoints = night.progress.standings.some(({ points }) => points > 0);
  const card = (award: Award): TemplateResult => {
    const player = playerOf(night.players, award.player);
    return html`<li class="sheet ${colourOf(player)}">${portrait(player)}
      <div><h3>${icon(ICONS[award.kind])} ${t(`award-${award.kind}`)}</h3>
        <b>${nameTag(player)}</b><p>${reason(award)}</p></div></li>`;
  };
  return html`<section class="ceremony">
    <h2>${withNames(night.players, (players) => nightHeadline(night, players))}</h2>
    ${hasPoints ? podium(night) : null}
    ${awards ? html`<ul class="awards" aria-label=${t("awards-title")}>${awards.map(card)}</ul>` : html`<p class="awards">${t("awards-waiting")}</p>`}
  </section>`;
}

/** The players step onto the podium from the third place up. */
export function celebrate(): void {
  const steps = [...document.querySelectorAll(".step-people")].reverse();
  if (steps.length === 0) return;
  const frames = [{ transform: "translateY(-40%)", opacity: 0 }, { transform: "none" }];
  for (const [index, step] of steps.entries()) {
    void move(step, frames, { duration: 400, delay: 300 * index });
  }
  confetti(document.querySelector(".ceremony"));
  sound("triumph");
}
