/** The menu with the tools that a phone's bar has no room for. */
import { html } from "lit-html";
import { icon, type Tool } from "../kit/icons";
import { t } from "../kit/words";
import { showDialog } from "../widgets/dialog";

export async function showToolMenu(tools: Tool[]): Promise<void> {
  const chosen = await showDialog<Tool>({
    title: () => t("table-more"),
    body: ({ close }) =>
      html`<div class="tool-menu">${tools.map(
        (tool) => html`<button type="button" class="btn btn-paper" data-tool=${tool.icon}
        @click=${() => close(tool)}>${icon(tool.icon)} ${tool.label}</button>`,
      )}</div>`,
  });
  chosen?.run();
}
