import { ofSeat } from "../../kit/game";
import { nameOf, t } from "../../kit/words";
import type { Player, ScoreBox, YahtzeeEvent } from "../../platform/generated";

export function boxName(box: ScoreBox): string {
  return t(`yahtzee-box-${box}`);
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
      return t(id, { ...event, name, from, box });
    }
    case "emptied":
      return t("yahtzee-event-emptied", { ...event, name, box: boxName(event.score_box) });
    default:
      return t(`yahtzee-event-${event.kind}`, event);
  }
}
