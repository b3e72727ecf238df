/** Goes through a set of puzzles, one position at a time. */
import type { TemplateResult } from "lit-html";
import { BoardHost } from "../board/host";
import { tryingKeys } from "../board/shortcuts";
import { backAndTitle } from "../board/table-layout";
import { Attempt, type Task } from "../coach/attempt";
import { planOf } from "../coach/figures";
import { type GameId, stateOf } from "../kit/game";
import { t } from "../kit/words";
import { commands } from "../platform/commands";
import type { Puzzle, PuzzleSet } from "../platform/generated";
import type { RouteTo } from "../widgets/route";
import type { Frame, KeyGroup, Screen } from "../widgets/screen";
import { today } from "./today";

/** The route to a set's next puzzle, or null if it has no more. */
export async function nextPuzzle(
  person: string,
  set: PuzzleSet,
): Promise<RouteTo<"puzzle"> | null> {
  const puzzle = await commands.puzzle(person, today(), set);
  return puzzle && { screen: "puzzle", person, set, puzzle };
}

function inWords({ kind, wins_in, more }: Puzzle): [title: string, text: string] {
  const title = wins_in === null ? t("puzzle-find") : t("puzzle-win-in", { moves: wins_in });
  return [title, `${t(`puzzle-${kind.kind}`, { more })} ${t("puzzle-how")}`];
}

export class PuzzleScreen<G extends GameId> implements Screen {
  private readonly host: BoardHost<G>;
  private readonly attempt: Attempt;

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
    private readonly opened: RouteTo<"puzzle">,
  ) {
    const { person, puzzle, tries, picked } = opened;
    const { kind, diagram, measure } = puzzle;
    this.host = new BoardHost(frame, stateOf<G>(puzzle.state), {
      mode: () => "person",
      play: (choice) => void this.attempt.judge(choice),
    });
    this.host.pickAgain(picked, 0);
    const task: Task = {
      at: { kind: "diagram", diagram },
      state: () => this.host.state,
      measure,
      words: () => inWords(puzzle),
      judge: (choice) => commands.tryPuzzle(person, today(), kind, diagram, choice),
      giveUp: async () => (await commands.tryPuzzle(person, today(), kind, diagram)).played,
    };
    this.attempt = new Attempt(frame, task, tries);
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
    const foot = attempt.render(() => frame.back(), this.next());
    const parts = { moves: [], busy: false, side: null, tools, foot };
    return this.host.render(parts, attempt.answer && planOf<G>(attempt.answer));
  }

  /** A person's own puzzle cannot be skipped, since it would still be the first that is due. */
  private next(): (() => void) | undefined {
    const [{ frame }, { person, set, puzzle }] = [this, this.opened];
    const goOn = async (): Promise<void> => {
      this.host.markBusy();
      const route = await nextPuzzle(person, set);
      if (route) await frame.navigate(route);
      else frame.back();
    };
    const hasNext = set.kind === "made" || (puzzle.more > 0 && this.attempt.answer);
    return hasNext ? () => frame.alone(goOn) : undefined;
  }
}
