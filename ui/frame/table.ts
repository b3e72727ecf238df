/** A game in progress: sends its moves to Rust one at a time, and draws the answers. */
import type { TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { headline } from "../board/ending";
import { glance } from "../board/glance";
import { showHowTo } from "../board/how-to";
import { describeMove } from "../board/log";
import { sayPosition } from "../board/position";
import { gameKeys } from "../board/shortcuts";
import { TableLayout } from "../board/table-layout";
import { planOf } from "../coach/figures";
import { hintLines, spokenHint } from "../coach/hint";
import { Meter } from "../coach/meter";
import { showWhy } from "../coach/why";
import { GAMES } from "../games";
import { announce } from "../shared/announce";
import { commands } from "../shared/commands";
import { asFailure, explain } from "../shared/failure";
import type { Board, EventOf, GameId, Pad, State, TableControls } from "../shared/game";
import { ofSeat, stateOf } from "../shared/game";
import type { Action, Face, Hint } from "../shared/generated";
import { cancelAnimations, durationScale, onBoard, pulse } from "../shared/motion";
import { emptyStyleCache } from "../shared/style-cache";
import { nameOf, t } from "../shared/words";
import { confirm, tellFailure } from "../widgets/dialog";
import type { Frame, KeyGroup, Screen } from "../widgets/screen";
import { askToConcede } from "./concede";
import { ExpertWarmUp } from "./expert";
import { GameEnd } from "./game-end";
import { askWhoPlays } from "./hand-over";
import { askForFaces, facesOwed, waitsToAskForFaces } from "./real-dice";
import { tableTools } from "./table-tools";
import { askAboutUndoneTurns, hasTurnsToRedo } from "./undone-turns";

/**
 * How long moves are ignored after the turn passes, so that nobody plays another person's turn by
 * accident.
 */
const HANDOVER_MS = 700;
/** The pause before each of the computer's moves, long enough to take in the last one. */
const COMPUTER_DELAY_MS = 950;

export class Table<G extends GameId> implements Screen, TableControls {
  readonly watching = false;
  private readonly layout: TableLayout;
  private readonly meter = new Meter(() => this.redraw());
  private readonly expert = new ExpertWarmUp();
  private readonly end: GameEnd;
  private board: Board<G>;
  private moves: EventOf<G>[][];
  /** True while a player's move, undo or other action awaits Rust's answer. Others are ignored. */
  private sending = false;
  /** The pending request for a hint or the computer's move. It blocks no player: see `solve`. */
  private solving: Promise<void> | null = null;
  private handover: number | null = null;
  private computerTimer: number | undefined;
  /** True while the computer's real dice are asked for by a button, and not by an open dialog. */
  private facesPostponed: boolean;
  private visible = false;

  constructor(
    private readonly frame: Frame,
    private state: State<G>,
    /** Whether to show the rules beside the board, until everyone has had a turn. */
    private showsRules = false,
  ) {
    this.end = new GameEnd(frame, {
      waiting: () => this.handover !== null,
      review: () => frame.review(this.state.ticket.id, this),
      playAgain: (kind) => void this.send({ kind }, "rematch"),
    });
    this.layout = new TableLayout(frame);
    this.moves = state.log;
    this.facesPostponed = waitsToAskForFaces(state);
    this.board = GAMES[state.game].board(this);
    this.board.changed?.(state, []);
    const rules = showsRules ? [GAMES[state.game].glance(state.options)] : [];
    announce(headline(state), ...rules, t("table-help"));
  }

  get address(): string {
    return `game/${this.state.ticket.id}`;
  }

  get game(): G {
    return this.state.game;
  }

  get isOver(): boolean {
    return this.state.turn === null;
  }

  get personToMove(): boolean {
    const { turn, players } = this.state;
    return turn !== null && !ofSeat(players, turn).level;
  }

  get live(): boolean {
    return this.personToMove && this.handover === null;
  }

  get pad(): Pad | undefined {
    return this.state.has_pad ? (step) => this.enterOnPad(step) : undefined;
  }

  shown(visible: boolean): void {
    this.visible = visible;
    this.scheduleComputerMove();
  }

  play(choice: string, control: string, faces: Face[] = []): void {
    if (!this.live) return;
    const action: Action = { kind: "play", choice, faces };
    if (faces.length === 0) void this.send(action, control);
    else if (!this.sending) {
      // Skip the check for a repeated press: a real die can show the same face twice in a row, and
      // a player may enter both quickly.
      this.frame.pace.guardLastClick();
      void this.perform(action);
    }
  }

  redraw(): void {
    this.frame.draw();
  }

  key(name: string, event: KeyboardEvent): boolean {
    if (event.altKey) return false;
    if (event.ctrlKey || event.metaKey) {
      if (name === "y" || (name === "z" && event.shiftKey)) this.redo();
      else if (name === "z") void this.undo();
      else return false;
    } else if (this.isOver && this.end.key(name, this.state)) return true;
    else if (name === "c") void this.hint();
    else if (name === "y" && this.state.hint) this.explainHint();
    else if (name === "e")
      this.board
        .tools?.(this.state)
        .find(({ icon }) => icon === "eraser")
        ?.run();
    else if (name === "w") sayPosition(this.state, this.board);
    else if (name === "Escape") return this.layout.closeSide();
    else if (name === "F1") showHowTo(this.state.game, this.state.options);
    else return this.board.key(name, this.state);
    return true;
  }

  shortcuts(): KeyGroup[] {
    return gameKeys(this.state.game);
  }

  render(): TemplateResult {
    const { state } = this;
    const tools = tableTools({
      state,
      board: this.board,
      undoable: this.undoable(),
      mayHint: state.can_hint && this.live && this.solving === null,
      act: {
        home: () => this.frame.home(),
        undo: () => void this.undo(),
        redo: () => this.redo(),
        hint: () => void this.hint(),
        handOver: () => void this.handOver(),
        concede: () => void this.concede(),
        redraw: () => this.redraw(),
      },
    });
    const { hint } = state;
    const best = state.hint_lines[0]?.choice;
    const rules = this.showsRules ? glance(state, () => this.hideRules()) : null;
    const coach = [
      this.meter.render(state),
      hint ? hintLines(hint, state, () => this.explainHint()) : rules,
    ];
    return this.layout.render({
      state,
      moves: this.moves,
      busy: this.sending || this.handover !== null,
      ...tools,
      board: keyed(this.board, this.board.render(state, best ? planOf<G>(best) : null)),
      coach: coach.some(Boolean) ? coach : null,
      logFoot: this.meter.switch(),
      foot: this.facesPostponed
        ? facesOwed(() => void this.enterOwedFaces())
        : state.winners && this.end.render(state),
    });
  }

  private hideRules(): void {
    this.showsRules = false;
    this.redraw();
  }

  private undoable(): EventOf<G>[] | undefined {
    return this.state.undo === null ? undefined : this.moves[this.state.undo];
  }

  /**
   * Restarts the timer for the computer's next move. The move is put off while a request is pending
   * or a dialog is open.
   */
  private scheduleComputerMove(): void {
    clearTimeout(this.computerTimer);
    this.expert.follow(this.visible ? this.state : null);
    if (!this.visible || this.state.turn === null || this.personToMove || this.facesPostponed)
      return;
    const move = (): void => {
      if (this.sending || this.solving || document.querySelector("dialog[open]"))
        this.scheduleComputerMove();
      else this.letTheComputerMove();
    };
    const delay = COMPUTER_DELAY_MS + (this.board.lingers?.(this.moves.at(-1) ?? []) ?? 0);
    this.computerTimer = window.setTimeout(move, delay * (durationScale() || 1));
  }

  private letTheComputerMove(): void {
    this.solve({ kind: "computer", faces: [] });
  }

  private async enterOwedFaces(): Promise<void> {
    if (await this.mayEraseUndoneTurns()) this.letTheComputerMove();
  }

  /** If the players would rather have the turns back, this redoes them all. */
  private async mayEraseUndoneTurns(): Promise<boolean> {
    if (this.state.others_undone.length === 0) return true;
    const answer = await askAboutUndoneTurns(this.state);
    for (
      let last = null;
      answer === "bring-back" && hasTurnsToRedo(this.state) && last !== this.state;
    ) {
      last = this.state;
      await this.perform({ kind: "redo" });
    }
    return answer === "erase";
  }

  private async enterOnPad(choice: string): Promise<string | null> {
    let problem: string | null = null;
    const refused = (thrown: unknown): undefined => {
      const failure = asFailure(thrown);
      if (failure.kind !== "refused") return tellFailure(thrown);
      problem = explain(failure);
    };
    if (!this.sending) await this.perform({ kind: "play", choice, faces: [] }, refused);
    return problem;
  }

  /**
   * Ignored just after the turn passes, like a move, or it could mark the wrong player assisted.
   */
  private async hint(): Promise<void> {
    const { can_hint, players, turn, ticket } = this.state;
    if (!can_hint || turn === null || this.sending || this.solving || !this.live) return;
    const player = ofSeat(players, turn);
    if (!player.assisted) {
      this.frame.pace.guardLastClick();
      const text = t("hint-marks", { name: nameOf(player) });
      if (!(await confirm(t("hint-title"), text, t("hint-yes")))) return;
    }
    if (ticket === this.state.ticket && this.frame.pace.admit("hint")) this.solve({ kind: "hint" });
  }

  private explainHint(): void {
    showWhy({ kind: "game", id: this.state.ticket.id, moves: this.moves.length }, this.state);
  }

  private async handOver(): Promise<void> {
    const seats = await askWhoPlays(this.state.players);
    const playsOn = seats.some(({ seat, to }) => seat === this.state.turn && to !== "person");
    if (playsOn && !this.state.real_dice && !(await this.mayEraseUndoneTurns())) return;
    if (seats.length > 0) await this.perform({ kind: "hand-over-all", seats });
  }

  private async concede(): Promise<void> {
    const { concessions, ticket } = this.state;
    if (concessions.length === 0 || this.sending) return;
    const choice = await askToConcede(this.state);
    if (!choice || ticket !== this.state.ticket) return;
    this.frame.pace.guardLastClick();
    await this.perform({ kind: "play", choice, faces: [] });
  }

  private redo(): void {
    if (this.state.redo) void this.send({ kind: "redo" }, "redo");
  }

  private async undo(): Promise<void> {
    const { undo_marks: seat, players, ticket } = this.state;
    if (this.sending || !this.undoable()) return;
    if (seat !== null) {
      this.frame.pace.guardLastClick();
      const player = ofSeat(players, seat);
      const text = t(player.assisted ? "undo-roll-again" : "undo-roll-marks", {
        name: nameOf(player),
      });
      if (!(await confirm(t("undo-roll-title"), text, t("undo-roll-yes")))) return;
    }
    if (ticket === this.state.ticket) await this.send({ kind: "undo" }, "undo");
  }

  private async send(action: Action, control: string): Promise<void> {
    if (!this.sending && this.frame.pace.admit(control)) await this.perform(action);
  }

  private async perform(action: Action, failed = tellFailure): Promise<void> {
    const erases = action.kind === "play" && this.state.others_undone.length > 0;
    if (erases && !(await this.mayEraseUndoneTurns())) return;
    this.sending = true;
    this.layout.markBusy();
    const { solving, state } = this;
    let answer = await this.ask(action, failed);
    if (!answer && solving && !this.personToMove) {
      // If the computer's move reached Rust first, our ticket was stale. Retry with the new one.
      await solving;
      if (this.state !== state) answer = await this.ask(action, failed);
    }
    this.sending = false;
    this.handleAnswer(answer, action);
  }

  /**
   * Asks for a hint or the computer's move, which can take a second if the game has to be solved
   * first. The players can move or undo meanwhile, and Rust then refuses the late result.
   */
  private solve(action: Action): void {
    if (this.sending || this.solving) return;
    this.solving = this.ask(action).then((answer) => {
      this.solving = null;
      this.handleAnswer(answer, action);
    });
    // Only the hint's button shows that we wait, and on a computer's turn it is off already.
    if (action.kind === "hint") this.redraw();
  }

  /**
   * Sends an action, and asks for real dice if it needs them. Resolves with undefined if the action
   * fails, or if the players close the dice dialog.
   */
  private async ask(action: Action, failed = tellFailure): Promise<State<G> | undefined> {
    const { ticket, players, turn } = this.state;
    const answer = await commands.attempt(ticket, action).catch(failed);
    if (!answer) return undefined;
    if (answer.kind === "done") {
      const state = stateOf<G>(answer.state);
      // Those who rolled a real die know already how it fell.
      const rolled = "faces" in action && action.faces.length === 0;
      if (rolled) await this.board.suspense?.(state.log.at(-1) ?? []);
      return state;
    }
    const purpose = GAMES[this.game].aboutRoll?.(this.state);
    const faces = await askForFaces(answer.count, answer.dice, ofSeat(players, turn ?? 1), purpose);
    this.facesPostponed = !faces && action.kind === "computer";
    return faces && "faces" in action ? this.ask({ ...action, faces }) : undefined;
  }

  private handleAnswer(answer: State<G> | undefined, action: Action): void {
    // A hint's answer can arrive after that of a move which was made in the meantime.
    if (answer && answer.ticket.revision > this.state.ticket.revision) {
      this.facesPostponed = waitsToAskForFaces(answer);
      if (answer.hint) this.showHint(answer, answer.hint);
      else this.showPosition(answer, action);
    } else {
      this.redraw();
    }
    if (this.facesPostponed && action.kind === "computer") {
      announce(t("faces-owed"));
      document.querySelector<HTMLElement>('[data-button="faces"]')?.focus();
    }
    this.scheduleComputerMove();
  }

  /** A hint does not change the position, so the board keeps its selection, such as kept dice. */
  private showHint(state: State<G>, hint: Hint): void {
    this.state = state;
    announce(...spokenHint(hint, state));
    this.redraw();
    onBoard(".advice-mark")?.scrollIntoView({ block: "nearest" });
  }

  private showPosition(state: State<G>, action: Action): void {
    const before = this.state;
    const undone = action.kind === "undo" ? this.undoable() : undefined;
    this.state = state;
    this.moves = [...this.moves.slice(0, state.log_from), ...state.log];
    const newGame = action.kind === "rematch" || action.kind === "return-match";
    if (newGame) {
      this.board = GAMES[state.game].board(this);
      emptyStyleCache();
    }
    const events = state.log.at(-1) ?? [];
    cancelAnimations();
    this.board.changed?.(state, events);

    const passed = state.turn !== before.turn;
    if (passed && (state.turn ?? 1) === 1) this.showsRules = false;
    const handedOn = passed && !["undo", "redo"].includes(action.kind);
    // The pause is needed only if two people take turns and the dice are not real. Otherwise nobody
    // can play another person's turn by accident.
    const shared = state.players.filter(({ level }) => !level).length > 1 && !state.real_dice;
    this.setHandoverPause(
      handedOn && shared && !newGame && (state.turn === null || this.personToMove),
    );
    announce(
      ...(undone ? [t("undone", { move: describeMove(state, undone) })] : []),
      ...state.log.map((move) => describeMove(state, move)),
      ...(passed || newGame || state.winners ? [headline(state)] : []),
      ...(state.winners ? this.end.inWords(state) : []),
    );
    this.redraw();
    this.board.animate(events, state);
    if (handedOn) pulse(document.querySelector(".turn-tab"));
    if (state.winners) this.end.celebrate(state, `${state.winners}` !== `${before.winners}`);
  }

  private setHandoverPause(wanted: boolean): void {
    if (this.handover !== null) clearTimeout(this.handover);
    const resume = (): void => {
      this.handover = null;
      this.redraw();
    };
    this.handover = wanted ? window.setTimeout(resume, HANDOVER_MS) : null;
  }
}
