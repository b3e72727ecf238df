/** The buttons that a game in play adds to the bar, and to a phone's menu. */
import { html, type TemplateResult } from "lit-html";
import { describeMove } from "../board/log";
import type { Parts } from "../board/table-layout";
import { GAMES } from "../games";
import type { Board, EventOf, GameId, State } from "../kit/game";
import { icon, iconButton, type Tool } from "../kit/icons";
import { t } from "../kit/words";
import { concedeButton, concedeLabel } from "./concede";

type Act = "home" | "undo" | "redo" | "hint" | "handOver" | "concede" | "redraw";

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
): Pick<Parts<G>, "tools" | "moreTools" | "menu"> {
  const { state, act } = table;
  const tools = html`${iconButton("home", t("go-home"), act.home)}
    ${historyButton(table, "undo", table.undoable)}
    ${historyButton(table, "redo", state.redo)}
    ${concedeButton(state, act.concede)}
    ${boardTools(table, 1).map((tool) => iconButton(tool.icon, tool.label, tool.run))}`;
  return { tools, moreTools: state.turn === null ? null : seatTools(table), menu: menu(table) };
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

function seatTools<G extends GameId>({ mayHint, act }: ToolsOf<G>): TemplateResult {
  return html`<button type="button" class="btn btn-quiet hint-button" data-button="hint"
      aria-disabled=${!mayHint} aria-keyshortcuts="C" title=${t("hint-ask")}
      @click=${act.hint}>${icon("hint")}<span>${t("hint-ask")}</span></button>
    ${iconButton("computer", t("hand-over-title"), act.handOver)}`;
}

function menu<G extends GameId>(table: ToolsOf<G>): Tool[] {
  const { state, act } = table;
  const redo: Tool = { icon: "redo", label: t("table-redo"), run: act.redo };
  const handOver: Tool = { icon: "computer", label: t("hand-over-title"), run: act.handOver };
  const concede: Tool = { icon: "flag", label: concedeLabel(state), run: act.concede };
  return [
    ...(state.redo ? [redo] : []),
    ...(state.turn === null ? [] : [handOver]),
    ...(state.concessions.length > 0 ? [concede] : []),
    ...boardTools(table),
  ];
}

/** The game's switch, after at most this many of the board's tools. */
function boardTools<G extends GameId>({ state, board, act }: ToolsOf<G>, most?: number): Tool[] {
  const tool = GAMES[state.game].tool?.(act.redraw);
  const correct: Tool = {
    icon: "eraser",
    label: t("pad-correct"),
    run: () => board.correct?.(state),
  };
  const own = [...(board.tools?.(state) ?? []), ...(state.has_pad ? [correct] : [])];
  return [...own.slice(0, most), ...(tool && state.turn !== null ? [tool] : [])];
}
