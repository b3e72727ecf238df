/** The number pads on which Yahtzee's scores, extra Yahtzees and saved rolls are written. */
import { html, type TemplateResult } from "lit-html";
import { fromTo } from "../../kit/fields";
import { ofSeat, type State } from "../../kit/game";
import { briefName } from "../../kit/name";
import { stepper } from "../../kit/stepper";
import { toggle } from "../../kit/toggle";
import { t } from "../../kit/words";
import type { ColumnView, Row, Seat } from "../../platform/generated";
import { type NumberPad, showNumberPad } from "../../widgets/number-pad";
import { countedDice } from "./card";
import { boxId, extraBonusName, yahtzeeName } from "./names";

type Game = State<"yahtzee">;

export function writeTitle({ players }: Game, seat: Seat, box: string): string {
  return t("yahtzee-write-title", { name: briefName(ofSeat(players, seat)), box });
}

export function scoreCaption(row: Row, points: number): unknown {
  if (!row.holds_on_a_first_roll.includes(points)) return countedDice(row, points);
  return html`<small>${t("yahtzee-first-roll")}</small>`;
}

/** The keys are the bonus in all, as it stands on paper. `enter` is given the number of extra Yahtzees. */
export function askForExtras(state: Game, seat: Seat, enter: NumberPad["enter"]): Promise<void> {
  const { card, columns, rows } = state.view;
  const { yahtzee_bonus, next_yahtzee_bonus: each, extra_yahtzees } = ofSeat(columns, seat);
  const most = Math.min(yahtzee_bonus / each + 3, rows.length - 1);
  return showNumberPad({
    title: () => writeTitle(state, seat, extraBonusName(card)),
    scores: () => fromTo(extra_yahtzees.length, most).map((count) => count * each),
    current: () => yahtzee_bonus,
    caption: (points) => (points > 0 && html`<small>${points / each} × ${each}</small>`) || null,
    enter: async (points) => (points === yahtzee_bonus ? null : enter(points / each)),
  });
}

export function askForSaved(state: Game, seat: Seat, enter: NumberPad["enter"]): Promise<void> {
  const { card, columns, rows } = state.view;
  const turns = rows.filter(({ points }) => points[seat - 1] !== null).length;
  const { saved_rolls } = ofSeat(columns, seat);
  return showNumberPad({
    title: () => writeTitle(state, seat, t("yahtzee-sum-saved")),
    scores: () => fromTo(0, (card.rolls - 1) * turns),
    current: () => saved_rolls,
    enter: async (rolls) => (rolls === saved_rolls ? null : enter(rolls)),
  });
}

/** The box that a score is being chosen for, and what else is said of its turn. */
export class Score {
  private isExtra: boolean;
  private rolls: number;
  private readonly column: ColumnView;

  constructor(
    private readonly state: Game,
    seat: Seat,
    public row: Row,
  ) {
    this.column = ofSeat(state.view.columns, seat);
    this.isExtra = this.column.extra_yahtzees.includes(boxId(row.score_box));
    this.rolls = state.view.card.rolls;
  }

  private get rollsInHand(): number {
    return this.state.view.card.rolls + this.column.saved_rolls;
  }

  moveTo(row: Row): void {
    this.row = row;
    this.isExtra &&= this.canBeExtra();
  }

  keys(): Pick<NumberPad, "scores" | "caption"> {
    return {
      scores: () => (this.isExtra ? this.row.holds_as_extra : this.row.holds),
      caption: (points) => scoreCaption(this.row, points),
    };
  }

  rollsUsed(redraw: () => void): TemplateResult | null {
    if (!this.state.view.card.saved_rolls) return null;
    const change = (rolls: number): void => {
      this.rolls = rolls;
      redraw();
    };
    const label = t("yahtzee-rolls-used", { rolls: this.rollsInHand });
    return stepper("rolls-used", label, this.rolls, change, { min: 1, max: this.rollsInHand });
  }

  extraSwitch(redraw: () => void): TemplateResult | null {
    if (!this.canBeExtra()) return null;
    const words = { bonus: this.column.next_yahtzee_bonus, box: yahtzeeName(this.state.view.card) };
    return toggle("extra", t("yahtzee-mark-extra", words), this.isExtra, () => {
      this.isExtra = !this.isExtra;
      redraw();
    });
  }

  /** Whoever rolls a second Yahtzee is likely to tap the Yahtzee box first. */
  noteOnExtras(): TemplateResult | null {
    const { card } = this.state.view;
    const isItsBox = card.yahtzee_box && boxId(card.yahtzee_box) === boxId(this.row.score_box);
    if (this.column.next_yahtzee_bonus === 0 || !isItsBox) return null;
    return html`<p class="number-pad-note">${t("yahtzee-extra-how", { row: extraBonusName(card) })}</p>`;
  }

  /** As in `full-house 25 extra`. */
  text(points: number): string {
    const isExtra = this.isExtra && this.row.holds_as_extra.includes(points);
    return `${boxId(this.row.score_box)} ${points}${isExtra ? " extra" : ""}`;
  }

  savedText(): string {
    return this.state.view.card.saved_rolls ? ` saved ${this.rollsInHand - this.rolls}` : "";
  }

  private canBeExtra(): boolean {
    return this.column.next_yahtzee_bonus > 0 && this.row.holds_as_extra.length > 0;
  }
}
