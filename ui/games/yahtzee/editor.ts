/** Setting up a position of Yahtzee on the board itself: a tap turns a die, or fills a box. */
import { html, type TemplateResult } from "lit-html";
import { die } from "../../kit/die";
import { fromTo } from "../../kit/fields";
import { ofSeat, type State } from "../../kit/game";
import type { Editing } from "../../kit/game-ui";
import { iconButton } from "../../kit/icons";
import { stepper } from "../../kit/stepper";
import { t } from "../../kit/words";
import { announce } from "../../platform/announce";
import type { ColumnLayout, Row, Seat, YahtzeeLayout, YahtzeeView } from "../../platform/generated";
import { showNumberPad } from "../../widgets/number-pad";
import { card, type Writing } from "./card";
import { cardButton, chooseCard } from "./card-list";
import { CardTabs, stepThroughBoxes } from "./card-tabs";
import { boxId, boxName } from "./names";
import { pickBoxToCorrect } from "./pad";
import { askForExtras, askForSaved, scoreCaption, writeTitle } from "./pad-keys";
import "./editor.css";

const FIRST_DICE = [1, 2, 3, 5, 5, 6];
const EMPTY: ColumnLayout = { boxes: {}, extra_yahtzees: 0 };

/** What is left of a column on the card of `view`. */
function fitted(
  { boxes, extra_yahtzees, saved_rolls }: ColumnLayout,
  { card, rows }: YahtzeeView,
): ColumnLayout {
  const kept: [string, number][] = [];
  for (const { score_box, holds } of rows) {
    const points = holds.find((each) => each === boxes[boxId(score_box)]);
    if (points !== undefined) kept.push([boxId(score_box), points]);
    else if (card.in_order) break;
  }
  const earnsExtras =
    card.extra?.points &&
    kept.some(([id, points]) => card.yahtzee_box && id === boxId(card.yahtzee_box) && points > 0);
  const saved = Math.min(saved_rolls ?? 0, card.saved_rolls ? (card.rolls - 1) * kept.length : 0);
  return {
    boxes: Object.fromEntries(kept),
    extra_yahtzees: earnsExtras ? extra_yahtzees : 0,
    ...(saved > 0 && { saved_rolls: saved }),
  };
}

/** The most rolls that the player to move can have left after a roll. */
function mostRollsLeft(cards: ColumnLayout[], { card }: YahtzeeView): number {
  const filled = cards.map(({ boxes }) => Object.keys(boxes).length);
  return card.rolls - 1 + (cards[filled.indexOf(Math.min(...filled))]?.saved_rolls ?? 0);
}

/** Leaves out whatever a change has made impossible. */
function tidied({ cards, dice, rolls_left }: YahtzeeLayout, view: YahtzeeView): YahtzeeLayout {
  const columns = cards.map((column) => fitted(column, view));
  return {
    cards: columns,
    dice: dice && FIRST_DICE.slice(0, view.card.dice).map((face, index) => dice[index] ?? face),
    rolls_left: Math.min(rolls_left, mostRollsLeft(columns, view)),
  };
}

class YahtzeeEditor {
  private readonly tabs: CardTabs;

  constructor(private readonly editing: Editing<"yahtzee">) {
    this.tabs = new CardTabs(
      () => editing.redraw(),
      () => true,
    );
  }

  private get layout(): YahtzeeLayout {
    return this.editing.diagram.layout;
  }

  /** The last position that could occur, with the boxes as they have been set since. */
  private get state(): State<"yahtzee"> {
    const { state } = this.editing;
    const written = (row: Row): Row["points"] =>
      row.points.map(
        (_, seat) =>
          Object.entries(this.layout.cards[seat]?.boxes ?? {}).find(
            ([id]) => id === boxId(row.score_box),
          )?.[1] ?? null,
      );
    const rows = state.view.rows.map((row) => ({ ...row, points: written(row), offer: null }));
    return { ...state, view: { ...state.view, rows } };
  }

  render(): TemplateResult {
    const { editing, layout, state } = this;
    const { options, handicaps } = editing.diagram;
    const { fewest_players: min, most_players: max } = editing.listing;
    const seatMany = (count: number): void => {
      const cards = fromTo(1, count).map((seat) => layout.cards[seat - 1] ?? EMPTY);
      editing.change({
        layout: tidied({ ...layout, cards }, state.view),
        handicaps: handicaps.slice(0, count),
      });
    };
    const changeCard = async (): Promise<void> => {
      const rules = await chooseCard(options.rules);
      if (rules) editing.restart({ rules }, (_, typed) => tidied(typed, editing.state.view));
    };
    const writing = this.writing(state);
    const arrows = (event: KeyboardEvent): void => {
      if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
      event.preventDefault();
      stepThroughBoxes(event.key === "ArrowDown", state.turn);
    };
    return html`<div class="edit-head">
        ${cardButton(options.rules, changeCard, false)}
        ${iconButton("eraser", t("pad-correct"), () => pickBoxToCorrect(state, writing))}
        ${stepper("players", t("stats-players"), layout.cards.length, seatMany, { min, max })}
      </div>
      <div class="board edit-board" .style=${`--boxes: ${state.view.rows.length}`} @keydown=${arrows}><div class="yahtzee" .style=${`--dice: ${state.view.card.dice}`}>
        <div class="tray">${this.dice()}${this.stage()}</div>
        ${this.tabs.render(state)}
        ${card(state, { inFront: this.tabs.inFront(state), writing })}
      </div></div>`;
  }

  private change(changes: Partial<YahtzeeLayout>): void {
    this.editing.change({
      layout: tidied({ ...this.layout, ...changes }, this.editing.state.view),
    });
  }

  /** The first tap on dice that have not been rolled puts them all on the table. */
  private dice(): TemplateResult {
    const { dice } = this.layout;
    const button = (index: number): TemplateResult => {
      const [number, face] = [index + 1, dice?.[index] ?? null];
      const turn = (): void => {
        this.change({ dice: dice?.with(index, ((face ?? 0) % 6) + 1) ?? FIRST_DICE });
        announce(t("yahtzee-position-dice", { faces: this.layout.dice?.join(" ") ?? "" }));
      };
      return html`<button type="button" class="die-button" data-die=${number} data-face=${face ?? ""}
        aria-label=${t("yahtzee-edit-die", { number, face: face ?? 0 })} @click=${turn}><span class="die-slide">${die(face)}</span></button>`;
    };
    return html`<div class="dice">${this.editing.state.view.kept.map((_, index) => button(index))}</div>`;
  }

  /** One roll more than there can be after a roll stands for dice that are still in the cup. */
  private stage(): TemplateResult {
    const { cards, dice, rolls_left } = this.layout;
    const max = mostRollsLeft(cards, this.editing.state.view) + 1;
    const change = (rolls: number): void =>
      this.change({ dice: rolls === max ? null : (dice ?? FIRST_DICE), rolls_left: rolls });
    return stepper("stage", t("yahtzee-edit-stage"), dice ? rolls_left : max, change, {
      min: 0,
      max,
    });
  }

  private writing(state: State<"yahtzee">): Writing {
    const change = async (seat: Seat, changes: Partial<ColumnLayout>): Promise<null> => {
      const { cards } = this.layout;
      this.tabs.pick(seat);
      this.change({ cards: cards.with(seat - 1, { ...ofSeat(cards, seat), ...changes }) });
      return null;
    };
    const write = (seat: Seat, row: Row): void => {
      const [id, current] = [boxId(row.score_box), ofSeat(row.points, seat)];
      const { [id]: _, ...others } = ofSeat(this.layout.cards, seat).boxes;
      void showNumberPad({
        title: () => writeTitle(state, seat, boxName(row.score_box)),
        scores: () => row.holds,
        caption: (points) => scoreCaption(row, points),
        current: () => current,
        enter: (points) => change(seat, { boxes: { ...others, [id]: points } }),
        ...(current !== null && { empty: () => change(seat, { boxes: others }) }),
      });
    };
    return {
      isOpenTo: () => true,
      write,
      correct: write,
      countExtras: (seat) =>
        void askForExtras(state, seat, (extra_yahtzees) => change(seat, { extra_yahtzees })),
      countSaved: (seat) =>
        void askForSaved(state, seat, (saved_rolls) => change(seat, { saved_rolls })),
    };
  }
}

export function editor(editing: Editing<"yahtzee">): () => TemplateResult {
  const board = new YahtzeeEditor(editing);
  return () => board.render();
}
