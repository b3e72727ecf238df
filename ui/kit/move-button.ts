import { html, nothing, type TemplateResult } from "lit-html";
import type { TableControls } from "./game";
import { adviceMark } from "./icons";
import { feelRoll } from "./vibration";
import { t } from "./words";

interface MoveButton {
  /** Names the control; it is also the move unless `choice` is given. */
  name: string;
  choice?: string;
  label: string;
  detail?: string;
  shortcut: string;
  enabled: boolean;
  /** Goes before the label, for those who cannot read yet. */
  picture?: unknown;
  primary?: boolean;
  /** Whether it gets the focus when nothing has it. By default the primary button does. */
  takesFocus?: boolean;
  advised?: boolean;
  /** Whether the move throws the app's dice, which a phone lets the player feel. */
  rolls?: boolean;
  /** What a press does, if it does not make a move. */
  run?(): void;
}

/** A board's large button, for a `moveMenu`. It is never `disabled`, because that would drop the focus. */
export function moveButton(table: TableControls, button: MoveButton): TemplateResult | null {
  if (table.watching) return null;
  const { name, choice = name, label, detail, shortcut, primary = false, advised = false } = button;
  const enabled = button.enabled && table.live;
  const pressed = (): void => {
    if (button.rolls) feelRoll();
    if (button.run) button.run();
    else table.play(choice, name);
  };
  return html`<button type="button" role="menuitem" class="btn move-button ${primary ? "btn-primary" : "btn-paper"}"
    data-move=${name} ?data-focus=${button.takesFocus ?? primary} aria-disabled=${!enabled} aria-keyshortcuts=${shortcut}
    @click=${() => enabled && pressed()}>
    <span class="move-label">${button.picture}${label}</span>
    ${detail === undefined ? null : html`<small>${detail}</small>`}
    ${adviceMark(advised)}
  </button>`;
}

/**
 * Wraps a board's buttons in a menu: see `menu.ts`. A replay has no buttons, so it gets no role.
 */
export function moveMenu(table: TableControls, kind: string, controls: unknown): TemplateResult {
  const [role, label] = table.watching ? [nothing, nothing] : ["menu", t("table-menu")];
  return html`<div class=${kind} role=${role} aria-label=${label}>${controls}</div>`;
}

/** Presses a board's button for its shortcut, so that a key can do only what a click can. */
export function press(selector: string | undefined): boolean {
  const button = selector ? document.querySelector<HTMLElement>(`.board ${selector}`) : null;
  button?.click();
  return button !== null;
}
