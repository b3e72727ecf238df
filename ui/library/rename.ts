/** Renaming a player, which merges them with anyone who already has the new name. */

import { asFailure } from "../kit/failure";
import { defaultSeat } from "../kit/seated";
import { loadSettings } from "../kit/settings";
import { nameOf, t } from "../kit/words";
import { commands } from "../platform/commands";
import { ask } from "../widgets/ask";
import { confirm } from "../widgets/dialog";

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

export function askToRename(name: string): Promise<string | undefined> {
  const isFirstName = !!defaultSeat(name);
  const title = t("rename-title", { name: nameOf({ name }) });
  const [label, yes] = isFirstName
    ? [t("name-ask"), t("date-yes")]
    : [t("rename-label"), t("rename-yes")];
  const submit = (typed: string): Promise<boolean> => renameOrMerge(name, typed);
  return ask({
    id: "new-name",
    type: "text",
    title,
    label,
    value: isFirstName ? "" : name,
    yes,
    submit,
  });
}
