/** Goes through a set of puzzles, one position at a time. */
import type { TemplateResult } from "lit-html";
import { BoardHost } from "../board/host";
import { describeMove } from "../board/log";
import { tryingKeys } from "../board/shortcuts";
import { backAndTitle } from "../board/table-layout";
import { Attempt, type Task } from "../coach/attempt";
import { planOf } from "../coach/figures";
import { type GameId, stateOf } from "../kit/game";
import { toolButton } from "../kit/icons";
import { durationScale } from "../kit/motion";
import { today } from "../kit/today";
import { t } from "../kit/words";
import { announce } from "../platform/announce";
import { commands } from "../platform/commands";
import type { Decision, PuzzleSet } from "../platform/generated";
import { shareTool } from "../share/dialog";
import { tellFailure } from "../widgets/dialog";
import type { RouteTo, Tries } from "../widgets/route";
import type { Frame, KeyGroup, Screen } from "../widgets/screen";

/** The route to a set's next puzzle, or null if it has no more. */
export async function nextPuzzle(
  person: string,
  set: PuzzleSet,
): Promise<RouteTo<"puzzle"> | null> {
  const puzzle = await commands.puzzle(person, today(), set);
  return puzzle && { screen: "puzzle", person, set, puzzle };
}

/** The pause after each move of a win that is being played out. */
const STEP_MS = 750;
/** So many of a person's own puzzles make one sitting. */
const SITTING = 10;

function inWords({
  puzzle: { kind, wins_in },
  goesOn,
}: RouteTo<"puzzle">): [title: string, text: string] {
  const title = wins_in === null ? t("puzzle-find") : t("puzzle-win-in", { moves: wins_in });
  return [
    title,
    `${t(goesOn ? "puzzle-goes-on" : `puzzle-${kind.kind}`)} ${t(wins_in && wins_in > 1 ? "puzzle-both-count" : "puzzle-how")}`,
  ];
}

export class PuzzleScreen<G extends GameId> implements Screen {
  private readonly host: BoardHost<G>;
  private attempt: Attempt;
  private isPlayingOn = false;
  private visible = false;

  /** The person may have been renamed since the route was made. */
  static async open(frame: Frame, route: RouteTo<"puzzle">): Promise<Screen> {
    const { state, person: id } = route.puzzle;
    const person = await commands.nameNow(route.person, id ?? undefined);
    const players = state.players.map((it, index) =>
      index + 1 === state.turn && it.name === route.person ? { ...it, name: person } : it,
    );
    return new PuzzleScreen(frame, {
      ...route,
      person,
      puzzle: { ...route.puzzle, state: { ...state, players } },
    });
  }

  private constructor(
    private readonly frame: Frame,
    private opened: RouteTo<"puzzle">,
  ) {
    this.host = new BoardHost(frame, stateOf<G>(opened.won ?? opened.puzzle.state), {
      mode: () => (this.isPlayingOn || this.opened.won ? "computer" : "person"),
      play: (choice) => void this.play(choice).catch(tellFailure),
    });
    this.host.pickAgain(opened.picked, 0);
    this.attempt = this.newAttempt(opened.tries);
  }

  shown(visible: boolean): void {
    this.visible = visible;
  }

  get route(): RouteTo<"puzzle"> {
    return { ...this.opened, tries: this.attempt.tries, picked: this.host.picked(0) };
  }

  key(name: string): boolean {
    if (name === "y") this.attempt.help();
    else if (name === "n") this.next()?.();
    else return this.host.key(name);
    return true;
  }

  shortcuts(): KeyGroup[] {
    return tryingKeys(this.host.state.game, { Y: "attempt-keys-help", N: "attempt-next" });
  }

  render(): TemplateResult {
    const { frame, attempt } = this;
    const tools = backAndTitle(frame, t("practice-title"));
    const { done = 0, puzzle, won } = this.opened;
    const foot = attempt.render(() => frame.back(), this.next(), [
      done + 1,
      Math.min(done + 1 + puzzle.more, SITTING),
    ]);
    const share = shareTool(() => ({ what: { kind: "puzzle", diagram: puzzle.diagram } }));
    const more = { moreTools: toolButton(share), menu: [share] };
    const parts = { moves: [], busy: this.isPlayingOn, side: null, tools, ...more, foot };
    const answer = this.isPlayingOn || won ? undefined : attempt.answer;
    return this.host.render(parts, answer && planOf<G>(answer));
  }

  private newAttempt(tries?: Tries): Attempt {
    const { opened } = this;
    const { diagram, measure, state } = opened.puzzle;
    const task: Task = {
      at: { kind: "diagram", diagram },
      state: () => stateOf(state),
      measure,
      words: () => inWords(opened),
      judge: (choice) => this.judge(choice),
      giveUp: async () => (await this.judge()).played,
    };
    return new Attempt(this.frame, task, tries);
  }

  /** Of a win that is played out, only the first move counts towards anything. */
  private judge(choice?: string): Promise<Decision> {
    const { person, puzzle, goesOn } = this.opened;
    return commands.tryPuzzle(
      person,
      today(),
      goesOn ? { kind: "made" } : puzzle.kind,
      puzzle.diagram,
      choice,
    );
  }

  private async play(choice: string): Promise<void> {
    const { attempt } = this;
    const isToWin = this.opened.puzzle.wins_in !== null;
    const wasShown = isToWin && !!attempt.answer && (await this.judge(choice)).grade === "best";
    const before = attempt.answer;
    if (!wasShown) await attempt.judge(choice);
    const isFound = !before && attempt.tries.last?.grade === "best";
    if (!isToWin || !(wasShown || isFound) || this.isPlayingOn) return;
    this.isPlayingOn = true;
    this.host.markBusy();
    await this.playOn(choice).finally(() => {
      this.isPlayingOn = false;
      this.frame.draw();
    });
  }

  /** Shows a winning move and the reply, and asks for the next move. */
  private async playOn(choice: string): Promise<void> {
    const { person, puzzle } = this.opened;
    const { states, next } = await commands.playPuzzle(person, puzzle.diagram, choice);
    for (const state of states.map((it) => stateOf<G>(it))) {
      if (!this.visible) return;
      const events = state.log.at(-1) ?? [];
      announce(describeMove(state, events));
      this.host.show(state, events);
      await new Promise((resolve) => setTimeout(resolve, STEP_MS * (durationScale() || 0.5)));
    }
    const state = states.at(-1) ?? puzzle.state;
    if (!next) {
      this.opened = { ...this.opened, won: state };
      return;
    }
    const [diagram, wins_in] = next;
    this.opened = { ...this.opened, goesOn: true, puzzle: { ...puzzle, diagram, wins_in, state } };
    this.attempt = this.newAttempt();
  }

  /** A person's own puzzle cannot be skipped, since it would still be the first that is due. */
  private next(): (() => void) | undefined {
    const [{ frame }, { person, set, puzzle, done = 0 }] = [this, this.opened];
    const goOn = async (): Promise<void> => {
      this.host.markBusy();
      const route = await nextPuzzle(person, set);
      if (route) await frame.navigate({ ...route, done: set.kind === "own" ? done + 1 : 0 });
      else frame.back();
    };
    const hasNext =
      set.kind === "made" || (puzzle.more > 0 && done + 1 < SITTING && this.attempt.answer);
    return hasNext && !this.isPlayingOn ? () => frame.alone(goOn) : undefined;
  }
}
