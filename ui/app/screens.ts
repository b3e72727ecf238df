/** Builds the screen that a route names. */
import { PositionEditor } from "../analysis/editor";
import { AnalysisScreen } from "../analysis/screen";
import { ReviewScreen } from "../coach/review";
import { DailySetup } from "../daily/setup";
import { CardEditor } from "../games/yahtzee/card-editor";
import { GuideScreen } from "../guide/screen";
import { History } from "../library/history";
import { routeOfLink } from "../library/open-link";
import { PersonScreen } from "../library/person";
import { Replay } from "../library/replay";
import { StatisticsScreen } from "../library/statistics";
import { NightScreen } from "../nights/screen";
import { NightSetup } from "../nights/setup";
import { commands } from "../platform/commands";
import { GameScreen } from "../play/game-screen";
import { PuzzleScreen } from "../practice/puzzle";
import { PracticeScreen } from "../practice/screen";
import type { Route } from "../widgets/route";
import type { Frame, Screen } from "../widgets/screen";
import { Home } from "./home";
import { SetupScreen } from "./setup";

export async function screenFor(frame: Frame, route: Route): Promise<Screen> {
  switch (route.screen) {
    case "home":
      return new Home(frame);
    case "set-up":
      return new SetupScreen(frame, route);
    case "card":
      return new CardEditor(frame, route);
    case "set-up-daily":
      return new DailySetup(frame, route);
    case "person":
      return new PersonScreen(frame, route);
    case "set-up-night":
      return NightSetup.open(frame, route);
    case "launch":
      return new GameScreen(frame, await commands.startAt(route.flags));
    case "link":
      return screenFor(frame, await routeOfLink(route.text));
    case "game":
      return new GameScreen(frame, await commands.resume(route.id, route.unsaved ?? null), route);
    case "guide":
      return GuideScreen.open(frame, route);
    case "night":
      return new NightScreen(frame, route);
    case "history":
      return new History(frame, route);
    case "statistics":
      return new StatisticsScreen(frame, route);
    case "replay":
      return Replay.open(frame, route);
    case "review":
      return ReviewScreen.open(frame, route);
    case "practice":
      return new PracticeScreen(frame, route);
    case "puzzle":
      return PuzzleScreen.open(frame, route);
    case "editor":
      return new PositionEditor(frame, route);
    case "analysis":
      return AnalysisScreen.open(frame, route);
  }
}
