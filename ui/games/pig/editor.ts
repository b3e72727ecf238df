/** The fields in which a position of Pig is set up. */
import { html, type TemplateResult } from "lit-html";
import { fromTo, numberField, seatName, selectField } from "../../kit/fields";
import type { Editing } from "../../kit/game-ui";
import { t } from "../../kit/words";
import type { PigLayout } from "../../platform/generated";

export function editor(editing: Editing<"pig">): () => TemplateResult {
  return () => {
    const { options, layout, handicaps } = editing.diagram;
    const { scores, seat, turn_total } = layout;
    const { fewest_players, most_players } = editing.listing;
    const change = (changes: Partial<PigLayout>): void =>
      editing.change({ layout: { ...layout, ...changes } });
    const seatMany = (count: number): void => {
      const all = fromTo(1, count).map((each) => scores[each - 1] ?? 0);
      editing.change({
        layout: { ...layout, scores: all, seat: Math.min(seat, count) },
        handicaps: handicaps.slice(0, count),
      });
    };
    // The scores already hold any head start and handicap, whose limits depend on the target.
    const aim = (target: number): void =>
      editing.change({ options: { ...options, target, head_start: 0 }, handicaps: [] });
    const score = (points: number, index: number): TemplateResult =>
      numberField(
        `score-${index + 1}`,
        t("pig-edit-score", { name: seatName(index + 1) }),
        points,
        (typed) => change({ scores: scores.map((each, at) => (at === index ? typed : each)) }),
      );
    return html`<div class="fields">
        ${numberField("target", t("pig-target"), options.target, aim)}
        ${selectField("players", t("stats-players"), scores.length, fromTo(fewest_players, most_players), seatMany)}
      </div>
      <div class="fields">${scores.map(score)}</div>
      <div class="fields">
        ${selectField("seat", t("edit-to-move"), seat, fromTo(1, scores.length), (to) => change({ seat: to }), seatName)}
        ${numberField("turn-total", t("pig-turn-total"), turn_total, (total) => change({ turn_total: total }))}
      </div>`;
  };
}
