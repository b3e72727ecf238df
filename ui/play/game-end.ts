/** What happens at the table once a game is over. */
import type { TemplateResult } from "lit-html";
import { bestInWords, ending, placesInWords } from "../board/ending";
import {
  endingActions,
  endingKeys,
  type NextGame,
  offersReturnMatch,
} from "../board/ending-actions";
import { GAMES } from "../games";
import { type GameId, ofSeat, type State } from "../kit/game";
import { confetti } from "../kit/motion";
import { ownLevel } from "../kit/seated";
import { sound } from "../kit/sound";
import { announce } from "../platform/announce";
import { commands } from "../platform/commands";
import type { NewBest, Ticket } from "../platform/generated";
import type { Frame } from "../widgets/screen";

interface EndControls {
  /** Whether a press for another game would be ignored just now. */
  waiting(): boolean;
  review(): void;
  playAgain(kind: NextGame): void;
}

function cheer(): void {
  confetti();
  sound("triumph");
}

export class GameEnd {
  /** The best scores that were set in the position with this ticket. */
  private found: { ticket: Ticket; bests: NewBest[] } | null = null;

  constructor(
    private readonly frame: Frame,
    private readonly table: EndControls,
  ) {}

  /** What a screen reader says after the winner's name. */
  inWords<G extends GameId>(state: State<G>): string[] {
    return [GAMES[state.game].outcome(state), ...placesInWords(state), ...endingKeys(state)];
  }

  /** Call this once the last move has been drawn. A correction may have left the winners as they were. */
  celebrate(state: State<GameId>, areNewWinners: boolean): void {
    const hasPersonWon = state.winners?.some((seat) => !ownLevel(ofSeat(state.players, seat)));
    if (areNewWinners && hasPersonWon && state.players.length > 1) cheer();
    // Focus the message rather than Rematch, so that one extra Enter does not start a new game.
    document.querySelector<HTMLElement>(".ending")?.focus();
    // If the saved games cannot be read, the game just ends without this news.
    this.announceBests(state).catch(() => {});
  }

  key(name: string, state: State<GameId>): boolean {
    if (name === "n") this.goOn(state, "rematch");
    else if (name === "r" && offersReturnMatch(state)) this.goOn(state, "return-match");
    else if (name === "v") this.table.review();
    else return false;
    return true;
  }

  render(state: State<GameId>): TemplateResult {
    const actions = endingActions(state, {
      waiting: this.table.waiting(),
      review: this.table.review,
      playAgain: (kind) => this.goOn(state, kind),
      standings: () => this.goOn(state, "rematch"),
    });
    return ending(state, actions, this.found?.ticket === state.ticket ? this.found.bests : []);
  }

  /** A night's game leads to the standings, and any other to the next game. */
  private goOn({ night }: State<GameId>, kind: NextGame): void {
    if (this.table.waiting()) return;
    if (night === null) this.table.playAgain(kind);
    else void this.frame.navigate({ screen: "night", id: night });
  }

  private async announceBests({ ticket, players }: State<GameId>): Promise<void> {
    const bests = await commands.newBests(ticket.id);
    if (bests.length === 0) return;
    this.found = { ticket, bests };
    // Alone, there is nobody to beat but one's own best.
    if (players.length === 1) cheer();
    announce(...bests.map((best) => bestInWords(best, ofSeat(players, best.seat))));
    this.frame.draw();
  }
}
