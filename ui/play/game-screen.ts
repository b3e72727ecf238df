/** The screen of a game in play. `Turns` runs the game, and this draws it and asks its questions. */
import type { TemplateResult } from "lit-html";
import { headline } from "../board/ending";
import { glance } from "../board/glance";
import { BoardHost, type Mode } from "../board/host";
import { showHowTo } from "../board/how-to";
import { describeMove } from "../board/log";
import { gameKeys } from "../board/shortcuts";
import { planOf } from "../coach/figures";
import { hintLines, spokenHint } from "../coach/hint";
import { Meter } from "../coach/meter";
import { showWhy } from "../coach/why";
import { GAMES } from "../games";
import { explain } from "../kit/failure";
import { type GameId, ofSeat, type State, stateOf } from "../kit/game";
import { durationScale, onBoard, pulse } from "../kit/motion";
import { nameOf, t } from "../kit/words";
import { announce } from "../platform/announce";
import type { Player, Snapshot } from "../platform/generated";
import { emptyStyleCache } from "../platform/style-cache";
import { confirm, tellFailure, topDialog } from "../widgets/dialog";
import { HOME, type RouteTo } from "../widgets/route";
import type { Frame, KeyGroup, Screen } from "../widgets/screen";
import { askToConcede } from "./concede";
import { ExpertWarmUp } from "./expert";
import { GameEnd } from "./game-end";
import { askWhoPlays } from "./hand-over";
import { askForFaces, facesOwed } from "./real-dice";
import { tableTools } from "./table-tools";
import { type Change, Turns } from "./turns";
import { askAboutUndoneTurns } from "./undone-turns";

function agreeTo(help: "hint" | "undo", player: Player): Promise<boolean> {
  const name = nameOf(player);
  if (help === "hint") return confirm(t("hint-title"), t("hint-marks", { name }), t("hint-yes"));
  const text = t(player.assisted ? "undo-roll-again" : "undo-roll-marks", { name });
  return confirm(t("undo-roll-title"), text, t("undo-roll-yes"));
}

export class GameScreen<G extends GameId> implements Screen {
  private readonly turns: Turns<G>;
  private readonly host: BoardHost<G>;
  private readonly meter = new Meter(() => this.frame.draw());
  private readonly expert = new ExpertWarmUp();
  private readonly end: GameEnd;
  /** Whether the rules stand beside the board, as they do until everyone has had a turn. */
  private showsRules: boolean;
  private corrects: boolean;
  private visible = false;

  constructor(
    private readonly frame: Frame,
    snapshot: Snapshot,
    {
      showsRules = false,
      corrects = false,
      sideIsOpen = false,
      picked,
      hinted,
    }: Partial<RouteTo<"game">> = {},
  ) {
    const state = stateOf<G>(snapshot);
    [this.showsRules, this.corrects] = [showsRules, corrects];
    this.turns = new Turns(state, {
      agreeTo,
      askForFaces: (count, dice, player) =>
        askForFaces(count, dice, player, GAMES[state.game].aboutRoll?.(this.state)),
      askAboutUndoneTurns: () => askAboutUndoneTurns(this.state),
      areBusy: () => topDialog() !== undefined,
      pauseAfter: (events, usual) =>
        (usual + (this.host.board.lingers?.(events) ?? 0)) * (durationScale() || 1),
      suspense: async (events) => this.host.board.suspense?.(events),
      changed: (change) => this.changed(change),
      waited: () => this.waited(),
      failed: tellFailure,
    });
    const pad = async (step: string): Promise<string | null> => {
      const refusal = await this.turns.enterOnPad(step);
      return refusal && explain(refusal);
    };
    this.host = new BoardHost(frame, state, {
      mode: () => this.mode,
      play: (choice, control, faces) => void this.turns.play(choice, control, faces),
      pad: state.has_pad ? pad : undefined,
    });
    this.host.pickAgain(picked, state.log.length);
    this.host.sideIsOpen = sideIsOpen;
    const isAssisted = state.turn !== null && ofSeat(state.players, state.turn).assisted;
    if (hinted === state.log.length && isAssisted) void this.turns.hint();
    this.end = new GameEnd(frame, {
      waiting: () => this.turns.phase === "passing",
      review: () => void frame.navigate({ screen: "review", id: this.state.ticket.id }),
      playAgain: (kind) => void this.turns.playAgain(kind),
    });
    const rules = showsRules ? [GAMES[state.game].glance(state.options)] : [];
    announce(headline(state), ...rules, t("table-help"));
  }

  get route(): RouteTo<"game"> {
    const [{ ticket, unsaved, hint }, { showsRules }, { sideIsOpen }] = [
      this.state,
      this,
      this.host,
    ];
    const moves = this.turns.log.length;
    const [picked, hinted] = [this.host.picked(moves), hint ? moves : undefined];
    return { screen: "game", id: ticket.id, unsaved, picked, hinted, showsRules, sideIsOpen };
  }

  get state(): State<G> {
    return this.turns.state;
  }

  private get mode(): Mode {
    if (!this.turns.personToMove) return "computer";
    return this.turns.phase === "passing" ? "passing" : "person";
  }

  shown(visible: boolean): void {
    this.visible = visible;
    this.turns.setRunning(visible);
    this.expert.follow(visible ? this.state : null);
    // The score pad waits for a board that is drawn.
    if (this.corrects) queueMicrotask(() => this.host.board.correct?.(this.state));
    this.corrects = false;
  }

  layer(): (() => void) | undefined {
    return this.host.layer();
  }

  key(name: string, event: KeyboardEvent): boolean {
    const { state, turns } = this;
    if (event.altKey) return false;
    if (event.ctrlKey || event.metaKey) {
      if (name === "y" || (name === "z" && event.shiftKey)) void turns.redo();
      else if (name === "z") void turns.undo();
      else return false;
    } else if (state.turn === null && this.end.key(name, state)) return true;
    else if (name === "c") void turns.hint();
    else if (name === "y" && state.hint) this.explainHint();
    else if (name === "e") this.host.board.correct?.(state);
    else if (name === "F1") showHowTo(state.game, state.options);
    else return this.host.key(name);
    return true;
  }

  shortcuts(): KeyGroup[] {
    return gameKeys(this.state.game);
  }

  render(): TemplateResult {
    const { state, turns } = this;
    const tools = tableTools({
      state,
      board: this.host.board,
      undoable: turns.undoable,
      mayHint: turns.mayHint,
      act: {
        home: () => void this.frame.navigate(HOME),
        undo: () => void turns.undo(),
        redo: () => void turns.redo(),
        hint: () => void turns.hint(),
        handOver: async () => turns.handOver(await askWhoPlays(state.players)),
        concede: () => void this.concede(),
        redraw: () => this.frame.draw(),
      },
    });
    const rules = this.showsRules ? glance(state, () => this.hideRules()) : null;
    const coach = [
      this.meter.render(state),
      state.hint ? hintLines(state.hint, state, () => this.explainHint()) : rules,
    ];
    const best = state.hint_lines[0]?.choice;
    const parts = {
      ...tools,
      moves: turns.log,
      busy: turns.phase === "sending" || turns.phase === "passing",
      coach: coach.some(Boolean) ? coach : null,
      logFoot: this.meter.switch(),
      foot:
        turns.phase === "faces-owed"
          ? facesOwed(() => void turns.enterOwedFaces())
          : state.winners && this.end.render(state),
    };
    return this.host.render(parts, best && planOf<G>(best));
  }

  private hideRules(): void {
    this.showsRules = false;
    this.frame.draw();
  }

  private explainHint(): void {
    showWhy({ kind: "game", id: this.state.ticket.id, moves: this.turns.log.length }, this.state);
  }

  private async concede(): Promise<void> {
    const { state } = this;
    const choice = state.concessions.length > 0 && (await askToConcede(state));
    if (choice && state.ticket === this.state.ticket) await this.turns.concede(choice);
  }

  private waited(): void {
    if (!this.visible) return;
    if (this.turns.phase === "sending") this.host.markBusy();
    else this.frame.draw();
    if (this.turns.phase !== "faces-owed") return;
    announce(t("faces-owed"));
    document.querySelector<HTMLElement>('[data-button="faces"]')?.focus();
  }

  private changed({ action, before, undone }: Change<G>): void {
    const { state, host } = this;
    if (!this.visible) return;
    this.expert.follow(state);
    if (state.hint) {
      // A hint does not change the position, so the board keeps its picks, such as kept dice.
      host.state = state;
      announce(...spokenHint(state.hint, state));
      this.frame.draw();
      onBoard(".advice-mark")?.scrollIntoView({ block: "nearest" });
      return;
    }
    const isNewGame = action.kind === "rematch" || action.kind === "return-match";
    if (isNewGame) {
      host.reset(state);
      emptyStyleCache();
    }
    const hasPassed = state.turn !== before.turn;
    if (hasPassed && (state.turn ?? 1) === 1) this.showsRules = false;
    announce(
      ...(undone ? [t("undone", { move: describeMove(state, undone) })] : []),
      ...state.log.map((move) => describeMove(state, move)),
      ...(hasPassed || isNewGame || state.winners ? [headline(state)] : []),
      ...(state.winners ? this.end.inWords(state) : []),
    );
    host.show(state, state.log.at(-1));
    if (hasPassed && !undone && action.kind !== "redo") pulse(document.querySelector(".turn-tab"));
    if (state.winners) this.end.celebrate(state, `${state.winners}` !== `${before.winners}`);
  }
}
