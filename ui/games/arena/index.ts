import type { GameUi } from "../../kit/game-ui";
import { t } from "../../kit/words";
import { ArenaBoard } from "./board";
import { editor } from "./editor";
import { aboutRoll, describe, outcome } from "./events";
import { lessons } from "./lessons";
import { sketch } from "./line-map";
import { options } from "./options";
import { position } from "./position";
import { illustrate } from "./reason";
import { cover } from "./scenery";

export const arena: GameUi<"arena"> = {
  cover,
  describe,
  editor,
  illustrate,
  position,
  sketch,
  lessons,
  options,
  outcome,
  aboutRoll,
  glance: ({ rules = "classic" }) => t(`arena-glance-${rules}`),
  format: ({ rules = "classic" }) => t(`arena-rules-${rules}`),
  formats: [{}, { rules: "tournament" }],
  tall: true,
  concedes: true,
  shortcuts: {
    "← ↑ ↓ →": "arena-keys-cursor",
    Enter: "arena-keys-move",
    O: "arena-other-reach",
    A: "arena-attack",
    S: "arena-keys-swing",
    D: "arena-defend",
    R: "arena-keys-return-match",
  },
  // On a map of the players' own, the rematch is a return match already.
  hasReturnMatch: ({ map }) => map === null,
  namePlan: (plan) => t(`arena-plan-${plan.kind}`, plan),
  board: (table) => new ArenaBoard(table),
};
