/** The end of a daily game: each score beside the expert's, and a few lines to send to a friend. */
import { html, type TemplateResult } from "lit-html";
import { type GameId, ofSeat, type State } from "../kit/game";
import { icon } from "../kit/icons";
import { nameTag } from "../kit/name";
import { levelFace, portrait } from "../kit/portrait";
import { defaultSeat, peopleOf } from "../kit/seated";
import { noonOf } from "../kit/today";
import { dayOf, labelled, nameOf, percentOf, t } from "../kit/words";
import { announce } from "../platform/announce";
import { commands } from "../platform/commands";
import type { DailyEntry, DailyReport, Seat } from "../platform/generated";
import { IN_BROWSER } from "../platform/system";
import { tell } from "../widgets/dialog";
import { dailyEntries } from "./entries";

export interface DailyResult {
  report: DailyReport;
  entries: DailyEntry[];
  isCopied: boolean;
}

export async function loadDailyResult(id: string, day: number): Promise<DailyResult> {
  const [report, entries] = await Promise.all([
    commands.dailyReport(id),
    commands.dailyEntries(day),
  ]);
  return { report, entries, isCopied: false };
}

export function dailyResult(
  state: State<GameId>,
  result: DailyResult,
  redraw: () => void,
): TemplateResult {
  const [{ players, scores, ticket }, { report, entries }] = [state, result];
  const seats = peopleOf(state);
  const noteOf = (seat: Seat): string => {
    const entry = entries.find((it) => it.id === ticket.id && it.seat === seat);
    const share = t("review-accuracy", {
      share: percentOf(ofSeat(report.seats, seat).accuracy, 0),
    });
    const note = !entry?.counts
      ? t("daily-for-practice")
      : entry.streak > 1 && t("daily-streak", { days: entry.streak });
    return note ? `${share} · ${note}` : share;
  };
  const date = dayOf(noonOf(state.daily ?? 0));
  const forAFriend = [
    t("daily-share-title", { date }),
    ...seats.flatMap((seat) => {
      const player = ofSeat(players, seat);
      const score = `${t("result-points", { points: ofSeat(scores, seat) })} · ${noteOf(seat)}`;
      const isNamed = seats.length > 1 || !defaultSeat(player.name);
      return [
        isNamed ? labelled(nameOf(player), score) : score,
        ofSeat(report.seats, seat).squares,
      ];
    }),
    ...(IN_BROWSER ? [location.origin + location.pathname] : []),
  ].join("\n");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(forAFriend);
    } catch {
      // A site without HTTPS has no clipboard.
      return tell(t("daily-copy-by-hand"), forAFriend);
    }
    result.isCopied = true;
    announce(t("daily-copied"));
    redraw();
  };
  const row = (face: unknown, name: unknown, note: string, score: number): TemplateResult =>
    html`<div class="daily-entry">${face}<span>${name} <small>${note}</small></span> <b>${score}</b></div>`;
  const others = entries.filter(({ id, is_over }) => id !== ticket.id && is_over);
  return html`<div class="daily-result">
    <h2>${t("daily-of", { date })}</h2>
    <div class="daily-entries">
      ${seats.map((seat) => row(portrait(ofSeat(players, seat)), nameTag(ofSeat(players, seat)), noteOf(seat), ofSeat(scores, seat)))}
      ${row(levelFace("expert"), t("robot-expert"), t("daily-expert", { share: percentOf(1, 0) }), report.expert)}
    </div>
    <button type="button" class="btn btn-paper" data-button="copy-daily" @click=${copy}>
      ${icon(result.isCopied ? "check" : "copy")} ${t(result.isCopied ? "daily-copied" : "daily-copy")}</button>
    ${others.length > 0 ? html`<h2>${t("daily-at-home")}</h2>${dailyEntries(others)}` : null}
  </div>`;
}
