/**
 * Table mode. The whole game turns to face whoever is to move, and each edge of the screen has a
 * plate for those who sit there, with their score.
 */
import { html, type TemplateResult } from "lit-html";
import { colourOf } from "../kit/badge";
import { EDGES, face } from "../kit/facing";
import { type GameId, ofSeat, type State } from "../kit/game";
import { move } from "../kit/motion";
import { nameTag } from "../kit/name";
import { portrait } from "../kit/portrait";
import { peopleOf } from "../kit/seated";
import { remember, tables } from "../kit/settings";
import { t } from "../kit/words";
import type { Edge, Seat } from "../platform/generated";
import { askForEdges } from "./dialog";
import { edgesOf, type Group, lastEdgesOf, withEdges } from "./seating";
import "./round-table.css";

/** How long a move's result faces the one who made it. */
export const LINGER_MS = 1000;
/** How long the table takes to come round. */
export const TURNING_MS = 260;

type Game = State<GameId>;

function groupOf(state: Game): Group {
  return {
    names: peopleOf(state).map((seat) => ofSeat(state.players, seat).name),
    night: state.night,
  };
}

export class RoundTable {
  /** The people's edges. It is empty while everyone sits on one side. */
  private edges = new Map<Seat, Edge>();
  private faced: Edge = "bottom";
  private timer: number | undefined;

  constructor(private readonly redraw: () => void) {}

  /** Faces the right edge at once. Call it with null when the screen is left. */
  begin(state: Game | null): void {
    clearTimeout(this.timer);
    this.seat(state);
    this.faced = (state && this.edgeToFace(state)) ?? this.edges.values().next().value ?? "bottom";
    face(this.edges.size > 0 ? this.faced : null);
  }

  /** Whether the table has yet to come round for this position. */
  willTurn(state: Game): boolean {
    return (this.edgeToFace(state) ?? this.faced) !== this.faced;
  }

  /** Call it after each move within one game. */
  follow(state: Game): void {
    clearTimeout(this.timer);
    const edge = this.edgeToFace(state);
    if (edge && edge !== this.faced)
      this.timer = window.setTimeout(() => this.turnTo(edge), LINGER_MS);
  }

  async choose(state: () => Game): Promise<void> {
    const [{ players }, group] = [state(), groupOf(state())];
    const people = peopleOf(state()).map((seat) => ofSeat(players, seat));
    const edges = await askForEdges(
      people,
      this.edges.size > 0 ? edgesOf(tables(), group) : lastEdgesOf(tables(), group),
    );
    if (!edges) return;
    remember("tables", withEdges(tables(), group, edges));
    this.begin(state());
    this.redraw();
  }

  render(state: Game, screen: TemplateResult): TemplateResult {
    if (this.edges.size === 0) return screen;
    const taken = EDGES.filter((edge) => [...this.edges.values()].includes(edge));
    const plates = (edge: Edge): TemplateResult[] =>
      [...this.edges]
        .filter(([, its]) => its === edge)
        .map(([seat]) => this.plate(state, seat, edge));
    return html`<div class="round-table" data-taken=${taken.join(" ")}>
      <div class="table-top"><div class="turntable">${screen}</div></div>
      <aside aria-label=${t("edges-scores")}>${taken.map((edge) => html`<div class="edge" data-edge=${edge}>${plates(edge)}</div>`)}</aside>
    </div>`;
  }

  private seat(state: Game | null): void {
    const seats = state ? peopleOf(state) : [];
    const edges = state && seats.length > 1 ? edgesOf(tables(), groupOf(state)) : [];
    const isRound = edges.some((edge) => edge !== "bottom");
    this.edges = new Map(isRound ? seats.map((seat, at) => [seat, edges[at] ?? "bottom"]) : []);
  }

  /** That of the mover or the winner. The table stays as it is while the computer plays. */
  private edgeToFace({ turn, winners, players }: Game): Edge | undefined {
    const seat = turn ?? winners?.find((each) => this.edges.has(each));
    return seat === undefined || (turn && ofSeat(players, seat).level)
      ? undefined
      : this.edges.get(seat);
  }

  /** A plate also turns the table, for a look at the card or a word on the pad out of turn. */
  private plate({ players, scores, turn }: Game, seat: Seat, edge: Edge): TemplateResult {
    const [player, score] = [ofSeat(players, seat), ofSeat(scores, seat)];
    return html`<button type="button" class="plate ${colourOf(player)} ${seat === turn ? "worn" : ""}" data-plate=${seat}
      title=${t("edges-plate")} @click=${() => this.turnTo(edge)}>
      ${portrait(player)}${nameTag(player)} <b>${score}</b></button>`;
  }

  private turnTo(edge: Edge): void {
    clearTimeout(this.timer);
    if (edge === this.faced) return;
    const isBack = (EDGES.indexOf(edge) + 1) % EDGES.length === EDGES.indexOf(this.faced);
    this.faced = edge;
    face(edge);
    this.redraw();
    const from = { transform: `rotate(${isBack ? 30 : -30}deg) scale(0.8)`, opacity: 0 };
    void move(document.querySelector(".turntable"), [from, {}], { duration: TURNING_MS });
  }
}
