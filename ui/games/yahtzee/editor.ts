/** The fields in which a position of Yahtzee is set up: the dice, and one card at a time. */
import { html, type TemplateResult } from "lit-html";
import { die, FACES } from "../../kit/die";
import { fromTo, seatName, selectField } from "../../kit/fields";
import { ofSeat } from "../../kit/game";
import type { Editing } from "../../kit/game-ui";
import { select } from "../../kit/select";
import { t } from "../../kit/words";
import type {
  CardLayout,
  Roll,
  Row,
  RuleSet,
  YahtzeeLayout,
  YahtzeeView,
} from "../../platform/generated";
import { boxName } from "./events";
import "./editor.css";

const RULE_SETS: RuleSet[] = [
  "official",
  "yatzy",
  "free-joker",
  "no-joker",
  "three",
  "three-in-order",
];
const FIRST_DICE: Roll = [1, 2, 3, 5, 5];
const EMPTY_CARD: CardLayout = { boxes: {}, extra_yahtzees: 0 };

/** What is left of a card under the rules of `view`. */
function fitted({ boxes, extra_yahtzees }: CardLayout, view: YahtzeeView): CardLayout {
  const kept = view.rows.flatMap(({ score_box, holds }) =>
    holds.filter((points) => points === boxes[score_box]).map((points) => [score_box, points]),
  );
  return {
    boxes: Object.fromEntries(kept),
    extra_yahtzees: view.yahtzee_bonus === null ? 0 : extra_yahtzees,
  };
}

class YahtzeeEditor {
  /** The seat whose card is shown. */
  private seat = 1;

  constructor(private readonly editing: Editing<"yahtzee">) {}

  render(): TemplateResult {
    const { editing } = this;
    const { options, layout, handicaps } = editing.diagram;
    const { cards, dice, rolls_left } = layout;
    const { fewest_players, most_players } = editing.listing;
    const seatMany = (count: number): void =>
      editing.change({
        layout: { ...layout, cards: fromTo(1, count).map((seat) => cards[seat - 1] ?? EMPTY_CARD) },
        handicaps: handicaps.slice(0, count),
      });
    const changeRules = (rules: RuleSet): void =>
      editing.restart({ rules }, (_, typed) => ({
        ...typed,
        cards: typed.cards.map((card) => fitted(card, editing.state.view)),
      }));
    const stages = [null, ...fromTo(0, editing.state.view.rolls_in_a_turn - 1).reverse()];
    const changeStage = (rolls: number | null): void =>
      this.change(
        rolls === null ? { dice: null } : { dice: dice ?? FIRST_DICE, rolls_left: rolls },
      );
    const stageInWords = (rolls: number | null): string =>
      rolls === null ? t("yahtzee-edit-unrolled") : `${rolls}`;
    this.seat = Math.min(this.seat, cards.length);
    return html`<div class="fields">
        ${selectField("rules", t("edit-rules"), options.rules, RULE_SETS, changeRules, (rules) => t(`yahtzee-rules-${rules}`))}
        ${selectField("players", t("stats-players"), cards.length, fromTo(fewest_players, most_players), seatMany)}
        ${selectField("stage", t("yahtzee-edit-stage"), dice && rolls_left, stages, changeStage, stageInWords)}
      </div>
      ${this.dice(dice)}
      <fieldset><legend>${t("yahtzee-edit-cards")}</legend>
        ${cards.length > 1 ? this.tabs(cards) : null}
        ${this.card(ofSeat(cards, this.seat))}
      </fieldset>`;
  }

  private change(changes: Partial<YahtzeeLayout>): void {
    this.editing.change({ layout: { ...this.editing.diagram.layout, ...changes } });
  }

  /** Picking a face of dice that have not been rolled puts all five on the table. */
  private dice(dice: Roll | null): TemplateResult {
    const faces = FACES.map((face) => ({ value: `${face}`, label: `${face}` }));
    const options = dice ? faces : [{ value: "", label: "–" }, ...faces];
    return html`<div class="edit-dice">${FIRST_DICE.map((_, index) => {
      const face = dice?.[index] ?? null;
      const turn = (to: string): void =>
        this.change({
          dice: (dice ?? FIRST_DICE).map((each, at) => (at === index ? Number(to) : each)) as Roll,
        });
      return html`<label data-field="die-${index + 1}">${die(face)}
        ${select(t("yahtzee-edit-die", { number: index + 1 }), `${face ?? ""}`, options, turn)}</label>`;
    })}</div>`;
  }

  private tabs(cards: CardLayout[]): TemplateResult {
    const tab = ({ boxes }: CardLayout, index: number): TemplateResult => {
      const show = (): void => {
        this.seat = index + 1;
        this.editing.redraw();
      };
      return html`<button type="button" class="btn btn-paper" data-card=${index + 1} aria-pressed=${this.seat === index + 1} @click=${show}>
        ${seatName(index + 1)} <small>${t("yahtzee-edit-filled", { count: Object.keys(boxes).length })}</small></button>`;
    };
    return html`<div class="tabs edit-cards">${cards.map(tab)}</div>
      <p class="form-text">${t("yahtzee-edit-turn")}</p>`;
  }

  private card(card: CardLayout): TemplateResult {
    const { view } = this.editing.state;
    const change = (changes: Partial<CardLayout>): void =>
      this.change({
        cards: this.editing.diagram.layout.cards.map((each, index) =>
          index + 1 === this.seat ? { ...card, ...changes } : each,
        ),
      });
    const box = ({ score_box, holds }: Row): TemplateResult => {
      const { [score_box]: points = null, ...others } = card.boxes;
      const write = (to: number | null): void =>
        change({ boxes: to === null ? others : { ...others, [score_box]: to } });
      return selectField(score_box, boxName(score_box), points, [null, ...holds], write, (each) =>
        each === null ? t("yahtzee-open") : `${each}`,
      );
    };
    const extras = selectField(
      "extras",
      t("yahtzee-edit-extras"),
      card.extra_yahtzees,
      fromTo(0, view.rows.length - 1),
      (count) => change({ extra_yahtzees: count }),
    );
    return html`<div class="fields edit-boxes">${view.rows.map(box)}${view.yahtzee_bonus === null ? null : extras}</div>`;
  }
}

export function editor(editing: Editing<"yahtzee">): () => TemplateResult {
  const fields = new YahtzeeEditor(editing);
  return () => fields.render();
}
