/** Yahtzee's score pad: what a tap on the card does in a game with real dice. */
import { html, type TemplateResult } from "lit-html";
import { fromTo } from "../../kit/fields";
import { ofSeat, type Pad, type State, type TableControls } from "../../kit/game";
import type { Tool } from "../../kit/icons";
import { briefName } from "../../kit/name";
import { seatSelect } from "../../kit/seat-select";
import { select } from "../../kit/select";
import { t } from "../../kit/words";
import { announce } from "../../platform/announce";
import type { Row, Seat } from "../../platform/generated";
import { showDialog } from "../../widgets/dialog";
import { showNumberPad } from "../../widgets/number-pad";
import type { Writing } from "./card";
import { boxId, boxName } from "./names";
import { askForExtras, askForSaved, Score, writeTitle } from "./pad-keys";
import "./pad.css";

type Game = State<"yahtzee">;

export class ScorePad {
  /** Whether the player has entered dice, and wants to write their score all the same. */
  private setsDiceAside = false;

  constructor(
    private readonly table: TableControls,
    private readonly enter: Pad,
  ) {}

  changed(): void {
    this.setsDiceAside = false;
  }

  /** Whether the player to move writes a score now, and does not score entered dice. */
  takesScores({ view, turn }: Game): boolean {
    return turn !== null && this.table.live && (!view.roll || this.setsDiceAside);
  }

  on(state: Game): Writing {
    // The computer would at once catch up with anyone who got ahead of it.
    const isFree =
      state.turn !== null && !state.view.roll && state.players.every(({ level }) => !level);
    return {
      isOpenTo: (seat) => isFree || (seat === state.turn && this.takesScores(state)),
      write: (seat, row) => void this.write(state, seat, row),
      correct: (seat, row) => void this.correct(state, seat, row),
      countExtras: (seat) =>
        void askForExtras(state, seat, (count) => this.enter(`correct ${seat} extras ${count}`)),
      countSaved: (seat) =>
        void askForSaved(state, seat, (rolls) => this.enter(`correct ${seat} saved ${rolls}`)),
    };
  }

  /** Sets the entered dice aside, if there are any. */
  writeInstead(state: Game): Tool | null {
    if (!this.table.live || this.takesScores(state)) return null;
    const run = (): void => {
      this.setsDiceAside = true;
      this.table.redraw();
      announce(t("yahtzee-advice-write"));
    };
    return { icon: "pencil", label: t("yahtzee-write-instead"), run };
  }

  /**
   * Dice that were entered only once may have taken several rolls. Where that matters to the card, this
   * asks how many. Returns whether it does. `asEntered` scores them as they stand.
   */
  asksAboutRolls(state: Game, row: Row, asEntered: () => void): boolean {
    const { card, may_be_final, rolls_made, rolls_left } = state.view;
    const later = row.offer_on_a_later_roll;
    if (!may_be_final || row.offer?.kind !== "allowed" || (!card.saved_rolls && later === null))
      return false;
    const { points, yahtzee_bonus } = row.offer;
    const written = `write ${boxId(row.score_box)} ${later ?? points}${yahtzee_bonus > 0 ? " extra" : ""}`;
    const enter = async (rolls: number): ReturnType<Pad> => {
      const saved = card.saved_rolls ? ` saved ${rolls_made + rolls_left - rolls}` : "";
      if (rolls > rolls_made) return this.enter(written + saved);
      asEntered();
      return null;
    };
    void showNumberPad({
      title: () => t("yahtzee-how-many-rolls"),
      scores: () => fromTo(rolls_made, rolls_made + rolls_left),
      enter,
    });
    return true;
  }

  /** A score out of turn is one that was written on paper, where nothing shows its place in the order. */
  private write(state: Game, seat: Seat, row: Row): Promise<void> {
    const verb = seat === state.turn ? "write" : `copy ${seat}`;
    const score = new Score(state, seat, row);
    return showNumberPad({
      ...score.keys(),
      title: () => writeTitle(state, seat, boxName(row.score_box)),
      fields: (redraw) => [score.rollsUsed(redraw), score.extraSwitch(redraw)],
      enter: (points) => this.enter(`${verb} ${score.text(points)}${score.savedText()}`),
    });
  }

  private correct(state: Game, seat: Seat, row: Row): Promise<void> {
    const name = briefName(ofSeat(state.players, seat));
    const score = new Score(state, seat, row);
    const written = score.text(row.points[seat - 1] ?? 0);
    const enter = (text: string): ReturnType<Pad> =>
      this.enter(`correct ${seat} ${boxId(row.score_box)} ${text}`);
    const rows = state.view.rows.filter((each) => each === row || each.points[seat - 1] === null);
    const options = rows.map((each) => ({
      value: boxId(each.score_box),
      label: t(each === row ? "yahtzee-stay-in" : "yahtzee-move-to", {
        box: boxName(each.score_box),
      }),
    }));
    const mover = (redraw: () => void): TemplateResult =>
      select(t("yahtzee-which-box"), boxId(score.row.score_box), options, (id) => {
        score.moveTo(rows.find((each) => boxId(each.score_box) === id) ?? row);
        redraw();
      });
    return showNumberPad({
      ...score.keys(),
      title: () => t("yahtzee-correct-title", { name, box: boxName(row.score_box) }),
      current: () => (score.row === row ? (row.points[seat - 1] ?? null) : null),
      fields: (redraw) => [
        rows.length > 1 && !state.view.card.in_order ? mover(redraw) : null,
        score.extraSwitch(redraw),
        score.noteOnExtras(),
      ],
      // The mark of an extra Yahtzee must not stand in the way of any other score.
      scores: () => score.row.holds,
      enter: async (points) => (score.text(points) === written ? null : enter(score.text(points))),
      empty: () => enter("empty"),
    });
  }
}

/** Lists the filled boxes, for those who do not tap one on the card. */
export async function pickBoxToCorrect({ players, view }: Game, writing: Writing): Promise<void> {
  let seat = 1;
  const picked = await showDialog<Row>({
    title: () => t("pad-correct"),
    body: ({ close, draw }) => {
      const pickSeat = (chosen: Seat): void => {
        seat = chosen;
        draw();
      };
      const rows = view.rows.filter(({ points }) => points[seat - 1] !== null);
      return html`<p>${t("yahtzee-correct-how")}</p>
        ${players.length > 1 ? seatSelect(players, seat, pickSeat) : null}
        <div class="filled-boxes">${rows.map(
          (
            row,
          ) => html`<button type="button" class="btn btn-paper" data-correct=${boxId(row.score_box)}
            @click=${() => close(row)}><span>${boxName(row.score_box)}</span> <b>${row.points[seat - 1]}</b></button>`,
        )}${rows.length === 0 ? t("yahtzee-none-filled") : null}</div>`;
    },
  });
  if (!picked) return;
  writing.correct(seat, picked);
  // Orca does not say the name of a dialog that takes another's place.
  announce(document.querySelector("dialog[open] h2")?.textContent ?? "");
}
