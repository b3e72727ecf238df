/** The setting for the site that the window's links lead to. */
import { remember, siteSetting } from "../kit/settings";
import { t } from "../kit/words";
import { commands } from "../platform/commands";
import { ask } from "../widgets/ask";

/** Resolves with whether an address has been given, or removed. */
export async function askForSite(): Promise<boolean> {
  const submit = async (typed: string): Promise<boolean> => {
    remember("site", await commands.setSite(typed));
    return true;
  };
  const [title, label, yes] = [t("site-title"), t("site-label"), t("date-yes")];
  const value = siteSetting() ?? "";
  return (await ask({ id: "site", type: "text", title, label, value, yes, submit })) !== undefined;
}
