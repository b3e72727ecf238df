import { ofSeat } from "../../kit/game";
import { nameOf, t } from "../../kit/words";
import type { Player, YahtzeeEvent } from "../../platform/generated";
import { boxName } from "./names";

function figures(event: YahtzeeEvent): Record<string, number> {
  return Object.fromEntries(Object.entries(event).filter(([, value]) => typeof value === "number"));
}

export function describe(event: YahtzeeEvent, players: Player[]): string {
  const name = nameOf(ofSeat(players, event.seat));
  switch (event.kind) {
    case "rolled": {
      const faces = (thrown: boolean): string =>
        event.roll.filter((_, die) => event.thrown[die] === thrown).join("\u00a0");
      const values = { name, kept: faces(false), rolled: faces(true) };
      return t(values.kept ? "yahtzee-event-rerolled" : "yahtzee-event-rolled", values);
    }
    case "scored":
      return t("yahtzee-event-scored", {
        name,
        points: event.points,
        box: boxName(event.score_box),
      });
    case "corrected": {
      const [from, box] = [boxName(event.from), boxName(event.score_box)];
      const id = from === box ? "yahtzee-event-corrected" : "yahtzee-event-moved";
      return t(id, { ...figures(event), name, from, box });
    }
    case "emptied":
      return t("yahtzee-event-emptied", { ...figures(event), name, box: boxName(event.score_box) });
    default:
      return t(`yahtzee-event-${event.kind}`, { ...event, name });
  }
}
