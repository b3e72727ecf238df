/** The card: one table, with a column for each player. */
import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { colourOf } from "../../kit/badge";
import { countUp } from "../../kit/count-up";
import { die } from "../../kit/die";
import { ofSeat, type State, type TableControls } from "../../kit/game";
import { adviceMark, type IconName, icon } from "../../kit/icons";
import { nameTag } from "../../kit/name";
import { seatMark } from "../../kit/seat-heading";
import { has, nameOf, t } from "../../kit/words";
import type {
  CardView,
  Offer,
  Row,
  ScoreBox,
  Seat,
  YahtzeeRefusal,
} from "../../platform/generated";
import { boxName } from "./events";
import type { ScorePad } from "./pad";
import "./card.css";

const MARKS: Partial<Record<ScoreBox, IconName>> = {
  "one-pair": "square2",
  "two-pairs": "grid",
  "three-of-a-kind": "square3",
  "four-of-a-kind": "square4",
  "full-house": "home",
  "small-straight": "steps",
  "large-straight": "moreSteps",
  chance: "clover",
};

export function forbiddenBecause(reason: YahtzeeRefusal): string {
  const box = "score_box" in reason ? boxName(reason.score_box) : "";
  const { kind } = reason;
  // The other refusals are about a move as a whole, and never lock one box.
  const locksBox = kind === "joker-upper" || kind === "joker-lower" || kind === "out-of-order";
  return locksBox ? t(`yahtzee-forbidden-${kind}`, { box }) : t("error-refused");
}

function boxHint({ view }: State<"yahtzee">, { score_box: box, face }: Row): string {
  if (face !== null) return t("yahtzee-hint-upper", { face });
  const [yatzy, usual] = [`yahtzee-yatzy-hint-${box}`, `yahtzee-hint-${box}`];
  if (view.rules === "yatzy" && has(yatzy)) return t(yatzy);
  return has(usual) ? t(usual) : "";
}

function offerButton(box: ScoreBox, offer: Offer, table: TableControls): TemplateResult {
  if (offer.kind === "forbidden") {
    const why = forbiddenBecause(offer.reason);
    return html`<button type="button" role="menuitem" class="offer forbidden" id="offer-${box}" data-box=${box} aria-disabled="true"
      title=${why} aria-label="${boxName(box)}: ${why}">${icon("lock")}</button>`;
  }
  const { points, yahtzee_bonus: bonus } = offer;
  return html`<button type="button" role="menuitem" class="offer ${points === 0 ? "nothing" : ""}" id="offer-${box}" data-box=${box}
    ?disabled=${!table.live} aria-label=${t("yahtzee-offer", { box: boxName(box), points, bonus })}
    @click=${() => table.play(`score ${box}`, box)}>
    <span>${points}${bonus > 0 ? html`<small>+${bonus}</small>` : null}</span></button>`;
}

export function parInWords(over: number): string {
  const side = over === 0 ? "on" : over > 0 ? "over" : "under";
  return t(`yahtzee-par-${side}`, { points: Math.abs(over) });
}

/** CSS draws the figure, or only an arrow where the column has no room for it. */
function parMark(over: number | null): TemplateResult | null {
  if (over === null) return null;
  const words = parInWords(over);
  return html`<span class="par ${over < 0 ? "behind" : ""}" role="img" aria-label=${words} title=${words}
    data-par=${over === 0 ? "±0" : Math.abs(over)} data-arrow=${over === 0 ? "" : over > 0 ? "▲" : "▼"}></span>`;
}

function blankId({ score_box }: Row, seat: Seat): string {
  return `blank-${seat}-${score_box}`;
}

/** An open box that takes a written score. */
function blankButton(state: State<"yahtzee">, seat: Seat, row: Row, pad: ScorePad): TemplateResult {
  const words = { box: boxName(row.score_box), name: nameOf(ofSeat(state.players, seat)) };
  const firstOpen = state.view.rows.find(({ points }) => points[seat - 1] === null);
  return html`<button type="button" role="menuitem" class="offer blank" id=${blankId(row, seat)}
    data-write=${row.score_box} data-seat=${seat} ?data-focus=${pad.copying && seat === pad.copiedTo && row === firstOpen}
    aria-label=${t(pad.copying ? "yahtzee-write-title" : "yahtzee-write", words)}
    @click=${() => pad.write(state, seat, row)}><span>${icon("pencil")}</span></button>`;
}

export function card(
  state: State<"yahtzee">,
  table: TableControls,
  advised: ScoreBox | null,
  inFront: Seat,
  pad: ScorePad | null,
): TemplateResult {
  const { view, players, turn, winners } = state;
  const lit = (index: number): boolean => turn === index + 1 || !!winners?.includes(index + 1);
  const cells = (content: (index: number) => unknown): TemplateResult[] =>
    players.map(
      (player, i) =>
        html`<td class="${colourOf(player)} ${lit(i) ? "lit" : ""} ${i + 1 === inFront ? "in-front" : ""}">${content(i)}</td>`,
    );
  const label = (mark: unknown, name: string, hint: string): TemplateResult =>
    html`<th scope="row"><div>${mark}<span class="box-name">${name}</span><span class="if-room"><small>${hint}</small></span></div></th>`;

  // `aria-owns` puts the scoring buttons in a menu of their own for screen readers, because inside
  // a table of this web view Orca calls every row "row 1".
  const isBlank = ({ points }: Row, seat: Seat): boolean =>
    points[seat - 1] === null && !!pad?.isOpenTo(state, seat);
  const blanks = players.flatMap((_, index) =>
    view.rows.filter((row) => isBlank(row, index + 1)).map((row) => blankId(row, index + 1)),
  );
  const rolled = view.rows.flatMap(({ offer, score_box }) => (offer ? `offer-${score_box}` : []));
  const offers = blanks.length > 0 ? blanks : rolled;
  // WebKit drops a button from that menu when its label changes, so we recreate the buttons and the
  // menu for each roll.
  const keyedByRoll = (part: TemplateResult): unknown =>
    keyed(`${turn} ${view.roll} ${blanks.length} ${document.documentElement.lang}`, part);

  const boxRow = (row: Row): TemplateResult => {
    const { score_box: box, face, offer } = row;
    const mark = face === null ? icon(MARKS[box] ?? "star") : die(face);
    const content = (index: number): unknown => {
      const points = row.points[index] ?? null;
      const seat = index + 1;
      if (points !== null) {
        // A keyboard or a screen reader finds the boxes to correct in a list: see `ScorePad.tools`.
        const amend =
          pad &&
          html`<span class="amend" title=${t("pad-correct")} @click=${() => pad.correct(state, seat, row)}></span>`;
        return html`<b class=${points === 0 ? "zero" : ""}>${points}</b>${amend}`;
      }
      if (pad && isBlank(row, seat)) return keyedByRoll(blankButton(state, seat, row, pad));
      if (offer && turn === seat)
        return [keyedByRoll(offerButton(box, offer, table)), adviceMark(box === advised)];
      return html`<span class="visually-hidden">${t("yahtzee-open")}</span>`;
    };
    return html`<tr data-row=${box} class=${face === null ? "" : "upper"}>${label(mark, boxName(box), boxHint(state, row))}${cells(content)}</tr>`;
  };
  const sumRow = (
    id: "upper-bonus" | "yahtzee-bonus" | "total",
    hint: string,
    content: (card: CardView) => unknown,
  ): TemplateResult =>
    html`<tr class="sum" data-row=${id}>${label(null, t(`yahtzee-sum-${id}`), hint)}
      ${cells((index) => content(ofSeat(view.cards, index + 1)))}</tr>`;

  const { upper_bonus: upper, yahtzee_bonus: extra } = view;
  const progress = (
    needs: number,
    { upper_total: total, upper_bonus: bonus, over_par }: CardView,
  ): unknown =>
    bonus > 0
      ? html`<b>+${bonus}</b>`
      : html`<span class="to-bonus" .style=${`--part: ${(100 * total) / needs}%`}>${total}/${needs}${parMark(over_par)}</span>`;

  return html`<div class="score-card sheet" data-players=${players.length}>
    <div class="card-boxes"><table aria-label=${t("yahtzee-card")}>
      <thead><tr>
        <th scope="col">${t(`yahtzee-rules-${view.rules}`)}</th>
        ${players.map(
          (player, i) =>
            html`<th scope="col" class="${colourOf(player)} ${lit(i) ? "worn" : ""}"><div>${seatMark(player)}${nameTag(player)}</div></th>`,
        )}
      </tr></thead>
      <tbody>
        ${view.rows.filter(({ face }) => face !== null).map(boxRow)}
        ${upper && sumRow("upper-bonus", t("yahtzee-upper-hint", upper), (c) => progress(upper.needs, c))}
        ${view.rows.filter(({ face }) => face === null).map(boxRow)}
        ${
          extra === null
            ? null
            : sumRow("yahtzee-bonus", t("yahtzee-extra-hint", { points: extra }), (c) =>
                c.yahtzee_bonus > 0 ? html`<b>+${c.yahtzee_bonus}</b>` : 0,
              )
        }
        ${
          players.some(({ handicap }) => handicap)
            ? html`<tr class="sum upper" data-row="handicap">${label(null, t("yahtzee-sum-handicap"), "")}
                ${cells((index) => (players[index]?.handicap ? html`<b>+${players[index].handicap}</b>` : 0))}</tr>`
            : null
        }
        </tbody>
      <tfoot>${sumRow("total", "", ({ total }) => html`<b ${countUp(total)}>${total}</b>`)}</tfoot>
    </table></div>
    ${offers.length > 0 ? keyedByRoll(html`<div role="menu" aria-label=${t("yahtzee-offers")} aria-owns=${offers.join(" ")}></div>`) : null}
  </div>`;
}
