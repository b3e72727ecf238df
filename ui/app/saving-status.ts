/** Tells the player when saving goes wrong. */
import { html, render } from "lit-html";
import { explain } from "../kit/failure";
import { t } from "../kit/words";
import { announce } from "../platform/announce";
import type { Failure, Notice } from "../platform/generated";
import { tell } from "../widgets/dialog";

export class SavingStatus {
  unsaved: Failure | null = null;

  update(unsaved: Failure | null): void {
    if (this.unsaved === null && unsaved !== null) announce(t("saving-failing"));
    this.unsaved = unsaved;
    this.draw();
  }

  notice(notice: Notice): void {
    if (notice.kind === "saving-again") announce(t("notice-saving-again"));
    else void tell(t(`notice-title-${notice.kind}`), t(`notice-${notice.kind}`, notice));
  }

  draw(): void {
    const bar = document.querySelector<HTMLElement>("#saving-status");
    const { unsaved } = this;
    const words = unsaved && html`<p><b>${t("saving-failing")}</b> ${explain(unsaved)}</p>`;
    if (bar) render(words, bar);
  }
}
