/** Goes through a set of puzzles, one position at a time. */
import { SinglePosition } from "../board/single-position";
import type { Parts } from "../board/table-layout";
import { Attempt } from "../coach/attempt";
import { planOf } from "../coach/figures";
import { commands } from "../shared/commands";
import type { GameId, PlanOf, Shortcuts } from "../shared/game";
import type { Puzzle, PuzzleSet } from "../shared/generated";
import { t } from "../shared/words";
import { tellFailure } from "../widgets/dialog";
import type { Frame } from "../widgets/screen";
import { today } from "./today";

function task({ kind, wins_in, more }: Puzzle): [title: string, text: string] {
  const title = wins_in === null ? t("puzzle-find") : t("puzzle-win-in", { moves: wins_in });
  return [title, `${t(`puzzle-${kind.kind}`, { more })} ${t("puzzle-how")}`];
}

export class PuzzleScreen<G extends GameId> extends SinglePosition<G> {
  readonly address = "practice/puzzle";
  protected readonly keys: Shortcuts = { Y: "attempt-keys-help", N: "attempt-next" };
  private current: { puzzle: Puzzle; attempt: Attempt } | null = null;
  private fetching = false;

  constructor(
    frame: Frame,
    private readonly person: string,
    private readonly set: PuzzleSet,
    back: () => void,
  ) {
    super(frame, back);
  }

  /** Resolves with whether the set had another puzzle. */
  async fetch(): Promise<boolean> {
    const { person, frame } = this;
    const puzzle = await commands.puzzle(person, today(), this.set);
    if (!puzzle) return false;
    const { kind, diagram, measure } = puzzle;
    const attempt = new Attempt(frame, {
      at: { kind: "diagram", diagram },
      state: this.setPosition(puzzle.state),
      measure,
      words: () => task(puzzle),
      judge: (choice) => commands.tryPuzzle(person, today(), kind, diagram, choice),
      giveUp: async () => (await commands.tryPuzzle(person, today(), kind, diagram)).played,
    });
    this.current = { puzzle, attempt };
    return true;
  }

  override key(name: string): boolean {
    if (name === "y") this.current?.attempt.help();
    else if (name === "n") this.next()?.();
    else return super.key(name);
    return true;
  }

  protected title(): string {
    return t("practice-title");
  }

  protected advised(): PlanOf<G> | null {
    const answer = this.current?.attempt.answer;
    return answer ? planOf<G>(answer) : null;
  }

  protected tryMove(choice: string): void {
    if (!this.fetching) void this.current?.attempt.judge(choice);
  }

  protected parts(): Pick<Parts<G>, "busy" | "foot" | "side"> {
    const foot = this.current?.attempt.render(this.back, this.next());
    return { busy: this.fetching, side: null, foot };
  }

  /** A person's own puzzle cannot be skipped, since it would still be the first that is due. */
  private next(): (() => void) | undefined {
    if (!this.current) return undefined;
    const { puzzle, attempt } = this.current;
    const hasNext = this.set.kind === "made" || (puzzle.more > 0 && attempt.answer !== null);
    return hasNext ? () => void this.goOn() : undefined;
  }

  private async goOn(): Promise<void> {
    if (this.fetching || !this.frame.pace.admit("next")) return;
    this.fetching = true;
    this.layout.markBusy();
    const found = await this.fetch().catch(tellFailure);
    this.fetching = false;
    // With nothing focused, the redraw moves the focus to the board.
    (document.activeElement as HTMLElement | null)?.blur();
    if (found === false) this.back();
    else this.redraw();
  }
}
