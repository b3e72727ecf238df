/** A phone shows one player's card at a time. These tabs have everyone's total, and pick the card. */
import { html, type TemplateResult } from "lit-html";
import { colourOf } from "../../kit/badge";
import { countUp } from "../../kit/count-up";
import { ofSeat, type State } from "../../kit/game";
import { durationScale, onBoard } from "../../kit/motion";
import { nameTag } from "../../kit/name";
import { seatMark } from "../../kit/seat-heading";
import { t } from "../../kit/words";
import type { Seat, YahtzeeEvent } from "../../platform/generated";

/** How long a card stays in front after a score is written on it. */
const LINGER_MS = 900;

export class CardTabs {
  /** The card to show in place of the mover's. */
  private picked: Seat | null = null;
  private timer: number | undefined;

  /** With `stays`, as in a replay or while copying, a card that was just written on stays until the next move. */
  constructor(
    private readonly redraw: () => void,
    private readonly stays: () => boolean,
  ) {}

  inFront({ turn, winners }: State<"yahtzee">): Seat {
    return this.picked ?? turn ?? winners?.[0] ?? 1;
  }

  changed(events: YahtzeeEvent[]): void {
    this.pick(null);
    const scored = events.find(({ kind }) => ["scored", "corrected", "emptied"].includes(kind));
    if (!scored || !onBoard(".card-tabs")?.clientWidth) return;
    this.picked = scored.seat;
    if (this.stays()) return;
    this.timer = window.setTimeout(() => this.show(null), LINGER_MS * (durationScale() || 1));
  }

  render(state: State<"yahtzee">): TemplateResult {
    const tabs = state.players.map((player, index) => {
      const seat = index + 1;
      const { total } = ofSeat(state.view.cards, seat);
      const inFront = seat === this.inFront(state);
      return html`<button type="button" class="card-tab ${colourOf(player)} ${inFront ? "worn" : ""}"
        data-card=${seat} aria-pressed=${inFront} @click=${() => this.show(seat)}>
        <span class="card-owner">${nameTag(player)}</span>
        <span class="card-total">${seatMark(player)}<b ${countUp(total)}>${total}</b></span>
      </button>`;
    });
    return html`<div class="card-tabs" role="group" aria-label=${t("yahtzee-whose-card")}
      data-players=${tabs.length}>${tabs}</div>`;
  }

  private pick(seat: Seat | null): void {
    clearTimeout(this.timer);
    this.picked = seat;
  }

  private show(seat: Seat | null): void {
    this.pick(seat);
    this.redraw();
  }
}
