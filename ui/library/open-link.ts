/** Opens a link or a code that someone has sent. Nothing is stored by that. */
import { asFailure } from "../kit/failure";
import { savedName } from "../kit/seated";
import { today } from "../kit/today";
import { t } from "../kit/words";
import { commands } from "../platform/commands";
import { ask } from "../widgets/ask";
import { tellFailure } from "../widgets/dialog";
import type { Route } from "../widgets/route";
import type { Frame } from "../widgets/screen";

export async function routeOfLink(text: string): Promise<Route> {
  const linked = await commands.openLink(text);
  switch (linked.kind) {
    case "game":
      return { screen: "replay", id: linked.id };
    case "position":
      return { screen: "analysis", diagram: linked.diagram };
    case "card":
      return {
        screen: "card",
        draft: { file: linked.file },
        setUp: { screen: "set-up", game: "yahtzee" },
      };
    case "puzzle": {
      const [person, set] = [savedName(1, null), { ...linked, kind: "linked" } as const];
      const puzzle = await commands.puzzle(person, today(), set);
      return puzzle ? { screen: "puzzle", person, set, puzzle } : { screen: "practice" };
    }
  }
}

export async function askForLink(frame: Frame): Promise<void> {
  let route: Route | undefined;
  const submit = async (text: string): Promise<boolean> => {
    route = await routeOfLink(text);
    return true;
  };
  const [title, label, yes] = [t("link-open"), t("link-label"), t("link-yes")];
  const pasted = await ask({ id: "link", type: "long-text", title, label, value: "", yes, submit });
  if (pasted && route) await frame.navigate(route);
}

/** For text that is pasted outside any field. Whatever has no link in it is ignored. */
export function openPasted(frame: Frame, text: string): void {
  const refused = (thrown: unknown): void => {
    const failure = asFailure(thrown);
    if (failure.kind !== "bad-link" || failure.problem.kind !== "not-a-link") tellFailure(thrown);
  };
  routeOfLink(text).then((route) => frame.navigate(route), refused);
}
