/** Yahtzee's score pad: what a tap on a box does in a game with real dice. */
import { html, type TemplateResult } from "lit-html";
import { die } from "../../kit/die";
import { ofSeat, type Pad, type State, type TableControls } from "../../kit/game";
import { icon, type Tool } from "../../kit/icons";
import { briefName } from "../../kit/name";
import { seatSelect } from "../../kit/seat-select";
import { select } from "../../kit/select";
import { toggle } from "../../kit/toggle";
import { listOf, t } from "../../kit/words";
import { announce } from "../../platform/announce";
import type { Row, Seat } from "../../platform/generated";
import { confirm, showDialog } from "../../widgets/dialog";
import { type NumberPad, showNumberPad } from "../../widgets/number-pad";
import { boxName } from "./events";
import "./pad.css";

type Game = State<"yahtzee">;

export class ScorePad {
  /** While a paper game is being copied, the open boxes of every card can be filled. */
  copying = false;
  /** The card that was copied to last. */
  copiedTo: Seat = 1;
  /** Whether the player has entered dice, and wants to write their score all the same. */
  private setsDiceAside = false;

  constructor(
    private readonly table: TableControls,
    private readonly enter: Pad,
  ) {}

  changed({ turn }: Game): void {
    this.setsDiceAside = false;
    if (turn === null) this.copying = false;
  }

  /** Whether the seat's open boxes take a written score now. */
  isOpenTo({ turn, view }: Game, seat: Seat): boolean {
    return this.copying || (seat === turn && this.table.live && (!view.roll || this.setsDiceAside));
  }

  /** With the computer at the table it would begin to catch up while the cards are being copied. */
  canCopy({ turn, players }: Game): boolean {
    return turn !== null && !this.copying && players.every(({ level }) => !level);
  }

  setCopying(copying: boolean): void {
    this.copying = copying;
    this.table.redraw();
    announce(t(copying ? "yahtzee-advice-copy" : "yahtzee-advice-write"));
  }

  /** Asks first if turns in order could not have filled the cards so, since a box may be missing. */
  async mayStopCopying({ players, view }: Game): Promise<boolean> {
    const counts = players.map(
      (_, seat) => view.rows.filter(({ points }) => points[seat] !== null).length,
    );
    const [first = 0] = counts;
    if (counts.every((count, seat) => count >= first - 1 && count <= (counts[seat - 1] ?? first)))
      return true;
    const cards = listOf(players.map((player, seat) => `${briefName(player)} ${counts[seat]}`));
    return confirm(
      t("yahtzee-uneven-title"),
      t("yahtzee-uneven", { cards }),
      t("yahtzee-copy-done"),
    );
  }

  /** Sets the entered dice aside, if there are any. */
  writeInstead(state: Game): Tool | null {
    if (!this.table.live || this.isOpenTo(state, state.turn ?? 1)) return null;
    const run = (): void => {
      this.setsDiceAside = true;
      this.table.redraw();
      announce(t("yahtzee-advice-write"));
    };
    return { icon: "pencil", label: t("yahtzee-write-instead"), run };
  }

  write(state: Game, seat: Seat, row: Row): Promise<void> {
    const name = briefName(ofSeat(state.players, seat));
    const verb = this.copying ? `copy ${seat}` : "write";
    const score = new Score(state, seat, row);
    this.copiedTo = seat;
    return showNumberPad({
      ...score.keys(),
      title: () => t("yahtzee-write-title", { name, box: boxName(row.score_box) }),
      fields: (redraw) => score.extraSwitch(redraw),
      enter: (points) => this.enter(`${verb} ${score.text(points)}`),
    });
  }

  correct(state: Game, seat: Seat, row: Row): Promise<void> {
    const name = briefName(ofSeat(state.players, seat));
    const score = new Score(state, seat, row);
    const written = score.text(row.points[seat - 1] ?? 0);
    const enter = (text: string): ReturnType<Pad> =>
      this.enter(`correct ${seat} ${row.score_box} ${text}`);
    const rows = state.view.rows.filter((each) => each === row || each.points[seat - 1] === null);
    const options = rows.map(({ score_box: box }) => ({
      value: box,
      label: t(box === row.score_box ? "yahtzee-stay-in" : "yahtzee-move-to", {
        box: boxName(box),
      }),
    }));
    const mover = (redraw: () => void): TemplateResult =>
      select(t("yahtzee-which-box"), score.row.score_box, options, (box) => {
        score.moveTo(rows.find((each) => each.score_box === box) ?? row);
        redraw();
      });
    return showNumberPad({
      ...score.keys(),
      title: () => t("yahtzee-correct-title", { name, box: boxName(row.score_box) }),
      current: () => (score.row === row ? (row.points[seat - 1] ?? null) : null),
      fields: (redraw) => [
        rows.length > 1 ? mover(redraw) : null,
        score.extraSwitch(redraw),
        score.noteOnExtras(),
      ],
      // The mark of an extra Yahtzee must not stand in the way of any other score.
      scores: () => score.row.holds,
      enter: async (points) => (score.text(points) === written ? null : enter(score.text(points))),
      empty: () => enter("empty"),
    });
  }

  /** Lists the filled boxes, for those who do not tap one on the card. */
  async pickBoxToCorrect(state: Game): Promise<void> {
    const { players, view } = state;
    const filled = (seat: Seat): Row[] =>
      view.rows.filter(({ points }) => points[seat - 1] !== null);
    let seat = 1;
    const picked = await showDialog<Row | "copy">({
      title: () => t("pad-correct"),
      body: ({ close, draw }) => {
        const pickSeat = (chosen: Seat): void => {
          seat = chosen;
          draw();
        };
        const rows = filled(seat);
        return html`<p>${t("yahtzee-correct-how")}</p>
          ${players.length > 1 ? seatSelect(players, seat, pickSeat) : null}
          <div class="filled-boxes">${rows.map(
            (row) => html`<button type="button" class="btn btn-paper" data-correct=${row.score_box}
              @click=${() => close(row)}><span>${boxName(row.score_box)}</span> <b>${row.points[seat - 1]}</b></button>`,
          )}${rows.length === 0 ? t("yahtzee-none-filled") : null}</div>
          ${
            this.canCopy(state)
              ? html`<div class="dialog-actions"><button type="button" class="btn btn-paper" data-button="copy"
                  @click=${() => close("copy")}>${icon("paper")} ${t("yahtzee-copy")}</button></div>`
              : null
          }`;
      },
    });
    if (picked === "copy") this.setCopying(true);
    else if (picked) {
      void this.correct(state, seat, picked);
      // Orca does not say the name of a dialog that takes another's place.
      announce(document.querySelector("dialog[open] h2")?.textContent ?? "");
    }
  }
}

/** The box that a score is being chosen for, and whether it is marked as an extra Yahtzee. */
class Score {
  private isExtra: boolean;
  private readonly bonus: number;

  constructor(
    { view }: Game,
    seat: Seat,
    public row: Row,
  ) {
    const card = ofSeat(view.cards, seat);
    this.isExtra = card.extra_yahtzees.includes(row.score_box);
    this.bonus = card.next_yahtzee_bonus;
  }

  moveTo(row: Row): void {
    this.row = row;
    this.isExtra &&= this.canBeExtra();
  }

  keys(): Pick<NumberPad, "scores" | "caption"> {
    return {
      scores: () => (this.isExtra ? this.row.holds_as_extra : this.row.holds),
      caption: (points) => {
        const { face } = this.row;
        const dice = face && Array.from({ length: points / face }, () => die(face));
        return dice && html`<span class="counted-dice" aria-hidden="true">${dice}</span>`;
      },
    };
  }

  extraSwitch(redraw: () => void): TemplateResult | null {
    if (!this.canBeExtra()) return null;
    return toggle("extra", t("yahtzee-mark-extra", { bonus: this.bonus }), this.isExtra, () => {
      this.isExtra = !this.isExtra;
      redraw();
    });
  }

  /** Whoever rolls a second Yahtzee is likely to tap the Yahtzee box first. */
  noteOnExtras(): TemplateResult | null {
    if (this.bonus === 0 || this.row.score_box !== "yahtzee") return null;
    return html`<p class="number-pad-note">${t("yahtzee-extra-how")}</p>`;
  }

  /** As in `full-house 25 extra`. */
  text(points: number): string {
    return `${this.row.score_box} ${points}${this.isExtra && this.row.holds_as_extra.includes(points) ? " extra" : ""}`;
  }

  private canBeExtra(): boolean {
    return this.bonus > 0 && this.row.holds_as_extra.length > 0;
  }
}
