/** The buttons that a game in play adds to the bar, and to its menu. */
import { html, nothing, type TemplateResult } from "lit-html";
import { describeMove } from "../board/log";
import { noteTools } from "../board/note";
import { shareGameTool } from "../board/share-game";
import type { Parts } from "../board/table-layout";
import { GAMES } from "../games";
import { type Board, type EventOf, type GameId, ofSeat, type State } from "../kit/game";
import { icon, iconButton, type Tool, toolButton } from "../kit/icons";
import { ownLevel, peopleOf } from "../kit/seated";
import { choice } from "../kit/settings";
import { t } from "../kit/words";
import { concedeButton, concedeLabel } from "./concede";

type Act =
  "home" | "seat" | "undo" | "redo" | "hint" | "goQuickly" | "handOver" | "concede" | "redraw";

export interface ToolsOf<G extends GameId> {
  state: State<G>;
  board: Board<G>;
  /** The move that Undo would take back. */
  undoable: EventOf<G>[] | undefined;
  mayHint: boolean;
  act: Record<Act, () => void>;
}

export function tableTools<G extends GameId>(
  table: ToolsOf<G>,
): Pick<Parts<G>, "tools" | "moreTools" | "menu" | "showsMenu"> {
  const { state, act } = table;
  const inTheBar = isPad(state) ? padTools(table) : boardTools(table, 1);
  const tools = html`${iconButton("home", t("go-home"), act.home)}
    ${historyButton(table, "undo", table.board.isInScene ? undefined : table.undoable)}
    ${historyButton(table, "redo", state.redo)}
    ${concedeButton(state, act.concede)}
    ${inTheBar.map(toolButton)}
    ${offersEdges(table) ? edgesButton(act.seat) : null}`;
  const moreTools = state.turn === null ? null : seatTools(table);
  return { tools, moreTools, menu: menu(table), showsMenu: true };
}

/** Until the first move, the bar has room for it in the place of Undo and Redo. */
function offersEdges<G extends GameId>({ state, undoable }: ToolsOf<G>): boolean {
  return peopleOf(state).length > 1 && !undoable && !state.redo && state.turn !== null;
}

function edgesButton(choose: () => void): TemplateResult {
  return html`<button type="button" class="btn btn-quiet edges-button" data-button="edges" @click=${choose}>
    ${icon("edges")}<span>${t("edges-title")}</span></button>`;
}

/** Whether people keep score with no computer among them. What they seldom need is then only in the menu. */
function isPad({ has_pad, players }: State<GameId>): boolean {
  return has_pad && players.every(({ level }) => !level);
}

function historyButton<G extends GameId>(
  { state, act }: ToolsOf<G>,
  kind: "undo" | "redo",
  events: EventOf<G>[] | null | undefined,
): TemplateResult {
  const what = events ? describeMove(state, events.slice(0, 1)) : "";
  return html`<button type="button" class="btn btn-quiet history-button" data-move=${kind}
    aria-disabled=${!events} title=${what} @click=${act[kind]}>
    ${icon(kind)}<span class="if-room"><b>${t(`table-${kind}`)}</b> <small>${what}</small></span>
  </button>`;
}

function seatTools<G extends GameId>({ state, mayHint, act }: ToolsOf<G>): TemplateResult {
  // There is no hint while the computer moves, so the quick pace is offered in its place.
  const mover = ofSeat(state.players, state.turn ?? 1);
  const isWaiting = !!mover.level && choice("pace") === "usual";
  const [name, label] = isWaiting
    ? (["quick", t("pace-offer")] as const)
    : (["hint", t("hint-ask")] as const);
  if (isPad(state) && !state.can_hint) return html``;
  return html`<button type="button" class="btn btn-quiet hint-button ${isWaiting && ownLevel(mover) ? "has-room" : ""}" data-button=${name}
      aria-disabled=${!mayHint && !isWaiting} aria-keyshortcuts=${isWaiting ? nothing : "C"} title=${label}
      @click=${isWaiting ? act.goQuickly : act.hint}>${icon(name)}<span>${label}</span></button>
    ${state.has_pad ? null : iconButton("computer", t("hand-over-title"), act.handOver)}`;
}

function menu<G extends GameId>(table: ToolsOf<G>): Tool[] {
  const { state, act } = table;
  const redo: Tool = { icon: "redo", label: t("table-redo"), run: act.redo };
  const handOver: Tool = { icon: "computer", label: t("hand-over-title"), run: act.handOver };
  const concede: Tool = { icon: "flag", label: concedeLabel(state), run: act.concede };
  const seat: Tool = { icon: "edges", label: t("edges-title"), run: act.seat };
  return [
    ...(state.redo ? [redo] : []),
    ...(state.turn === null ? [] : [handOver]),
    ...(state.concessions.length > 0 ? [concede] : []),
    ...boardTools(table),
    ...(peopleOf(state).length > 1 ? [seat] : []),
    shareGameTool(state),
  ];
}

function padTools<G extends GameId>({ state, board, act }: ToolsOf<G>): Tool[] {
  if (!state.has_pad) return [];
  const noted = (note: string | null): void => {
    state.note = note;
    act.redraw();
  };
  return [
    { icon: "eraser", label: t("pad-correct"), run: () => board.correct?.(state) },
    ...noteTools(state, noted),
  ];
}

/** The game's switch, after at most this many of the board's tools. */
function boardTools<G extends GameId>(table: ToolsOf<G>, most?: number): Tool[] {
  const { state, board, act } = table;
  const tool = GAMES[state.game].tool?.(act.redraw);
  const own = [...(board.tools?.(state) ?? []), ...padTools(table)];
  return [...own.slice(0, most), ...(tool && state.turn !== null ? [tool] : [])];
}
