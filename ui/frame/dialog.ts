/** Modal dialogs. The browser's own element traps the focus and gives it back. */
import { html, render } from "lit-html";
import { asFailure, explain } from "../shared/failure";
import { iconButton } from "../shared/icons";
import { t } from "../shared/words";
import "./dialog.css";

export interface Dialog<T> {
  close(answer?: T): void;
  draw(): void;
}

interface DialogParts<T> {
  title: () => string;
  body: (dialog: Dialog<T>) => unknown;
  wide?: boolean;
}

/** Resolves with the answer, or with nothing if the dialog is dismissed. */
export function showDialog<T>({ title, body, wide }: DialogParts<T>): Promise<T | undefined> {
  const element = document.body.appendChild(document.createElement("dialog"));
  element.className = `dialog sheet raised ${wide ? "wide" : ""}`;
  let answer: T | undefined;
  const dialog: Dialog<T> = {
    close(given) {
      answer = given;
      element.close();
    },
    draw() {
      element.setAttribute("aria-label", title());
      const dismiss = iconButton("close", t("close"), () => dialog.close());
      render(
        html`<div class="dialog-head"><h2>${title()}</h2>${dismiss}</div>${body(dialog)}`,
        element,
      );
    },
  };
  dialog.draw();
  element.showModal();
  return new Promise((resolve) => {
    element.addEventListener("close", () => {
      element.remove();
      resolve(answer);
    });
  });
}

export async function confirm(title: string, text: string, yes: string): Promise<boolean> {
  const answer = await showDialog<boolean>({
    title: () => title,
    body: ({ close }) => html`<p>${text}</p>
      <div class="dialog-actions">
        <button type="button" class="btn btn-paper" autofocus @click=${() => close()}>
          ${t("cancel")}</button>
        <button type="button" class="btn btn-primary" data-confirm @click=${() => close(true)}>
          ${yes}</button>
      </div>`,
  });
  return answer === true;
}

export async function tell(title: string, text: string): Promise<void> {
  await showDialog({ title: () => title, body: () => html`<p class="selectable">${text}</p>` });
}

/** Shows why a command failed. One that only came too late is nothing for a player to hear of. */
export function tellFailure(thrown: unknown): undefined {
  const failure = asFailure(thrown);
  if (failure.kind !== "stale") void tell(t("error-title"), explain(failure));
}
