/** Why one move of Yahtzee is better: what each aims at, and both final cards box by box. */
import { html, type TemplateResult } from "lit-html";
import { die } from "../../kit/die";
import { fact } from "../../kit/fact";
import type { State } from "../../kit/game";
import type { Illustration } from "../../kit/game-ui";
import { icon } from "../../kit/icons";
import { numberOf, percentOf, percentsOf, t } from "../../kit/words";
import type {
  Aim,
  CardPart,
  CardShare,
  CardView,
  Why,
  YahtzeeReason,
} from "../../platform/generated";
import { boxId, boxName, extraBonusName } from "./names";
import "./reason.css";

/** A bar is at its full length only for a difference of at least this. */
const LEAST_GAIN = 0.05;

function partName(part: CardPart, card: CardView): string {
  if (part === "yahtzee-bonus") return extraBonusName(card);
  return part === "upper-bonus" ? t("yahtzee-sum-upper-bonus") : boxName(part);
}

function aimName({ score_box, par, chance, as_joker }: Aim): string {
  const box = boxName(score_box);
  if (as_joker > chance / 2) return t("yahtzee-why-as-joker", { box });
  return par === null ? box : `${box}, ${par}+`;
}

function aims(list: Aim[]): unknown {
  if (list.length === 0) return null;
  return html`<p class="why-caption">${t("yahtzee-why-this-turn")}</p>
    ${list.map((aim) => fact(aimName(aim), percentOf(aim.chance, 0), aim.chance))}`;
}

type Points = Omit<CardShare, "part">;

function byBox({ better, worse, reason }: Why<YahtzeeReason>, card: CardView): TemplateResult {
  const size = (share: Points): number => Math.abs(share.better - share.worse);
  const total = { better: better.value, worse: worse.value };
  const rest = reason.leading.reduce(
    (left, share) => ({ better: left.better - share.better, worse: left.worse - share.worse }),
    total,
  );
  const longest = Math.max(...[...reason.leading, rest, total].map(size), LEAST_GAIN);
  const row = (label: string, share: Points): TemplateResult =>
    html`<tr><th scope="row">${label}</th><td>${numberOf(share.better, 1)}</td>
      <td class="box-gain"><span class=${share.better > share.worse ? "better" : "worse"}
        .style=${`--part: ${(50 * size(share)) / longest}%`}></span></td>
      <td>${numberOf(share.worse, 1)}</td></tr>`;
  const rows = (shares: CardShare[]): TemplateResult[] =>
    shares.map((share) => row(partName(share.part, card), share));
  const table = (body: unknown): TemplateResult => html`<table class="by-box">
    <thead><tr><th scope="col">${t(reason.exact ? "yahtzee-why-by-box" : "yahtzee-why-by-box-estimated")}</th>
      <th scope="col" class="better">${icon("check")}<span class="visually-hidden">${t("why-better")}</span></th><td></td>
      <th scope="col" class="worse">${icon("close")}<span class="visually-hidden">${t("why-worse")}</span></th></tr></thead>
    <tbody>${body}</tbody><tfoot>${row(t("yahtzee-sum-total"), total)}</tfoot></table>`;
  const hasRest = Math.max(rest.better, rest.worse) >= LEAST_GAIN;
  const shownRest = { better: Math.max(rest.better, 0), worse: Math.max(rest.worse, 0) };
  return html`<div>${table([rows(reason.leading), hasRest ? row(t("yahtzee-why-rest"), shownRest) : null])}
    <details class="every-box"><summary>${t("yahtzee-why-every-box")}</summary>${table(rows(reason.parts))}</details></div>`;
}

export function illustrate(why: Why<YahtzeeReason>, { view }: State<"yahtzee">): Illustration {
  const { reason } = why;
  const chances = percentsOf(reason.bonus_chances ?? []);
  // A bonus that is already won or lost is the same after both moves.
  const isOpen = reason.bonus_chances?.some((chance) => chance > 0 && chance < 0.9999);
  const placeOf = ({ score_box }: Aim): number =>
    view.rows.findIndex((row) => boxId(row.score_box) === boxId(score_box));
  const differs = chances[0] !== chances[1];
  return {
    position: html`<div class="why-dice" role="img" aria-label=${t("yahtzee-position-dice", { faces: view.roll?.join(" ") ?? "" })}>${view.roll?.map(die)}</div>`,
    sides: reason.aims.map((list, side) => [
      isOpen || differs
        ? fact(t("yahtzee-why-bonus-chance"), chances[side] ?? "", reason.bonus_chances?.[side])
        : null,
      aims([...list].sort((a, b) => placeOf(a) - placeOf(b))),
    ]),
    picture: byBox(why, view.card),
  };
}
