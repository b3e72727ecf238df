/** Tells the player on Home if the browser may delete their games, and offers the two remedies. */
import { html, type TemplateResult } from "lit-html";
import { iconButton } from "../kit/icons";
import { t } from "../kit/words";
import { commands } from "../platform/commands";
import { backUp } from "../settings/backup";
import { tell } from "../widgets/dialog";

/** Holds the time from which the warning is due. So a later visit can draw it before Rust loads. */
const KEY = "hotseat-warn-from";
const SILENCE_MS = 30 * 24 * 60 * 60 * 1000;

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export class EvictionWarning {
  private installPrompt: InstallPrompt | undefined;
  private isSettled = false;

  constructor(private readonly redraw: () => void) {
    addEventListener("beforeinstallprompt", (event) => {
      this.installPrompt = event as InstallPrompt;
    });
  }

  /** Looks at whether there are games to lose, until there are. */
  async review(): Promise<void> {
    if (this.isSettled) return;
    const isInstalled = matchMedia("(display-mode: standalone)").matches;
    if (isInstalled || (await navigator.storage?.persisted())) this.warnFrom(null);
    else if ((await commands.players()).length === 0) return;
    else this.warnFrom(this.due() ?? Date.now());
    this.isSettled = true;
  }

  render(): TemplateResult | null {
    if (Date.now() < (this.due() ?? Number.POSITIVE_INFINITY)) return null;
    const silence = (): void => this.warnFrom(Date.now() + SILENCE_MS);
    const install = (): unknown =>
      this.installPrompt?.prompt() ?? tell(t("web-install-title"), t("web-install-how"));
    return html`<div class="eviction sheet"><span>${t("web-eviction")}</span>
      <span><button type="button" class="btn btn-paper" data-button="install" @click=${install}>${t("web-install")}</button>
      <button type="button" class="btn btn-paper" data-button="keep-a-copy"
        @click=${async () => (await backUp()) && silence()}>${t("backup-save")}</button>
      ${iconButton("close", t("web-eviction-later"), silence)}</span></div>`;
  }

  private due(): number | null {
    try {
      return Number(localStorage.getItem(KEY)) || null;
    } catch {
      return null;
    }
  }

  private warnFrom(time: number | null): void {
    if (time === this.due()) return;
    try {
      localStorage.setItem(KEY, String(time ?? ""));
    } catch {
      // Nothing at all is kept in this browser, and the page says so already.
    }
    this.redraw();
  }
}
