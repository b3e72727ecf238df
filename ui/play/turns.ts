/**
 * Takes a game in play from one position to the next: it sends the players' actions to Rust one at a
 * time, times the computer's moves, and asks whatever must be asked first. It knows of no page.
 */

import { asFailure } from "../kit/failure";
import { type EventOf, type GameId, ofSeat, type State, stateOf } from "../kit/game";
import { commands } from "../platform/commands";
import type {
  Action,
  Face,
  Failure,
  HandOver,
  Player,
  TableDie,
  Undo,
} from "../platform/generated";

/** How long moves are ignored after the turn passes, so that nobody plays another person's turn. */
export const PASSING_MS = 700;
/** The same at the end of a game, where the last move should be seen before the result is. */
export const ENDING_MS = 1200;
/** The same after the computer's turn has been skipped, so that a double tap makes no move. */
export const SKIPPED_MS = 350;
/** The pause before each of the computer's moves, long enough to take in the last one. */
export const COMPUTER_MS = 950;
/** That pause at the quick pace, and the one before a roll that is made for a person. */
export const QUICK_MS = 190;
/** A second press of one control that comes sooner than this is a slip. */
const SLIP_MS = 250;
/** So is a press of Roll this soon after a roll that was made unasked. */
const LATE_ROLL_MS = 1000;

export type Phase =
  /** A person may move, or the game is over. */
  | "open"
  /** A person's action is on its way to Rust. */
  | "sending"
  /** The turn has just passed to another person, or the game has just ended. */
  | "passing"
  /** At the quick pace, the first roll of a person's turn is about to be made for them. */
  | "rolling"
  /** The computer is about to move. */
  | "computer"
  /** The computer's real dice are due, and the players will say when they want to enter them. */
  | "faces-owed";

export interface Change<G extends GameId> {
  action: Action;
  before: State<G>;
  /** The move that an undo has taken back. */
  undone: EventOf<G>[] | undefined;
  /** Whether another move follows at once, so that this one need not be shown. */
  isSkipped: boolean;
}

/** What the turns need of whoever shows them. A question resolves with nothing if it is cancelled. */
export interface Players<G extends GameId> {
  askForFaces(count: number, dice: TableDie[], player: Player): Promise<Face[] | undefined>;
  askAboutUndoneTurns(): Promise<"erase" | "bring-back" | undefined>;
  /** Whether to do what would mark this player as assisted. */
  agreeTo(help: "hint" | "undo", player: Player): Promise<boolean>;
  /** Whether the computer should hold its move back, as it does behind a dialog. */
  areBusy(): boolean;
  wantQuickPace(): boolean;
  /** How long to leave these events on show before the computer moves, given the usual time. */
  pauseAfter(events: EventOf<G>[], usual: number): number;
  /** How long the screen will take to face the next player. */
  timeToTurn(): number;
  /** Resolves once the result of a roll may be shown. */
  suspense(events: EventOf<G>[]): Promise<void>;
  /** There is a new position, or a hint. */
  changed(change: Change<G>): void;
  /** Only the phase has changed. */
  waited(): void;
  failed(thrown: unknown): void;
}

export class Turns<G extends GameId> {
  phase: Phase = "open";
  /** The events of each move so far. */
  log: EventOf<G>[][];
  /**
   * A request for a hint or the computer's move, which can take a second if the game has to be
   * solved first. The players can move or undo meanwhile, and Rust then refuses the late result.
   */
  private solving: Promise<void> | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isRunning = false;
  /** Whether the computer is finishing its turn without pauses. */
  private isSkipping = false;
  private rolledUnaskedAt = Number.NEGATIVE_INFINITY;
  private lastPress = { control: "", time: Number.NEGATIVE_INFINITY };

  constructor(
    public state: State<G>,
    private readonly players: Players<G>,
  ) {
    this.log = state.log;
    this.phase = this.restingPhase();
  }

  get personToMove(): boolean {
    const { turn, players } = this.state;
    return turn !== null && !ofSeat(players, turn).level;
  }

  get mayHint(): boolean {
    return this.state.can_hint && this.phase !== "passing" && this.solving === null;
  }

  /** The move that Undo would take back. */
  get undoable(): EventOf<G>[] | undefined {
    const { undo } = this.undoing;
    return undo ? this.log[undo.index] : undefined;
  }

  /** At the quick pace, an undo passes over the rolls that nobody asked for. */
  private get undoing(): { kind: "undo" | "undo-chosen"; undo: Undo | null } {
    const { undo, undo_chosen } = this.state;
    return this.players.wantQuickPace()
      ? { kind: "undo-chosen", undo: undo_chosen }
      : { kind: "undo", undo };
  }

  /** The computer moves only while the game is running, that is, in view. */
  setRunning(isRunning: boolean): void {
    this.isRunning = isRunning;
    if (this.phase === "computer" || this.phase === "rolling") this.enter(this.phase);
  }

  /** Has the computer make the rest of its turn at once, and so any computers that follow it. */
  skip(): void {
    if (this.phase !== "computer") return;
    this.isSkipping = true;
    this.enter("computer");
  }

  /** `control` names what was pressed. A real die may show one face twice, so that is no slip. */
  async play(choice: string, control: string, faces: Face[] = []): Promise<void> {
    if (this.phase === "open" && this.personToMove && (faces.length > 0 || !this.isSlip(control)))
      await this.perform({ kind: "play", choice, faces });
  }

  /** Resolves with the refusal, if the rules refuse the step. */
  async enterOnPad(choice: string): Promise<Failure | null> {
    let refusal: Failure | null = null;
    await this.perform({ kind: "play", choice, faces: [] }, (thrown) => {
      if (asFailure(thrown).kind === "refused") refusal = asFailure(thrown);
      else this.players.failed(thrown);
    });
    return refusal;
  }

  concede(choice: string): Promise<void> {
    return this.perform({ kind: "play", choice, faces: [] });
  }

  async playAgain(kind: "rematch" | "return-match"): Promise<void> {
    if (this.phase === "open") await this.perform({ kind });
  }

  async hint(): Promise<void> {
    const { players, turn, ticket } = this.state;
    if (!this.mayHint || turn === null || this.phase !== "open") return;
    const player = ofSeat(players, turn);
    if (!player.assisted && !(await this.players.agreeTo("hint", player))) return;
    if (ticket !== this.state.ticket) return;
    const solved = this.solve({ kind: "hint" });
    this.players.waited();
    await solved;
  }

  async undo(): Promise<void> {
    const [{ players, ticket }, { kind, undo }] = [this.state, this.undoing];
    if (this.phase === "sending" || !undo) return;
    if (undo.marks && !(await this.players.agreeTo("undo", ofSeat(players, undo.marks)))) return;
    if (ticket === this.state.ticket && !this.isSlip("undo")) await this.perform({ kind });
  }

  async redo(): Promise<void> {
    if (this.state.redo && !this.isSlip("redo")) await this.perform({ kind: "redo" });
  }

  async handOver(seats: HandOver[]): Promise<void> {
    const playsOn = seats.some(({ seat, to }) => seat === this.state.turn && to !== "person");
    if (playsOn && !this.state.real_dice && !(await this.mayEraseUndoneTurns())) return;
    if (seats.length > 0) await this.perform({ kind: "hand-over", seats });
  }

  async enterOwedFaces(): Promise<void> {
    if (await this.mayEraseUndoneTurns()) await this.solve({ kind: "computer", faces: [] });
  }

  private isSlip(control: string): boolean {
    const [last, time] = [this.lastPress, performance.now()];
    if (control === "roll" && time - this.rolledUnaskedAt < LATE_ROLL_MS) return true;
    if (control === last.control && time - last.time < SLIP_MS) return true;
    this.lastPress = { control, time };
    return false;
  }

  /** If the players would rather have the turns back, this redoes them all. */
  private async mayEraseUndoneTurns(): Promise<boolean> {
    if (this.state.others_undone.length === 0) return true;
    const answer = await this.players.askAboutUndoneTurns();
    let last = null;
    while (answer === "bring-back" && hasTurnsToRedo(this.state) && last !== this.state) {
      last = this.state;
      await this.perform({ kind: "redo" });
    }
    return answer === "erase";
  }

  private async perform(action: Action, failed = this.players.failed): Promise<void> {
    const erases = action.kind === "play" && this.state.others_undone.length > 0;
    if ((erases && !(await this.mayEraseUndoneTurns())) || this.phase === "sending") return;
    this.isSkipping = false;
    this.enter("sending");
    this.players.waited();
    const { solving, state } = this;
    let answer = await this.attempt(action, failed);
    if (!answer && solving && !this.personToMove) {
      // If the computer's move reached Rust first, our ticket was stale. Retry with the new one.
      await solving;
      if (this.state !== state) answer = await this.attempt(action, failed);
    }
    this.phase = "open";
    this.take(answer, action);
  }

  private solve(action: Action): Promise<void> {
    this.solving ??= this.attempt(action).then((answer) => {
      this.solving = null;
      this.take(answer, action);
    });
    return this.solving;
  }

  /** Sends an action, and asks for real dice if it needs them. */
  private async attempt(action: Action, failed = this.players.failed): Promise<Answer<G>> {
    const { ticket, players, turn } = this.state;
    const answer = await commands.attempt(ticket, action).catch(failed);
    if (!answer) return undefined;
    if (answer.kind === "done") {
      const state = stateOf<G>(answer.state);
      // Those who rolled a real die know already how it fell.
      const rolled = "faces" in action && action.faces.length === 0;
      if (rolled && !this.isSkipping) await this.players.suspense(state.log.at(-1) ?? []);
      return state;
    }
    const player = ofSeat(players, turn ?? 1);
    const faces = await this.players.askForFaces(answer.count, answer.dice, player);
    return faces && "faces" in action ? this.attempt({ ...action, faces }) : "no-faces";
  }

  private take(answer: Answer<G>, action: Action): void {
    const [before, undone] = [
      this.state,
      action.kind.startsWith("undo") ? this.undoable : undefined,
    ];
    // A hint's answer can arrive after that of a move which was made in the meantime.
    const isNew = typeof answer === "object" && answer.ticket.revision > before.ticket.revision;
    if (isNew) {
      if (action.kind === "forced") this.rolledUnaskedAt = performance.now();
      this.state = answer;
      this.log = [...this.log.slice(0, answer.log_from), ...answer.log];
    }
    if (this.phase !== "sending" && (isNew || this.phase !== "passing")) {
      const isPutOff = answer === "no-faces" && action.kind === "computer";
      this.enter(isPutOff ? "faces-owed" : this.phaseAfter(before, action));
    }
    // A table of computers would otherwise be skipped to the end of its game.
    const staysWithIt =
      this.state.turn === before.turn || this.state.players.some(({ level }) => !level);
    if (this.isSkipping && !(isNew && this.phase === "computer" && staysWithIt))
      this.stopSkipping();
    if (isNew) this.players.changed({ action, before, undone, isSkipped: this.isSkipping });
    else this.players.waited();
  }

  private stopSkipping(): void {
    this.isSkipping = false;
    if (this.phase === "computer") this.enter("computer");
    else if (this.phase === "open") this.enter("passing", SKIPPED_MS);
  }

  private phaseAfter(before: State<G>, { kind }: Action): Phase {
    const { turn, players, real_dice } = this.state;
    const hasPassed = turn !== before.turn && (kind === "play" || kind === "computer");
    // With real dice, or one person at the table, nobody can play another's turn by accident.
    const isShared = players.filter(({ level }) => !level).length > 1 && !real_dice;
    const pauses =
      turn === null || (isShared && this.personToMove) || this.players.timeToTurn() > 0;
    return hasPassed && pauses ? "passing" : this.restingPhase();
  }

  private restingPhase(): Phase {
    const { turn, real_dice, redo, must_roll } = this.state;
    if (this.personToMove && must_roll && this.players.wantQuickPace()) return "rolling";
    if (turn === null || this.personToMove) return "open";
    // After an undo, a dialog would stand in the way of those who want to undo more, or to redo.
    return real_dice && redo !== null ? "faces-owed" : "computer";
  }

  private enter(phase: Phase, pause = this.pauseIn(phase)): void {
    clearTimeout(this.timer);
    this.phase = phase;
    const moves = this.isRunning && (phase === "computer" || phase === "rolling");
    if (phase === "passing") this.timer = setTimeout(() => this.rest(), pause);
    else if (moves) this.timer = setTimeout(() => this.moveUnasked(), pause);
  }

  private pauseIn(phase: Phase): number {
    if (phase === "passing")
      return Math.max(this.state.turn === null ? ENDING_MS : PASSING_MS, this.players.timeToTurn());
    if (phase !== "computer") return QUICK_MS;
    const usual = this.players.pauseAfter(this.log.at(-1) ?? [], COMPUTER_MS);
    if (this.isSkipping) return 0;
    return this.players.wantQuickPace() ? (usual * QUICK_MS) / COMPUTER_MS : usual;
  }

  private rest(): void {
    this.enter(this.restingPhase());
    this.players.waited();
  }

  private moveUnasked(): void {
    if (this.solving || this.players.areBusy())
      this.enter(this.phase, this.pauseIn(this.phase) || QUICK_MS);
    else if (this.phase === "computer") void this.solve({ kind: "computer", faces: [] });
    else if (!this.players.wantQuickPace()) this.rest();
    // Making an undone roll anew would drop the undone moves after it.
    else void this.perform({ kind: this.state.redo ? "redo" : "forced" });
  }
}

/** The new position. It is undefined if the action failed. */
type Answer<G extends GameId> = State<G> | "no-faces" | undefined;

/** A correction after the last undone turn does not count, since it was undone for its own sake. */
function hasTurnsToRedo({ redo, others_undone }: State<GameId>): boolean {
  const kind = redo?.[0]?.kind;
  return !!kind && (others_undone.length > 0 || (kind !== "corrected" && kind !== "emptied"));
}
