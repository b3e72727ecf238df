/** Steps through a saved game on a board, and never changes that game. */
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { type GameId, type Shortcuts, type State, stateOf } from "../kit/game";
import { iconButton } from "../kit/icons";
import { t } from "../kit/words";
import { commands } from "../platform/commands";
import { tellFailure } from "../widgets/dialog";
import type { KeyGroup } from "../widgets/screen";
import type { BoardHost } from "./host";
import { describeMove } from "./log";
import "./playback.css";

const EVERY_MOVE = 2 ** 31;
const SHORTCUTS: Shortcuts = {
  "←": "replay-previous",
  "→": "replay-next",
  "Home End": "replay-ends",
  W: "keys-position",
  Esc: "go-back",
};
export const TIMELINE_KEYS: KeyGroup = ["history-replay", SHORTCUTS];

/** A saved game after its last move, and at the place where it is being looked at. */
export interface Looked<G extends GameId> {
  latest: State<G>;
  shown: State<G>;
}

export async function lookUp<G extends GameId>(id: string, moves?: number): Promise<Looked<G>> {
  const latest = stateOf<G>(await commands.positionAfter(id, EVERY_MOVE));
  const isEarlier = moves !== undefined && moves < latest.log.length;
  return { latest, shown: isEarlier ? stateOf(await commands.positionAfter(id, moves)) : latest };
}

export class Timeline<G extends GameId> {
  /** The number of moves that the slider is set to. The board shows it once Rust has answered. */
  wanted: number;
  private fetching = false;

  constructor(
    private readonly host: BoardHost<G>,
    private readonly latest: State<G>,
  ) {
    this.wanted = host.state.log.length;
  }

  get isCaughtUp(): boolean {
    return this.host.state.log.length === this.wanted;
  }

  key(name: string): boolean {
    const { wanted } = this;
    const target = { ArrowLeft: wanted - 1, ArrowRight: wanted + 1, Home: 0, End: EVERY_MOVE }[
      name
    ];
    if (target !== undefined) this.seek(target);
    return target !== undefined;
  }

  seek(moves: number): void {
    this.wanted = Math.min(Math.max(moves, 0), this.latest.log.length);
    if (!this.fetching) this.catchUp().catch(tellFailure);
  }

  /** `remark` is said of the position in place of its last move, and `beside` is a control for it. */
  render(beside: unknown, remark = ""): TemplateResult {
    const { state } = this.host;
    const [events, moves] = [state.log.at(-1), this.latest.log.length];
    const lastMove = events ? describeMove(state, events) : "";
    const place = t("replay-place", { move: state.log.length, moves });
    const slide = (event: Event): void =>
      this.seek((event.target as HTMLInputElement).valueAsNumber);
    return html`<div class="ending replay-bar sheet raised">
      ${iconButton("previous", t("replay-previous"), () => this.seek(this.wanted - 1))}
      <input type="range" class="form-range" min="0" max=${moves} data-focus aria-label=${t("replay-slider")}
        aria-valuetext="${place}. ${lastMove} ${remark}"
        .value=${live(String(this.wanted))} @input=${slide} />
      ${iconButton("next", t("replay-next"), () => this.seek(this.wanted + 1))}
      <b>${place}</b>
      ${beside}
      <p class="replay-remark" aria-hidden="true">${remark || lastMove}</p>
    </div>`;
  }

  private async catchUp(): Promise<void> {
    this.fetching = true;
    try {
      for (let asked = -1; asked !== this.wanted; ) {
        asked = this.wanted;
        const isOneStep = asked === this.host.state.log.length + 1;
        const state = stateOf<G>(await commands.positionAfter(this.latest.ticket.id, asked));
        this.host.show(state, isOneStep ? state.log.at(-1) : []);
      }
    } finally {
      this.fetching = false;
    }
  }
}
