/** Back up and Restore, in the settings. Rust opens the file dialogs. */
import { html, type TemplateResult } from "lit-html";
import { asFailure, explain } from "../kit/failure";
import { icon } from "../kit/icons";
import { nameOf, numberOf, t } from "../kit/words";
import { entryLabel } from "../library/entry";
import { commands } from "../platform/commands";
import type { LeftOut, Restored, Snapshot } from "../platform/generated";
import { tell } from "../widgets/dialog";
import { applySettings } from "./apply";

/** More games than this that were left out are counted, and not named. */
const NAMED = 20;

function leftOutInWords(games: LeftOut[]): string {
  const labels = games.slice(0, NAMED).map(({ id, entry }) => (entry ? entryLabel(entry) : id));
  const more = games.length > NAMED ? [`+${numberOf(games.length - NAMED)}`] : [];
  return t("restore-left-out", { games: [...labels, ...more].join("; ") });
}

/** A sentence for each count that is not zero. */
function summary(restored: Restored): string {
  const { added, updated, unchanged, nights, themes, settings, left_out_games: leftOut } = restored;
  const sentences = [
    added > 0 && t("restore-added", { count: added }),
    updated > 0 && t("restore-updated", { count: updated }),
    unchanged > 0 && t("restore-unchanged", { count: unchanged }),
    restored.parted > 0 && t("restore-parted", { count: restored.parted }),
    ...restored.renamed.map(({ from, to }) =>
      t("restore-renamed", { from: nameOf({ name: from }), to: nameOf({ name: to }) }),
    ),
    nights > 0 && t("restore-nights", { count: nights }),
    themes > 0 && t("restore-themes", { count: themes }),
    settings > 0 && t("restore-settings"),
    leftOut.length > 0 && leftOutInWords(leftOut),
  ].filter(Boolean);
  return sentences.join(" ") || t("restore-nothing");
}

function failed(title: "backup-failed" | "restore-failed"): (thrown: unknown) => null {
  return (thrown) => {
    void tell(t(title), explain(asFailure(thrown)));
    return null;
  };
}

/** Resolves with whether the player has been given a backup. */
export async function backUp(): Promise<boolean> {
  const saved = await commands.backUp(t("backup-kind")).catch(failed("backup-failed"));
  if (!saved) return false;
  const file = saved.name;
  if (saved.is_written) void tell(t("backup-done-title"), t("backup-done", { file }));
  else void tell(t("backup-download-title"), t("file-download", { file }));
  return true;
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
          aria-describedby="backup-note" @click=${() => this.run(backUp)}>
          ${icon("export")} ${t("backup-save")}</button>
        <button type="button" class="btn btn-paper" data-button="restore" aria-disabled=${this.busy}
          aria-describedby="backup-note" @click=${() => this.run(() => this.restore())}>
          ${icon("import")} ${t("backup-restore")}</button>
        <p id="backup-note" class="form-text">${t("backup-note")}</p>
      </div>
    </fieldset>`;
  }

  private async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.redraw();
    await work();
    this.busy = false;
    this.redraw();
  }

  private async restore(): Promise<void> {
    const report = await commands.restore(t("backup-kind")).catch(failed("restore-failed"));
    if (report === null) return;
    await applySettings(report.settings);
    this.restored(report.running);
    void tell(t("restore-done-title"), summary(report.counts));
  }
}
