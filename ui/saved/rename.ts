/** Renaming a player, which merges them with anyone who already has the new name. */
import { html } from "lit-html";
import { announce } from "../shared/announce";
import { commands } from "../shared/commands";
import { asFailure, explain } from "../shared/failure";
import { loadSettings } from "../shared/settings";
import { nameOf, t } from "../shared/words";
import { confirm, type Dialog, showDialog } from "../widgets/dialog";

/** Resolves with whether the name has changed. */
async function renameOrMerge(from: string, to: string): Promise<boolean> {
  try {
    loadSettings(await commands.rename(from, to, false));
  } catch (thrown) {
    const failure = asFailure(thrown);
    if (failure.kind !== "name-taken") throw failure;
    const names = { from: nameOf({ name: from }), to: nameOf(failure) };
    const games = await commands.gamesTogether(from, failure.name);
    const text = `${t("merge-text", names)} ${games > 0 ? t("merge-together", { ...names, games }) : ""}`;
    if (!(await confirm(t("merge-title"), text, t("merge-yes")))) return false;
    loadSettings(await commands.rename(from, to, true));
  }
  return true;
}

export async function askToRename(name: string): Promise<void> {
  let problem = "";
  let busy = false;
  const submit = (event: SubmitEvent, dialog: Dialog<void>): void => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const typed = String(new FormData(event.target as HTMLFormElement).get("name"));
    renameOrMerge(name, typed)
      .then(
        (renamed) => renamed && dialog.close(),
        (thrown) => {
          problem = explain(asFailure(thrown));
          dialog.draw();
          announce(problem);
        },
      )
      .finally(() => {
        busy = false;
      });
  };
  const closed = showDialog<void>({
    title: () => t("rename-title", { name: nameOf({ name }) }),
    body: (dialog) => html`<form @submit=${(event: SubmitEvent) => submit(event, dialog)}>
      <label class="form-label" for="new-name">${t("rename-label")}</label>
      <input id="new-name" name="name" class="form-control ${problem ? "is-invalid" : ""}" dir="auto"
        autofocus autocomplete="off" value=${name} aria-invalid=${problem !== ""}
        aria-describedby="new-name-problem" />
      <div class="invalid-feedback d-block" id="new-name-problem">${problem}</div>
      <div class="dialog-actions"><button class="btn btn-primary">${t("rename-yes")}</button></div>
    </form>`,
  });
  document.querySelector<HTMLInputElement>("#new-name")?.select();
  await closed;
}
