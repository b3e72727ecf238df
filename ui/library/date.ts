/** Gives a game with real dice the day on which it was played. */

import { t } from "../kit/words";
import { commands } from "../platform/commands";
import type { Failure } from "../platform/generated";
import { ask } from "../widgets/ask";

/** As in 2026-03-14, by the local clock. */
function fieldValue(date: Date): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** The game keeps its time of day, so that those of one evening stay in their order. */
export function askForDate(id: string, playedAt: number): Promise<string | undefined> {
  const submit = async (day: string): Promise<boolean> => {
    const [year = 0, month = 0, date = 0] = day.split("-").map(Number);
    const time = new Date(playedAt).setFullYear(year, month - 1, date);
    if (!day) throw { kind: "date-out-of-range" } satisfies Failure;
    await commands.setDate(id, day === fieldValue(new Date()) ? Math.min(time, Date.now()) : time);
    return true;
  };
  const [title, label, yes] = [t("date-title"), t("date-label"), t("date-yes")];
  return ask({
    id: "date",
    type: "date",
    title,
    label,
    value: fieldValue(new Date(playedAt)),
    yes,
    submit,
  });
}
