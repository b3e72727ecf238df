/** The screen of a game in play. `Turns` runs the game, and this draws it and asks its questions. */
import type { TemplateResult } from "lit-html";
import { headline } from "../board/ending";
import { glance } from "../board/glance";
import { BoardHost, type Mode } from "../board/host";
import { showHowTo } from "../board/how-to";
import { describeMove } from "../board/log";
import { shownNote } from "../board/note";
import { gameKeys } from "../board/shortcuts";
import { planOf } from "../coach/figures";
import { hintLines, spokenHint } from "../coach/hint";
import { Meter } from "../coach/meter";
import { showWhy } from "../coach/why";
import { LINGER_MS, RoundTable, TURNING_MS } from "../edges/round-table";
import { GAMES, prepareDeal } from "../games";
import { explain } from "../kit/failure";
import { type GameId, ofSeat, type State, stateOf } from "../kit/game";
import { durationScale, onBoard, pulse } from "../kit/motion";
import { peopleOf } from "../kit/seated";
import { choice, remember } from "../kit/settings";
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
import { Result } from "./result";
import { tableTools } from "./table-tools";
import { type Change, Turns } from "./turns";
import { askAboutUndoneTurns } from "./undone-turns";

function agreeTo(help: "hint" | "undo", player: Player, isDaily: boolean): Promise<boolean> {
  const name = nameOf(player);
  const cost = t(isDaily ? "daily-help-spoils" : "help-marks", { name });
  if (help === "hint")
    return confirm(t("hint-title"), `${cost} ${t("hint-review-is-free")}`, t("hint-yes"));
  if (isDaily)
    return player.assisted
      ? Promise.resolve(true)
      : confirm(t("daily-undo-title"), cost, t("undo-roll-yes"));
  const text = `${player.assisted ? "" : cost} ${t("undo-roll-again")}`;
  return confirm(t("undo-roll-title"), text.trim(), t("undo-roll-yes"));
}

export class GameScreen<G extends GameId> implements Screen {
  private readonly turns: Turns<G>;
  private readonly host: BoardHost<G>;
  private readonly meter = new Meter(() => this.frame.draw());
  private readonly expert = new ExpertWarmUp();
  private readonly table = new RoundTable(() => this.frame.draw());
  private readonly end: GameEnd;
  /** Whether the rules stand beside the board, as they do until everyone has had a turn. */
  private showsRules: boolean;
  private corrects: boolean;
  private readonly result: Result;
  /** Set from the end of the game until its result has been brought into view. */
  private owesResult = false;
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
      agreeTo: (help, player) => agreeTo(help, player, this.state.daily !== null),
      wantQuickPace: () => choice("pace") === "quick",
      askForFaces: (count, dice, player) =>
        askForFaces(count, dice, player, GAMES[state.game].aboutRoll?.(this.state)),
      askAboutUndoneTurns: () => askAboutUndoneTurns(this.state),
      areBusy: () => topDialog() !== undefined,
      pauseAfter: (events, usual) =>
        (usual + (this.host.board.lingers?.(events) ?? 0)) * (durationScale() || 1),
      timeToTurn: () => (this.table.willTurn(this.state) ? LINGER_MS + TURNING_MS : 0),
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
      skip: () => this.turns.skip(),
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
    this.result = new Result(frame);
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
    return this.isBetweenTurns ? "passing" : "person";
  }

  private get isBetweenTurns(): boolean {
    return this.turns.phase === "passing" || this.turns.phase === "rolling";
  }

  shown(visible: boolean): void {
    this.visible = visible;
    this.table.begin(visible ? this.state : null);
    this.turns.setRunning(visible);
    this.expert.follow(visible ? this.state : null);
    this.result.follow(visible ? this.state : null);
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
        seat: () => void this.table.choose(() => this.state),
        undo: () => void turns.undo(),
        redo: () => void turns.redo(),
        hint: () => void turns.hint(),
        goQuickly: () => this.goQuickly(),
        handOver: async () => turns.handOver(await askWhoPlays(state.players)),
        concede: () => void this.concede(),
        redraw: () => this.frame.draw(),
      },
    });
    const rules = this.showsRules ? glance(state, () => this.hideRules()) : null;
    const coach = [
      state.winners ? null : this.meter.render(state),
      state.hint ? hintLines(state.hint, state, () => this.explainHint()) : rules,
    ];
    const best = state.hint_lines[0]?.choice;
    const parts = {
      ...tools,
      moves: turns.log,
      busy: turns.phase === "sending" || this.isBetweenTurns,
      coach: coach.some(Boolean) ? coach : null,
      result: state.winners && this.result.render(state, turns.log),
      logFoot: [shownNote(state), this.meter.switch()],
      foot:
        turns.phase === "faces-owed"
          ? facesOwed(() => void turns.enterOwedFaces())
          : state.winners && this.end.render(state),
    };
    return this.table.render(state, this.host.render(parts, best && planOf<G>(best)));
  }

  private goQuickly(): void {
    remember("pace", "quick");
    announce(t("pace-is-quick"));
    this.turns.skip();
    this.frame.draw();
  }

  /** Where the side panel has to be opened, the result does so once the last move has been seen. */
  private showResultIfDue(): void {
    if (!this.owesResult || this.turns.phase !== "open") return;
    [this.owesResult, this.host.sideIsOpen] = [false, true];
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
    this.showResultIfDue();
    if (this.turns.phase === "sending") this.host.markBusy();
    else this.frame.draw();
    if (this.turns.phase !== "faces-owed") return;
    announce(t("faces-owed"));
    document.querySelector<HTMLElement>('[data-button="faces"]')?.focus();
  }

  private changed({ action, before, undone, isSkipped }: Change<G>): void {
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
    // A new game or a hand-over may seat other people.
    if (isNewGame || action.kind === "hand-over") this.table.begin(state);
    else this.table.follow(state);
    this.result.follow(state);
    // People who have filled cards want to compare them, and a night has its standings.
    const hasCards = state.has_pad || (!!GAMES[state.game].picture && peopleOf(state).length > 1);
    this.owesResult = !!state.winners && !before.winners && !hasCards && state.night === null;
    if (before.winners && !state.winners) host.sideIsOpen = false;
    this.showResultIfDue();
    const hasPassed = state.turn !== before.turn;
    if (hasPassed && (state.turn ?? 1) === 1) this.showsRules = false;
    announce(
      ...(undone ? [t("undone", { move: describeMove(state, undone) })] : []),
      ...state.log.map((move) => describeMove(state, move)),
      ...(hasPassed || isNewGame || state.winners ? [headline(state)] : []),
      ...(state.winners ? this.end.inWords(state) : []),
    );
    host.show(state, isSkipped ? [] : state.log.at(-1));
    if (hasPassed && !undone && action.kind !== "redo") pulse(document.querySelector(".turn-tab"));
    if (state.winners && state.night === null) prepareDeal(state);
    if (state.winners) this.end.celebrate(state, `${state.winners}` !== `${before.winners}`);
  }
}
