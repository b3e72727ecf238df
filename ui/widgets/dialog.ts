/** Modal dialogs. The browser's own element traps the focus and gives it back. */
import { html, render } from "lit-html";
import { asFailure, explain } from "../kit/failure";
import { iconButton } from "../kit/icons";
import { t } from "../kit/words";
import { settleAfresh } from "./press-guard";
import "../kit/facing.css";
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

const open = new Map<HTMLDialogElement, () => void>();
let opened = 0;
let changed = (): void => {};

/** `listener` is called after any dialog has opened or closed. */
export function onDialogChange(listener: () => void): void {
  changed = listener;
}

/** Redraws the open dialogs, after a shortcut has changed a setting that they may show. */
export function redrawDialogs(): void {
  for (const draw of open.values()) draw();
}

/** What closes the dialog that is on top, if any is open. */
export function topDialog(): (() => void) | undefined {
  const top = [...open.keys()].filter((element) => element.open).at(-1);
  return top && (() => top.close());
}

export function closeDialogs(): void {
  for (const element of open.keys()) element.close();
}

/**
 * Resolves with the answer, or with nothing if the dialog is dismissed. A dialog that is open
 * already, as after two quick presses, is not opened again.
 */
export function showDialog<T>({ title, body, wide }: DialogParts<T>): Promise<T | undefined> {
  const element = document.createElement("dialog");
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
        html`<div class="dialog-head"><h2>${title()}</h2>${dismiss}</div>${body(dialog)}
          <div class="announcer visually-hidden" role="log" aria-live="polite"></div>`,
        element,
      );
    },
  };
  dialog.draw();
  const isTwin = (other: HTMLDialogElement): boolean =>
    other.open && other.textContent === element.textContent;
  if ([...open.keys()].some(isTwin)) return Promise.resolve(undefined);

  // A screen reader says a dialog's description as it opens, and otherwise only the first button.
  const message = element.querySelector(":scope > p, [data-message]");
  if (message) {
    message.id = `dialog-message-${++opened}`;
    element.setAttribute("aria-describedby", message.id);
  }
  closeOnTapOutside(element, () => dialog.close());
  open.set(element, dialog.draw);
  document.querySelector("#dialogs > div")?.appendChild(element).showModal();
  settleAfresh();
  changed();
  return new Promise((resolve) => {
    element.addEventListener("close", () => {
      open.delete(element);
      element.remove();
      changed();
      resolve(answer);
    });
  });
}

function closeOnTapOutside(element: HTMLDialogElement, close: () => void): void {
  let tappedOutside = false;
  element.addEventListener("pointerdown", ({ pointerType, x, y }) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    tappedOutside = pointerType === "touch" && (x < left || x > right || y < top || y > bottom);
  });
  // Closing at `pointerdown` would let the click reach what is under the dialog.
  element.addEventListener("click", ({ target }) => tappedOutside && target === element && close());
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
  await showDialog({
    title: () => title,
    body: () => html`<p class="selectable told">${text}</p>`,
  });
}

/**
 * Shows why a command failed, unless it was only stale: the game had moved on before it arrived.
 */
export function tellFailure(thrown: unknown): undefined {
  const failure = asFailure(thrown);
  if (failure.kind !== "stale") void tell(t("error-title"), explain(failure));
}
