/** What a finished game has brought: the winner, medals, ratings, the best moment, and what to do next. */
import { html, type TemplateResult } from "lit-html";
import { describeMove } from "../board/log";
import { valueIn } from "../coach/figures";
import { type DailyResult, dailyResult, loadDailyResult } from "../daily/result";
import { colourOf } from "../kit/badge";
import { type EventOf, type GameId, ofSeat, type State } from "../kit/game";
import { icon } from "../kit/icons";
import { briefName, nameTag, withName } from "../kit/name";
import { levelFace, portrait } from "../kit/portrait";
import { defaultSeat, LEVELS, ownLevel, peopleOf, savedName } from "../kit/seated";
import { askedForName, remember } from "../kit/settings";
import { nameOf, percentOf, t } from "../kit/words";
import { askToRename } from "../library/rename";
import { robotMedal } from "../people/ladder";
import { ratingInWords } from "../people/rating";
import { commands } from "../platform/commands";
import type { Medal, RatingChange, Review, Ticket } from "../platform/generated";
import type { Frame } from "../widgets/screen";
import "./result.css";

interface Found {
  medals: Medal[];
  ratings: RatingChange[];
  review?: Review;
  daily?: DailyResult;
}

const NOTHING: Found = { medals: [], ratings: [] };

export class Result {
  private ticket: Ticket | null = null;
  private found = NOTHING;
  private isLoading = false;

  constructor(private readonly frame: Frame) {}

  /** Call it with each new position, and with null when the table is left. */
  follow(state: State<GameId> | null): void {
    const ticket = state?.winners ? state.ticket : null;
    if (ticket === this.ticket) return;
    [this.ticket, this.found, this.isLoading] = [ticket, NOTHING, ticket !== null];
    if (!state?.winners) return;
    if (this.namelessIn(state) && askedForName() === null)
      remember("asked_for_name", state.ticket.id);
    // Without the saved games or the solvers, the game just ends without this news.
    void this.load(state)
      .catch(() => {})
      .then(() => {
        if (this.ticket !== ticket) return;
        this.isLoading = false;
        this.frame.draw();
      });
  }

  render<G extends GameId>(state: State<G>, log: EventOf<G>[][]): TemplateResult {
    const { medals, ratings, daily } = this.found;
    const medal = ({ level, name }: Medal): TemplateResult =>
      html`<p class="result-line new-medal">${robotMedal(level, true)}<span>
        ${withName({ name }, (who) => t("result-medal", { name: nameOf(who), robot: t(`robot-${level}`) }))}</span></p>`;
    return html`<section class="result" aria-label=${t("result-title")} aria-busy=${this.isLoading}>
      ${winners(state)}
      ${this.nextOpponent(state)}
      ${this.askForName(state)}
      ${medals.map(medal)}
      ${daily && dailyResult(state, daily, () => this.frame.draw())}
      ${ratings.map((change) => this.rating(state, change))}
      ${this.bestMoment(state, log)}
    </section>`;
  }

  /** The quick answers come first, and each is drawn as it comes. */
  private async load(state: State<GameId>): Promise<void> {
    const { ticket, players } = state;
    const isCurrent = (): boolean => this.ticket === ticket;
    const add = (more: Partial<Found>): boolean => {
      if (!isCurrent()) return false;
      this.found = { ...this.found, ...more };
      this.frame.draw();
      return true;
    };
    const people = peopleOf(state);
    if (people.length === 0 || !add({ medals: await commands.newMedals(ticket.id) })) return;
    if (state.daily !== null && !add({ daily: await loadDailyResult(ticket.id, state.daily) }))
      return;
    while (isCurrent() && (await commands.grade(ticket.id)));
    if (!add({ ratings: await commands.ratingChanges(ticket.id) })) return;
    if (!add({ review: await commands.review(ticket.id) })) return;
    // Home counts the mistakes that have been found. The search begins with the latest game.
    await commands.findMistakes(ofSeat(players, people[0] ?? 1).name);
  }

  private rating(
    { players }: State<GameId>,
    { seat, before, after }: RatingChange,
  ): TemplateResult {
    const player = ofSeat(players, seat);
    const change = before && after.rating - before.rating;
    const open = (): void => void this.frame.navigate({ screen: "person", name: player.name });
    return html`<button type="button" class="result-line rating-change" data-button="rating" @click=${open}>
      ${portrait(player)}<span><span class=${this.found.ratings.length > 1 ? "d-block" : "visually-hidden"}>${nameTag(player)} </span>
        <b>${t("rating-is", { rating: `${after.rating}` })}</b>
        ${change ? html`<b class=${change > 0 ? "rise" : "fall"}>${change > 0 ? "+" : "−"}${Math.abs(change)}</b>` : null}
        <small>${ratingInWords(after)}</small></span>${icon("next")}</button>`;
  }

  /** That of the best-placed person. */
  private bestMoment<G extends GameId>(state: State<G>, log: EventOf<G>[][]): unknown {
    const { review } = this.found;
    const [seat] = peopleOf(state).sort(
      (a, b) => (state.places?.[a - 1] ?? 0) - (state.places?.[b - 1] ?? 0),
    );
    const report = review?.summary.seats[(seat ?? 1) - 1];
    if (!review || !report?.best_moment) return null;
    const { best_moment: moment, accuracy } = report;
    const [before, after] = [moment.before, moment.after].map((value) =>
      valueIn(review.chances ? "chance" : review.measure, value),
    );
    const players = state.players.map((it) => (ownLevel(it) ? it : { ...it, name: briefName(it) }));
    const route = {
      screen: "review",
      id: state.ticket.id,
      moves: moment.number,
      sideIsOpen: false,
    } as const;
    const isSolo = state.players.length === 1;
    return html`<button type="button" class="result-line" data-button="best-moment" @click=${() => this.frame.navigate(route)}>
      ${icon("star")}<span><b>${t("result-best-moment")}</b>
        <small>${describeMove({ ...state, players }, log[moment.number - 1] ?? [])}
          ${t(isSolo ? "result-expected-rose" : "result-chance-rose", { before: before ?? "", after: after ?? "" })}
          ${accuracy === null || state.daily !== null ? null : t("result-accuracy", { share: percentOf(accuracy, 0) })}</small></span>${icon("next")}</button>`;
  }

  /** A win over one of the robots offers the next. */
  private nextOpponent(state: State<GameId>): TemplateResult | null {
    const { game, options, players, winners, night, daily, has_pad } = state;
    const [seat = 0] = peopleOf(state);
    const beaten = players.map(ownLevel).find(Boolean);
    const level = beaten && LEVELS[LEVELS.indexOf(beaten) + 1];
    if (
      !level ||
      players.length !== 2 ||
      `${winners}` !== `${seat}` ||
      night !== null ||
      daily !== null
    )
      return null;
    const names = [ofSeat(players, seat).name, savedName(2, level)];
    const setup = { game, options, names, levels: [null, level], real_dice: has_pad };
    const start = (): void =>
      this.frame.alone(async () => this.frame.openNew(await commands.start(setup)));
    return html`<button type="button" class="result-line next-robot" data-button="next-robot" @click=${start}>
      ${levelFace(level)}<span><b>${t("result-next-robot", { robot: t(`robot-${level}`) })}</b>
        <small>${t(`level-${level}`)} · ${t(`versus-${level}`)}</small></span>${icon("play")}</button>`;
  }

  /** The name, such as "Player 1", of someone who has played alone without giving their own. */
  private namelessIn(state: State<GameId>): string | undefined {
    const [name, other] = peopleOf(state).map((seat) => ofSeat(state.players, seat).name);
    const isAlone = !other && !state.has_pad && state.night === null;
    return name && isAlone && defaultSeat(name) ? name : undefined;
  }

  private askForName(state: State<GameId>): TemplateResult | null {
    const [name, { id }] = [this.namelessIn(state), state.ticket];
    if (!name || askedForName() !== id) return null;
    const ask = async (): Promise<void> => {
      if (await askToRename(name))
        await this.frame.navigate({ screen: "game", id, sideIsOpen: true });
    };
    return html`<button type="button" class="result-line" data-button="give-name" @click=${ask}>
      ${icon("pencil")}<span><b>${t("name-ask")}</b> <small>${t("name-why")}</small></span>${icon("next")}</button>`;
  }
}

function winners({ players, winners, scores }: State<GameId>): TemplateResult {
  const seats = winners?.length ? winners : players.map((_, index) => index + 1);
  const isWon = players.length > 1 && !!winners?.length;
  return html`<div class="winners ${seats.length > 1 ? "several" : ""}">${seats.map((seat) => {
    const player = ofSeat(players, seat);
    return html`<div class="winner ${colourOf(player)}">${portrait(player)}
      <b>${nameTag(player)}</b>
      <span>${isWon ? [icon("trophy"), t("result-winner")] : players.length > 1 ? t("coach-draw") : t("result-points", { points: ofSeat(scores, seat) })}</span></div>`;
  })}</div>`;
}
