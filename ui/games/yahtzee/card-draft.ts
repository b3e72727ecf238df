/** A card while it is being edited. Rust checks each change, and then works out what best play scores. */
import { asFailure, explain, explainCard } from "../../kit/failure";
import { commands } from "../../platform/commands";
import type { BestMean, BoxView, Card, CardError, CardFile } from "../../platform/generated";

export class CheckedDraft {
  /** By box. Those of boxes that have not changed stay while the next check is on its way. */
  views: (BoxView | null)[] = [];
  problem: CardError | null = null;
  /** Null while it is being worked out. A text says why it cannot be. */
  best: BestMean | string | null = null;
  /** The check of the latest change. */
  checked: Promise<void>;
  /** The card as a game takes it, once it has passed its check. */
  rules: Card | null = null;
  private solvedFor = "";
  private isSolving = false;

  constructor(
    public file: CardFile,
    private readonly changed: () => void,
    private readonly failed: (thrown: unknown) => void,
  ) {
    this.checked = this.check();
  }

  get problemInWords(): string {
    return this.problem ? explainCard(this.problem) : "";
  }

  change(file: CardFile): void {
    const moved = file.box.length === this.file.box.length ? this.views : [];
    this.views = file.box.map(
      (box, index) => this.views[this.file.box.indexOf(box)] ?? moved[index] ?? null,
    );
    this.file = file;
    this.checked = this.check();
    this.changed();
  }

  private async check(): Promise<void> {
    const { file } = this;
    const answer = await commands.checkCard(file).catch(this.failed);
    if (!answer || file !== this.file) return;
    [this.views, this.problem, this.rules] = [answer.boxes, answer.problem, answer.rules];
    void this.solve();
    this.changed();
  }

  /** Names make no difference to the score. */
  private get scoring(): string {
    return JSON.stringify(this.file, (key, value) => (key === "name" || key === "id" ? "" : value));
  }

  /** One card is solved at a time, so a run of taps waits only for the first and the last. */
  private async solve(): Promise<void> {
    if (this.solvedFor !== this.scoring) this.best = null;
    while (!this.isSolving && this.rules && this.solvedFor !== this.scoring) {
      const { rules, scoring } = this;
      this.isSolving = true;
      const best = await commands.bestMean(rules).catch((thrown) => explain(asFailure(thrown)));
      await this.checked;
      [this.isSolving, this.solvedFor] = [false, scoring];
      this.best = scoring === this.scoring ? best : null;
      this.changed();
    }
  }
}
