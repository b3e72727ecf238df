/** Of three cards or more, a phone shows one. These tabs have everyone's total, and pick the card. */
import { html, type TemplateResult } from "lit-html";
import { colourOf } from "../../kit/badge";
import { countUp } from "../../kit/count-up";
import { ofSeat, type State } from "../../kit/game";
import { durationScale, move, onBoard } from "../../kit/motion";
import { nameTag } from "../../kit/name";
import { seatMark } from "../../kit/seat-heading";
import { onSwipe } from "../../kit/swipe";
import { t } from "../../kit/words";
import { focusByKey } from "../../platform/focus";
import type { Seat, YahtzeeEvent } from "../../platform/generated";

/** How long a card stays in front after a score is written on it. */
const LINGER_MS = 900;

export class CardTabs {
  /** The card to show in place of the mover's. */
  private picked: Seat | null = null;
  private timer: number | undefined;
  /** The card in front and the number of cards, as they were last drawn. */
  private drawn = { seat: 1, seats: 1 };

  /** A swipe brings on the next card, or the one before. */
  readonly swipe = onSwipe((step) => {
    const { seat, seats } = this.drawn;
    if (seats < 3 || !onBoard(".card-tabs")?.clientWidth) return;
    this.show(((seat - 1 + step + seats) % seats) + 1);
    const from = { transform: `translateX(${12 * step}%)`, opacity: 0.3 };
    void move(onBoard(".card-boxes table"), [from, {}], { duration: 180 });
  });

  /** With `stays`, as in a replay or out of turn, a card that was just written on stays until the next move. */
  constructor(
    private readonly redraw: () => void,
    private readonly stays: (event: YahtzeeEvent) => boolean,
  ) {}

  inFront({ turn, winners, players }: State<"yahtzee">): Seat {
    return Math.min(this.picked ?? turn ?? winners?.[0] ?? 1, players.length);
  }

  changed(events: YahtzeeEvent[]): void {
    this.pick(null);
    const scored = events.find(({ kind }) => kind !== "rolled" && kind !== "five-alike");
    if (!scored || !onBoard(".card-tabs")?.clientWidth) return;
    this.picked = scored.seat;
    if (this.stays(scored)) return;
    this.timer = window.setTimeout(() => this.show(null), LINGER_MS * (durationScale() || 1));
  }

  render(state: State<"yahtzee">): TemplateResult {
    this.drawn = { seat: this.inFront(state), seats: state.players.length };
    const tabs = state.players.map((player, index) => {
      const seat = index + 1;
      const { total } = ofSeat(state.view.columns, seat);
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

  pick(seat: Seat | null): void {
    clearTimeout(this.timer);
    this.picked = seat;
  }

  private show(seat: Seat | null): void {
    this.pick(seat);
    this.redraw();
  }
}

/** Moves the focus to the next box that takes a score. It goes down one column at a time, the mover's first. */
export function stepThroughBoxes(down: boolean, turn: Seat | null): boolean {
  if (document.activeElement?.closest(".log")) return false;
  const seatOf = ({ dataset }: HTMLElement): number =>
    dataset.seat === `${turn}` ? 0 : Number(dataset.seat ?? 0);
  const boxes = [...document.querySelectorAll<HTMLElement>(".board .offer")]
    .filter(({ offsetParent }) => offsetParent !== null)
    .sort((a, b) => seatOf(a) - seatOf(b));
  const index = boxes.indexOf(document.activeElement as HTMLElement);
  focusByKey(boxes.at(down ? (index + 1) % boxes.length : Math.max(index, 0) - 1));
  return true;
}
