/** Back up and Restore, in the settings. Rust opens the file dialogs. */
import { html, type TemplateResult } from "lit-html";
import { commands } from "../shared/commands";
import { asFailure, explain } from "../shared/failure";
import type { Restored, Snapshot } from "../shared/generated";
import { icon } from "../shared/icons";
import { t } from "../shared/words";
import { tell } from "../widgets/dialog";
import { applySettings } from "./apply-settings";

/** A sentence for each count that is not zero. */
function summary({ added, updated, unchanged, left_out, settings }: Restored): string {
  const sentences = [
    added > 0 && t("restore-added", { count: added }),
    updated > 0 && t("restore-updated", { count: updated }),
    unchanged > 0 && t("restore-unchanged", { count: unchanged }),
    left_out > 0 && t("restore-left-out", { count: left_out }),
    settings > 0 && t("restore-settings"),
  ].filter(Boolean);
  return sentences.join(" ") || t("restore-nothing");
}

export class BackupButtons {
  private busy = false;

  /** `restored` is called after a restore, with the running game if the restore changed it. */
  constructor(
    private readonly redraw: () => void,
    private readonly restored: (running: Snapshot | null) => void,
  ) {}

  render(): TemplateResult {
    return html`<fieldset class="backup">
      <legend>${t("backup-title")}</legend>
      <div>
        <button type="button" class="btn btn-paper" data-button="back-up" aria-disabled=${this.busy}
          aria-describedby="backup-note" @click=${() => this.run("backup-failed", () => this.backUp())}>
          ${icon("export")} ${t("backup-save")}</button>
        <button type="button" class="btn btn-paper" data-button="restore" aria-disabled=${this.busy}
          aria-describedby="backup-note" @click=${() => this.run("restore-failed", () => this.restore())}>
          ${icon("import")} ${t("backup-restore")}</button>
        <p id="backup-note" class="form-text">${t("backup-note")}</p>
      </div>
    </fieldset>`;
  }

  private async run(
    failed: "backup-failed" | "restore-failed",
    work: () => Promise<void>,
  ): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.redraw();
    await work().catch((thrown) => void tell(t(failed), explain(asFailure(thrown))));
    this.busy = false;
    this.redraw();
  }

  private async backUp(): Promise<void> {
    const file = await commands.backUp(t("backup-kind"));
    if (file !== null) void tell(t("backup-done-title"), t("backup-done", { file }));
  }

  private async restore(): Promise<void> {
    const report = await commands.restore(t("backup-kind"));
    if (report === null) return;
    await applySettings(report.settings);
    this.restored(report.running);
    void tell(t("restore-done-title"), summary(report.counts));
  }
}
