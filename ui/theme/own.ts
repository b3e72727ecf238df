/** The player's own themes: adding one, and trying it before it is kept. */
import { html } from "lit-html";
import { t } from "../kit/words";
import { commands } from "../platform/commands";
import { showDialog, tell } from "../widgets/dialog";
import { ownColours } from "./computed";
import { prefixOf, sheetOf } from "./own-sheet";
import type { ThemeColours } from "./variables";

const TRIAL_SECONDS = 15;

export async function ownThemes(): Promise<Map<string, ThemeColours>> {
  const read = async (name: string): Promise<[string, ThemeColours]> => [
    name,
    ownColours(await commands.theme(name).catch(() => "")),
  ];
  return new Map(await Promise.all((await commands.themes()).map(read)));
}

function faultOf(css: string): "not-css" | "not-bootstrap" | null {
  const styles = (rule: CSSRule): boolean =>
    !(rule instanceof CSSStyleRule) || rule.style.length > 0;
  const markup = /^\s*[<{]/.test(css);
  if (markup || ![...sheetOf(css).cssRules].some(styles)) return "not-css";
  return /--(bs|hotseat)-[\w-]+\s*:/.test(css) || prefixOf(css) ? null : "not-bootstrap";
}

/** Asks for a file and adds it as a theme. Returns its name, or null if cancelled or refused. */
export async function addTheme(): Promise<string | null> {
  const picked = await commands.pickTheme(t("theme-kind"));
  if (picked === null) return null;
  const fault = picked.kind === "text" ? faultOf(picked.css) : picked.kind;
  if (fault !== null) await tell(t("theme-refused"), t(`theme-fault-${fault}`));
  else if (picked.kind === "text") return commands.keepTheme(picked.name, picked.css);
  return null;
}

/** Asks whether to keep the theme. The theme may hide this dialog, so a timeout means no. */
export async function passesTrial(): Promise<boolean> {
  let timer: number | undefined;
  const kept = await showDialog<boolean>({
    title: () => t("theme-trial-title"),
    body: ({ close }) => {
      timer ??= window.setTimeout(close, 1000 * TRIAL_SECONDS);
      return html`<p>${t("theme-trial", { seconds: TRIAL_SECONDS })}</p>
        <div class="dialog-actions">
          <button type="button" class="btn btn-paper" autofocus @click=${() => close()}>${t("theme-go-back")}</button>
          <button type="button" class="btn btn-primary" data-confirm @click=${() => close(true)}>${t("theme-keep")}</button>
        </div>`;
    },
  });
  clearTimeout(timer);
  return kept === true;
}
