/** The review's table that splits each player's result into luck and skill. */
import { html, type TemplateResult } from "lit-html";
import { badge } from "../kit/badge";
import { ofSeat } from "../kit/game";
import { nameTag, withName } from "../kit/name";
import { nameOf, t } from "../kit/words";
import type { Player, Review } from "../platform/generated";
import { figureTable } from "../widgets/figures";
import { amountIn, changeIn, valueIn } from "./figures";

/** The longest name that fits beside its figures. */
const NAME_BESIDE = 7;

export function accounts(
  { measure, exact, seats, moves }: Review,
  players: Player[],
  over: boolean,
): TemplateResult {
  const inAContest = <T>(cell: T): T[] => (measure === "points" ? [] : [cell]);
  const hasWritten = seats.some(({ written }) => written !== 0);
  const ifWritten = <T>(cell: T): T[] => (hasWritten ? [cell] : []);
  const heads = [
    t("stats-player"),
    t("review-start"),
    t("review-luck"),
    ...ifWritten(t("review-on-paper")),
    t("review-lost"),
    ...inAContest(t("review-gained")),
    t(over ? "review-result" : "review-so-far"),
  ];
  const rows = seats.map(({ start, luck, written, lost, gained, result }, index) => {
    const player = ofSeat(players, index + 1);
    return [
      html`<span class="who">${badge(player)}${nameTag(player)}</span>`,
      valueIn(measure, start),
      changeIn(measure, luck - written),
      ...ifWritten(changeIn(measure, written)),
      changeIn(measure, -lost),
      ...inAContest(changeIn(measure, gained)),
      html`<b>${valueIn(measure, result)}</b>`,
    ];
  });
  const concessions = seats.map(({ conceded }, index) => {
    if (conceded === 0) return null;
    const cost = amountIn(measure, conceded);
    const words = withName(ofSeat(players, index + 1), (who) =>
      t("review-conceded", { name: nameOf(who), cost }),
    );
    return html`<p class="form-text">${words}</p>`;
  });
  return html`<section class="accounts ${hasWritten || players.some(({ name }) => name.length > NAME_BESIDE) ? "wide-names" : ""}">
    <h2>${t("review-split")}</h2>
    ${figureTable(t("review-split"), heads, rows)}
    ${concessions}
    ${hasWritten ? html`<p class="form-text">${t("review-written")}</p>` : null}
    ${moves.some((move) => move.for_the_win) ? html`<p class="form-text">${t("review-split-for-the-win")}</p>` : null}
    <p class="form-text">${t(`review-split-${measure}`)} ${exact ? null : t("coach-estimates")}</p>
  </section>`;
}
