/** Why one move of Yahtzee is better: what each aims at, and both final cards box by box. */
import { html, type TemplateResult } from "lit-html";
import { die } from "../shared/die";
import { fact } from "../shared/fact";
import type { State } from "../shared/game";
import type { Explanation, MoveNames } from "../shared/game-ui";
import type { Aim, CardPart, CardShare, Why, YahtzeeReason } from "../shared/generated";
import { icon } from "../shared/icons";
import { numberOf, percentOf, percentsOf, t } from "../shared/words";
import { boxName } from "./events";
import "./reason.css";

/** The picture has a row for at most this many parts, and for none that differs by less. */
const ROWS = 4;
const LEAST_GAIN = 0.05;

function partName(part: CardPart): string {
  const isBonus = part === "upper-bonus" || part === "yahtzee-bonus";
  return isBonus ? t(`yahtzee-sum-${part}`) : boxName(part);
}

function cause({ cause, bonus_chances }: YahtzeeReason, names: MoveNames): string {
  const [high = "", low = ""] = percentsOf(
    cause.kind === "aims" ? cause.chances : (bonus_chances ?? []),
  );
  const [more = "", less = ""] = "means" in cause ? cause.means.map((it) => numberOf(it, 1)) : [];
  const box = "score_box" in cause ? boxName(cause.score_box) : "";
  const words = { ...names, high, low, more, less, box };
  switch (cause.kind) {
    case "under-par":
    case "makes-par":
      return t(`yahtzee-why-${cause.kind}`, { ...words, points: cause.points, by: cause.by });
    case "spends":
    case "takes": {
      const later = numberOf(cause.later, 1);
      return t(`yahtzee-why-${cause.kind}`, { ...words, points: cause.points, later });
    }
    case "aims": {
      const id = cause.chances[1] === 0 ? "yahtzee-why-aims-alone" : "yahtzee-why-aims";
      return t(id, { ...words, aim: t("yahtzee-why-aim", { box, par: cause.par ?? 0 }) });
    }
    case "steady":
      if (cause.lead === null) return t("yahtzee-why-steady", words);
      return t("yahtzee-why-leading", { ...words, lead: numberOf(cause.lead) });
    case "bold":
      return t("yahtzee-why-bold", { ...words, behind: numberOf(cause.behind) });
    default:
      return t(`yahtzee-why-${cause.kind}`, words);
  }
}

function balance({ better, worse, reason }: Why<YahtzeeReason>, names: MoveNames): string {
  const gain = better.value - worse.value;
  const points = numberOf(Math.abs(gain), Math.abs(gain) < 0.1 ? 2 : 1);
  if (["steady", "bold", "enough"].includes(reason.cause.kind)) {
    const [high = "", low = ""] = percentsOf([better.chance ?? 0, worse.chance ?? 0]);
    const words = { ...names, points, high, low, side: gain < 0 ? "less" : "more" };
    return t(high === low ? "yahtzee-why-barely-wins" : "yahtzee-why-wins", words);
  }
  if (!/[1-9]/.test(points)) return t("yahtzee-why-by-a-hair", names);
  if (reason.stops_early) return t("yahtzee-why-stops-early", { ...names, points });
  const { in_return: share } = reason;
  if (!share) return t("yahtzee-why-all-in-all", { ...names, points });
  const back = numberOf(share.worse - share.better, 1);
  return t("yahtzee-why-in-return", { ...names, points, back, box: partName(share.part) });
}

function aims(list: Aim[]): unknown {
  if (list.length === 0) return null;
  return html`<p class="why-caption">${t("yahtzee-why-this-turn")}</p>
    ${list.map(({ score_box, par, chance }) => fact(`${boxName(score_box)}${par === null ? "" : `, ${par}+`}`, percentOf(chance, 0), chance))}`;
}

type Points = Omit<CardShare, "part">;

function byBox({ better, worse, reason }: Why<YahtzeeReason>): TemplateResult {
  const size = (share: Points): number => Math.abs(share.better - share.worse);
  const differing = reason.parts
    .filter((share) => size(share) >= LEAST_GAIN)
    .sort((a, b) => size(b) - size(a))
    .slice(0, ROWS);
  const total = { better: better.value, worse: worse.value };
  const rest = differing.reduce(
    (left, share) => ({ better: left.better - share.better, worse: left.worse - share.worse }),
    total,
  );
  const longest = Math.max(...[...differing, rest, total].map(size), LEAST_GAIN);
  const row = (label: string, share: Points): TemplateResult =>
    html`<tr><th scope="row">${label}</th><td>${numberOf(share.better, 1)}</td>
      <td class="box-gain"><span class=${share.better > share.worse ? "better" : "worse"}
        .style=${`--part: ${(50 * size(share)) / longest}%`}></span></td>
      <td>${numberOf(share.worse, 1)}</td></tr>`;
  const rows = (shares: CardShare[]): TemplateResult[] =>
    shares.map((share) => row(partName(share.part), share));
  const table = (body: unknown): TemplateResult => html`<table class="by-box">
    <thead><tr><th scope="col">${t("yahtzee-why-by-box")}</th>
      <th scope="col" class="better">${icon("check")}<span class="visually-hidden">${t("why-better")}</span></th><td></td>
      <th scope="col" class="worse">${icon("close")}<span class="visually-hidden">${t("why-worse")}</span></th></tr></thead>
    <tbody>${body}</tbody><tfoot>${row(t("yahtzee-sum-total"), total)}</tfoot></table>`;
  return html`<div>${table([rows(differing), row(t("yahtzee-why-rest"), rest)])}
    <details class="every-box"><summary>${t("yahtzee-why-every-box")}</summary>${table(rows(reason.parts))}</details></div>`;
}

export function explain(
  why: Why<YahtzeeReason>,
  names: MoveNames,
  { view }: State<"yahtzee">,
): Explanation {
  const { reason } = why;
  const chances = percentsOf(reason.bonus_chances ?? []);
  // A bonus that is already won or lost is the same after both moves.
  const isOpen = reason.bonus_chances?.some((chance) => chance > 0 && chance < 0.9999);
  const differs = chances[0] !== chances[1];
  return {
    position: html`<div class="why-dice" role="img" aria-label=${t("yahtzee-position-dice", { faces: view.roll?.join(" ") ?? "" })}>${view.roll?.map(die)}</div>`,
    sentences: [cause(reason, names), balance(why, names)],
    sides: reason.aims.map((list, side) => [
      isOpen || differs
        ? fact(t("yahtzee-why-bonus-chance"), chances[side] ?? "", reason.bonus_chances?.[side])
        : null,
      aims(list),
    ]),
    picture: byBox(why),
  };
}
