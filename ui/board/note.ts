/** The players' note on a game. */
import { html, type TemplateResult } from "lit-html";
import type { Tool } from "../kit/icons";
import { t } from "../kit/words";
import { commands } from "../platform/commands";
import type { Snapshot } from "../platform/generated";
import { ask } from "../widgets/ask";

/** Only a saved game can have a note. `changed` is given the note as it is kept. */
export function noteTools(
  { ticket, note, played_at }: Snapshot,
  changed: (note: string | null) => void,
): Tool[] {
  const label = t(note ? "note-change" : "note-add");
  const submit = async (text: string): Promise<boolean> => {
    changed(await commands.setNote(ticket.id, text));
    return true;
  };
  const run = (): void =>
    void ask({
      id: "note",
      type: "long-text",
      title: label,
      label: t("note-label"),
      value: note ?? "",
      yes: t("date-yes"),
      submit,
    });
  return played_at === null ? [] : [{ icon: "paper", label, run }];
}

export function shownNote({ note }: Pick<Snapshot, "note">): TemplateResult | null {
  return note ? html`<p class="game-note selectable" dir="auto">${note}</p>` : null;
}
