/** The one Share button, and its dialog: a link, its QR code, and a picture where there is one. */
import { html, type TemplateResult } from "lit-html";
import { type IconName, icon, type Tool } from "../kit/icons";
import { t } from "../kit/words";
import { announce } from "../platform/announce";
import { commands } from "../platform/commands";
import type { Linked } from "../platform/generated";
import { IN_BROWSER } from "../platform/system";
import { type Dialog, showDialog, tellFailure } from "../widgets/dialog";
import { qrCode } from "./qr-code";
import { askForSite } from "./site";
import "./dialog.css";

export interface Sharing {
  what: Linked;
  /** What else the sender should know. */
  note?: string | undefined;
  savePicture?: (() => void) | undefined;
}

export function shareTool(sharing: () => Sharing): Tool {
  return { icon: "share", label: t("share"), run: () => void share(sharing()).catch(tellFailure) };
}

function action(name: IconName, label: string, run: () => void, isMain = false): TemplateResult {
  return html`<button type="button" class="btn ${isMain ? "btn-primary" : "btn-paper"}" data-button=${name}
    ?autofocus=${isMain} @click=${run}>${icon(name)} ${label}</button>`;
}

async function share(sharing: Sharing): Promise<void> {
  const { what, note, savePicture } = sharing;
  const link = await commands.share(
    what,
    IN_BROWSER ? location.origin + location.pathname : undefined,
  );
  const isCode = !link.includes("#");
  // A phone's camera could do nothing with a code alone.
  const picture = isCode ? null : await qrCode(link, t("share-qr")).catch(() => null);
  const hasSheet = "share" in navigator;
  let said = "";

  const body = ({ draw, close }: Dialog<"site">): TemplateResult => {
    const say = (text: string): void => {
      said = text;
      announce(text);
      draw();
    };
    const copy = async (): Promise<void> => {
      document.querySelector<HTMLTextAreaElement>("#link")?.select();
      try {
        await navigator.clipboard.writeText(link);
        say(t("share-copied"));
      } catch {
        // A site without HTTPS has no clipboard.
        say(t("share-copy-by-hand"));
      }
    };
    const send = (): void =>
      void navigator
        .share(isCode ? { text: link } : { url: link })
        .catch(({ name }: Error) => (name === "AbortError" ? undefined : copy()));
    return html`<div class="share">${picture}
      <div class="share-words">
        <p data-message>${t(isCode ? "share-code" : "share-link", { kind: what.kind })} ${note}</p>
        <textarea id="link" class="form-control" rows="1" wrap="off" readonly aria-label=${t("share-field")}
          .value=${link} @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}></textarea>
        <p class="share-said">${said}</p>
      </div></div>
      <div class="dialog-actions">
        ${isCode ? action("link", t("share-set-site"), () => close("site")) : null}
        ${savePicture && action("picture", t("picture-kind"), savePicture)}
        ${action("copy", t("share-copy"), copy, !hasSheet)}
        ${hasSheet ? action("send", t("share-send"), send, true) : null}
      </div>`;
  };
  if (!(await showDialog({ title: () => t("share"), body }))) return;
  await askForSite();
  await share(sharing);
}
