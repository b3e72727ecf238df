import { float, hop, onBoard, pop, shake, tumble } from "../../kit/motion";
import { sound } from "../../kit/sound";
import type { PigEvent } from "../../platform/generated";

export function animate(event: PigEvent): void {
  const own = (selector: string): Element | null =>
    onBoard(`[data-seat="${event.seat}"] ${selector}`);
  if (event.kind === "rolled" || event.kind === "rolled-one") {
    tumble(onBoard(".pig-die .die"));
    sound("roll");
  }
  if (event.kind === "rolled") pop(onBoard(".pig-total b"));
  else if (event.kind === "rolled-one") {
    shake(own(".piggy"), 200);
    if (event.lost > 0) float(own(".pig-figures"), `−${event.lost}`, 200);
    sound("loss");
  } else hop(own(".piggy"));
  if (event.kind === "held") {
    float(own(".pig-figures"), `+${event.points}`);
    sound("bank");
  }
}
