/** A few guided turns before a first game. They follow a script, and nothing of them is saved. */
import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { BoardHost } from "../board/host";
import { describeMove } from "../board/log";
import { backAndTitle } from "../board/table-layout";
import { GAMES } from "../games";
import { type GameId, type OptionsOf, ofSeat, type State, stateOf } from "../kit/game";
import type { Guide } from "../kit/game-ui";
import { icon } from "../kit/icons";
import { confetti, durationScale } from "../kit/motion";
import { peopleOf, savedName } from "../kit/seated";
import { guidedGames, remember } from "../kit/settings";
import { sound } from "../kit/sound";
import { t } from "../kit/words";
import { announce } from "../platform/announce";
import { commands } from "../platform/commands";
import type { Snapshot } from "../platform/generated";
import type { RouteTo } from "../widgets/route";
import type { Frame, Screen } from "../widgets/screen";
import { hand, pointAt } from "./hand";
import "./guide.css";

/** How long a move is on show before the robot's, and before the hand points again. */
const BEFORE_THE_ROBOT_MS = 1300;
const BEFORE_THE_HAND_MS = 750;
const GO_ON = '[data-button="go-on"]';

/**
 * The guide that leads to a game which has just been begun, if it is still to be offered. Those who
 * have real dice know the game.
 */
export function offerGuide(state: Snapshot, next: RouteTo<"game">): RouteTo<"guide"> | null {
  const [{ game, options, players }, [seat]] = [state, peopleOf(state)];
  if (!seat || state.takes_real_dice || guidedGames().includes(game)) return null;
  remember("guided", [...guidedGames(), game]);
  return { screen: "guide", game, options, person: ofSeat(players, seat).name, next };
}

export class GuideScreen<G extends GameId> implements Screen {
  private readonly host: BoardHost<G>;
  /** The index of the step that comes next, and how many moves have been made before it. */
  private step: number;
  private moves: number;
  private isPausing = false;
  private visible = false;
  private timer: number | undefined;
  private readonly point = (): void => pointAt(this.target);

  static async open<G extends GameId>(frame: Frame, route: RouteTo<"guide">): Promise<Screen> {
    const [game, { person }] = [route.game as G, route];
    const { options, hasOpponent, steps } = GAMES[game].guide(route.options as OptionsOf<G>);
    const names = hasOpponent ? [person, savedName(2, "easy")] : [person];
    const levels = names.map((_, index) => (index > 0 ? ("easy" as const) : null));
    const moves = steps.flatMap(({ move }) => move ?? []);
    const states = await commands.rehearse(
      { game, options, names, levels, real_dice: false },
      moves,
    );
    return new GuideScreen(frame, route, steps, states.map(stateOf<G>));
  }

  private constructor(
    private readonly frame: Frame,
    private readonly opened: RouteTo<"guide">,
    private readonly steps: Guide<G>["steps"],
    private readonly states: State<G>[],
  ) {
    this.moves = opened.moves ?? 0;
    const afterMoves = steps.flatMap(({ move }, index) => (move ? index + 1 : []));
    this.step = afterMoves[this.moves - 1] ?? 0;
    this.host = new BoardHost(frame, this.state, {
      mode: () => (this.steps[this.step]?.press && !this.isPausing ? "person" : "computer"),
      play: () => void this.makeMove(),
    });
    announce(t("guide-help"));
  }

  get route(): RouteTo<"guide"> {
    return { ...this.opened, moves: this.moves };
  }

  private get state(): State<G> {
    return this.states[this.moves] as State<G>;
  }

  private get target(): string | undefined {
    if (this.isPausing) return undefined;
    return this.step < this.steps.length ? this.steps[this.step]?.press : GO_ON;
  }

  shown(visible: boolean): void {
    this.visible = visible;
    clearTimeout(this.timer);
    (visible ? addEventListener : removeEventListener)("resize", this.point);
    if (visible && !this.target) this.pause();
  }

  /** The board's own keys would press controls that are switched off. */
  key(name: string): boolean {
    return (name === "Enter" || name === " ") && this.host.key(name);
  }

  render(): TemplateResult {
    const { frame, steps, step } = this;
    const isOver = this.target === GO_ON;
    const goOn = (): void => void frame.navigate(this.opened.next);
    const dots = steps.map(({ press }, index) =>
      press ? html`<i class=${index < step ? "done" : ""}></i>` : null,
    );
    const foot = html`<div class="ending guide-foot sheet raised"><span class="guide-dots" aria-hidden="true">${dots}</span>
      ${
        isOver
          ? html`<button type="button" class="btn btn-primary" data-button="go-on" @click=${goOn}>${icon("play")} ${t("guide-play")}</button>`
          : html`<button type="button" class="btn btn-paper" data-button="skip" @click=${goOn}>${icon("quick")} ${t("guide-skip")}</button>`
      }</div>`;
    const tools = backAndTitle(frame, t("guide-title"));
    queueMicrotask(this.point);
    return html`<div class="guided" @click=${{ handleEvent: (event: Event) => this.pressed(event), capture: true }}>
      ${this.host.render({ moves: [], busy: !this.target, side: null, tools, foot })}${keyed(step, hand())}</div>`;
  }

  /** A press that makes no move, such as keeping a die, is a step too. */
  private pressed(event: Event): void {
    const pointed = event.target instanceof Element && event.target.closest("[data-pointed]");
    if (!pointed || this.step >= this.steps.length) return;
    if (!this.steps[this.step]?.move) this.step++;
    else if (pointed.matches(".cell") && !this.isPausing) {
      // The map would ask for a second tap, in words.
      event.stopPropagation();
      void this.makeMove();
    }
  }

  private async makeMove(): Promise<void> {
    const events = this.states[this.moves + 1]?.log.at(-1) ?? [];
    this.isPausing = true;
    this.frame.draw();
    await this.host.board.suspense?.(events);
    if (!this.visible) return;
    [this.step, this.moves] = [this.step + 1, this.moves + 1];
    announce(describeMove(this.state, events));
    this.host.show(this.state, events);
    if (this.state.winners) {
      confetti();
      sound("triumph");
    }
    this.pause();
  }

  private pause(): void {
    const isRobots = this.step < this.steps.length && !this.steps[this.step]?.press;
    const goOn = (): void => {
      this.isPausing = false;
      if (isRobots) void this.makeMove();
      else this.frame.draw();
    };
    const pause = isRobots ? BEFORE_THE_ROBOT_MS : BEFORE_THE_HAND_MS;
    this.timer = window.setTimeout(goOn, pause * (durationScale() || 1));
  }
}
