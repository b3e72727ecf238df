/** The card: one table, with a column for each player. */
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { colourOf } from "../../kit/badge";
import { countUp } from "../../kit/count-up";
import { die } from "../../kit/die";
import { ofSeat, type State } from "../../kit/game";
import { adviceMark, icon } from "../../kit/icons";
import { nameTag } from "../../kit/name";
import { seatMark } from "../../kit/seat-heading";
import { nameOf, t } from "../../kit/words";
import type { ColumnView, Offer, Row, Seat, YahtzeeRefusal } from "../../platform/generated";
import { boxHint, boxMark, example, showBox } from "./box-rules";
import { boxId, boxName, cardName, extraBonusName } from "./names";
import "./card.css";

type Game = State<"yahtzee">;

/** What a tap on the card does where scores are written by hand: on the pad, and in the editor. */
export interface Writing {
  /** Whether a seat's open boxes take a written score now. */
  isOpenTo(seat: Seat): boolean;
  write(seat: Seat, row: Row): void;
  correct(seat: Seat, row: Row): void;
  countExtras(seat: Seat): void;
  countSaved(seat: Seat): void;
}

export interface CardUse {
  /** The column that a phone shows, or that stands out of two. */
  inFront: Seat;
  swipe?: EventListenerObject;
  /** Scores the dice in a box. Without it, the offers are disabled. */
  score?: ((row: Row) => void) | undefined;
  /** The id of the box to point out. */
  advised?: string | undefined;
  writing?: Writing | undefined;
}

/** A card of up to this many rows stays in one piece on a phone. */
const FEW_ROWS = 7;

export function forbiddenBecause(reason: YahtzeeRefusal): string {
  const box = "score_box" in reason ? boxName(reason.score_box) : "";
  const { kind } = reason;
  // The other refusals are about a move as a whole, and never lock one box.
  const locksBox = kind === "joker-upper" || kind === "joker-lower" || kind === "out-of-order";
  return locksBox ? t(`yahtzee-forbidden-${kind}`, { box }) : t("error-refused");
}

/** The dice that make up a score in an upper box. */
export function countedDice({ face }: Row, points: number): TemplateResult | null {
  const dice = face && Array.from({ length: points / face }, () => die(face));
  return dice ? html`<span class="counted-dice" aria-hidden="true">${dice}</span>` : null;
}

export function parInWords(over: number, dice: number | null): string {
  const side = over === 0 ? "on" : over > 0 ? "over" : "under";
  return t(`yahtzee-par-${side}`, { points: Math.abs(over), dice: dice ?? 0 });
}

/** At the end a phone shows the whole table, where its usual layout would hide some of the cards. */
export function showsAll({ turn, players }: Game): boolean {
  return turn === null && players.length > 2;
}

export function card(state: Game, use: CardUse): TemplateResult {
  return new CardTable(state, use).render();
}

class CardTable {
  /** The ids of the buttons that have been drawn, for the menu that owns them. */
  private readonly buttons: { id: string; seat: Seat }[] = [];

  constructor(
    private readonly state: Game,
    private readonly use: CardUse,
  ) {}

  render(): TemplateResult {
    const { view, players, turn } = this.state;
    const lines = this.lines();
    const total = this.sum(
      "total",
      t("yahtzee-sum-total"),
      "",
      ({ total }) => html`<b ${countUp(total)}>${total}</b>`,
    );
    // `aria-owns` puts the scoring buttons in a menu of their own for screen readers, because inside
    // a table of this web view Orca calls every row "row 1".
    const owned = this.buttons.sort(
      (a, b) => Number(a.seat !== turn) - Number(b.seat !== turn) || a.seat - b.seat,
    );
    const menu = html`<div role="menu" aria-label=${t("yahtzee-offers")} aria-owns=${owned.map(({ id }) => id).join(" ")}></div>`;
    const look = view.card.pictures ? "pictures" : view.rows.length < 4 ? "short" : "";
    return html`<div class="score-card sheet ${look} ${showsAll(this.state) ? "" : "in-halves"}" data-players=${players.length}
      @touchstart=${this.use.swipe} @touchend=${this.use.swipe}>
      <div class="card-boxes"><table aria-label=${t("yahtzee-card")}>
        <thead><tr>
          <th scope="col">${cardName(view.card)}</th>
          ${players.map(
            (player, i) =>
              html`<th scope="col" class="${colourOf(player)} ${this.isLit(i + 1) ? "worn" : ""}"><div>${seatMark(player)}${nameTag(player)}</div></th>`,
          )}
        </tr></thead>
        <tbody>${lines}</tbody>
        <tfoot>${total("")}</tfoot>
      </table></div>
      ${owned.length > 0 ? this.keyedByRoll(menu) : null}
    </div>`;
  }

  /** A phone puts the rows in two halves. They part after the upper section if that makes them about even. */
  private lines(): TemplateResult[] {
    const { view, players } = this.state;
    const { upper_bonus: bonus, extra, saved_rolls } = view.card;
    const lines = view.rows.map((row, index) => this.box(row, index));
    const upper = view.rows.findLastIndex(({ face }) => face !== null) + 1;
    if (bonus) {
      const cell = (column: ColumnView): unknown => this.progress(bonus.needs, column);
      lines.splice(
        upper,
        0,
        this.sum("upper-bonus", t("yahtzee-sum-upper-bonus"), t("yahtzee-upper-hint", bonus), cell),
      );
    }
    if (extra) {
      const cell = (column: ColumnView, seat: Seat): unknown => this.extras(column, seat);
      lines.push(
        this.sum(
          "yahtzee-bonus",
          extraBonusName(view.card),
          t("yahtzee-extra-hint", { points: extra.points }),
          cell,
        ),
      );
    }
    if (saved_rolls)
      lines.push(
        this.sum("saved-rolls", t("yahtzee-sum-saved"), "", (column, seat) =>
          this.saved(column, seat),
        ),
      );
    const section = upper + Number(!!bonus);
    const isEven = Math.abs(lines.length - 2 * section) <= 2;
    const left =
      lines.length <= FEW_ROWS ? lines.length : isEven ? section : Math.ceil(lines.length / 2);
    const handicap = this.sum("handicap", t("yahtzee-sum-handicap"), "", (_, seat) => {
      const points = ofSeat(players, seat).handicap;
      return points ? html`<b>+${points}</b>` : 0;
    });
    return [
      ...lines.map((line, index) => line(index < left ? "left" : index === left ? "top" : "")),
      ...(players.some(({ handicap }) => handicap) ? [handicap("left")] : []),
    ];
  }

  private isLit(seat: Seat): boolean {
    return this.state.turn === seat || !!this.state.winners?.includes(seat);
  }

  /** WebKit drops a button from the menu when its label changes, so they are made anew for each roll. */
  private keyedByRoll(part: TemplateResult): unknown {
    const { turn, view, scores } = this.state;
    const writes = this.use.writing?.isOpenTo(turn ?? 1);
    const filled = view.rows.flatMap(({ points }) => points).filter((each) => each !== null).length;
    return keyed(
      `${turn} ${view.roll} ${writes} ${filled} ${scores} ${document.documentElement.lang}`,
      part,
    );
  }

  private cells(content: (column: ColumnView, seat: Seat) => unknown): TemplateResult[] {
    return this.state.players.map((player, index) => {
      const seat = index + 1;
      return html`<td class="${colourOf(player)} ${this.isLit(seat) ? "lit" : ""} ${seat === this.use.inFront ? "in-front" : ""}">${content(ofSeat(this.state.view.columns, seat), seat)}</td>`;
    });
  }

  /** A row is returned as a function of its place on a phone. */
  private sum(
    id: string,
    name: string,
    hint: string,
    content: (column: ColumnView, seat: Seat) => unknown,
  ): (place: string) => TemplateResult {
    const cells = this.cells(content);
    return (place) =>
      html`<tr class="sum ${place}" data-row=${id}><th scope="row"><div>${label(name, hint)}</div></th>${cells}</tr>`;
  }

  private box(row: Row, index: number): (place: string) => TemplateResult {
    const cells = this.cells((_, seat) => this.entry(row, index, seat));
    const mark = this.state.view.card.pictures && row.face === null ? example(row) : boxMark(row);
    const isOwn = typeof row.score_box !== "string";
    // A keyboard or a screen reader finds the examples in "How to play".
    return (place) => html`<tr data-row=${boxId(row.score_box)} data-index=${index} class=${place}>
      <th scope="row"><div class="about-box ${isOwn ? "own-box" : ""}" @click=${() => showBox(row)}>${mark}${label(boxName(row.score_box), boxHint(row))}</div></th>${cells}</tr>`;
  }

  private entry(row: Row, index: number, seat: Seat): unknown {
    const [{ view, turn }, { writing, advised }] = [this.state, this.use];
    const points = ofSeat(row.points, seat);
    if (points !== null) {
      // A keyboard or a screen reader finds the boxes to correct in a list: see `pickBoxToCorrect`.
      const amend =
        writing &&
        html`<span class="amend" title=${t("pad-correct")} @click=${() => writing.correct(seat, row)}></span>`;
      return html`<b class=${points === 0 ? "zero" : ""}>${this.pictured(row, points)}${points}</b>${amend}`;
    }
    const isNext =
      !view.card.in_order || view.rows.find((each) => each.points[seat - 1] === null) === row;
    if (writing?.isOpenTo(seat) && isNext) {
      const box = boxName(row.score_box);
      const words = seat === turn ? t("yahtzee-write", { box }) : this.titled(seat, box);
      return this.blank(
        `blank-${seat}-${index}`,
        seat,
        boxId(row.score_box),
        words,
        icon("pencil"),
        () => writing.write(seat, row),
      );
    }
    if (!row.offer || turn !== seat || writing?.isOpenTo(seat))
      return html`<span class="visually-hidden">${t("yahtzee-open")}</span>`;
    this.buttons.push({ id: `offer-${index}`, seat });
    return [
      this.keyedByRoll(this.offer(row, `offer-${index}`, row.offer)),
      adviceMark(boxId(row.score_box) === advised),
    ];
  }

  private pictured(row: Row, points: number): TemplateResult | null {
    return this.state.view.card.pictures ? countedDice(row, points) : null;
  }

  private titled(seat: Seat, box: string): string {
    return t("yahtzee-write-title", { name: nameOf(ofSeat(this.state.players, seat)), box });
  }

  private offer(row: Row, id: string, offer: Offer): TemplateResult {
    const [box, name] = [boxId(row.score_box), boxName(row.score_box)];
    if (offer.kind === "forbidden") {
      const why = forbiddenBecause(offer.reason);
      return html`<button type="button" role="menuitem" class="offer forbidden" id=${id} data-box=${box} aria-disabled="true"
        title=${why} aria-label="${name}: ${why}">${icon("lock")}</button>`;
    }
    const { points, yahtzee_bonus: bonus } = offer;
    return html`<button type="button" role="menuitem" class="offer ${points === 0 ? "nothing" : ""}" id=${id} data-box=${box}
      ?disabled=${!this.use.score} aria-label=${t("yahtzee-offer", { box: name, points, bonus })}
      @click=${() => this.use.score?.(row)}>
      <span>${this.pictured(row, points)}${points}${bonus > 0 ? html`<small>+${bonus}</small>` : null}</span></button>`;
  }

  /** A cell that takes something written. Out of turn it is quiet, and the arrow keys lead to it. */
  private blank(
    id: string,
    seat: Seat,
    what: string,
    words: string,
    content: unknown,
    write: () => void,
  ): unknown {
    const isQuiet = seat !== this.state.turn;
    this.buttons.push({ id, seat });
    return this.keyedByRoll(html`<button type="button" role="menuitem" class="offer blank ${isQuiet ? "quiet" : ""}" id=${id}
      tabindex=${isQuiet ? -1 : nothing} data-write=${what} data-seat=${seat} aria-label=${words} @click=${write}><span>${content}</span></button>`);
  }

  private extras({ yahtzee_bonus: bonus, next_yahtzee_bonus }: ColumnView, seat: Seat): unknown {
    const { writing } = this.use;
    if (!writing || next_yahtzee_bonus === 0) return bonus > 0 ? html`<b>+${bonus}</b>` : 0;
    const words = `${this.titled(seat, extraBonusName(this.state.view.card))}, ${bonus}`;
    return this.blank(`extras-${seat}`, seat, "extras", words, html`<b>+${bonus}</b>`, () =>
      writing.countExtras(seat),
    );
  }

  private saved({ saved_rolls }: ColumnView, seat: Seat): unknown {
    const [{ view, turn }, { writing }] = [this.state, this.use];
    // A turn's own rolls are used first.
    const rolls = seat === turn && !writing ? Math.min(saved_rolls, view.rolls_left) : saved_rolls;
    const hasPlayed = view.rows.some(({ points }) => points[seat - 1] !== null);
    if (!writing?.isOpenTo(seat) || !hasPlayed) return rolls > 0 ? html`<b>${rolls}</b>` : 0;
    const words = `${this.titled(seat, t("yahtzee-sum-saved"))}, ${rolls}`;
    return this.blank(`saved-${seat}`, seat, "saved", words, html`<b>${rolls}</b>`, () =>
      writing.countSaved(seat),
    );
  }

  private progress(
    needs: number,
    { upper_total: total, upper_bonus: bonus, over_par: over }: ColumnView,
  ): unknown {
    if (total >= needs) return html`<b>+${bonus}</b>`;
    const words = over === null ? "" : parInWords(over, this.state.view.card.dice_for_par);
    // CSS draws the figure, or only an arrow where the column has no room for it.
    const par =
      over !== null &&
      html`<span class="par ${over < 0 ? "behind" : ""}" role="img" aria-label=${words} title=${words}
        data-par=${over === 0 ? "±0" : Math.abs(over)} data-arrow=${over === 0 ? "" : over > 0 ? "▲" : "▼"}></span>`;
    return html`<span class="to-bonus" .style=${`--part: ${(100 * total) / needs}%`}>${total}/${needs}${par || null}</span>`;
  }
}

function label(name: string, hint: string): TemplateResult {
  return html`<span class="box-name">${name}</span><span class="if-room"><small>${hint}</small></span>`;
}
