/** Sharing a game: its link, and its picture once it is over. */
import { GAMES } from "../games";
import type { GameId, State } from "../kit/game";
import type { Tool } from "../kit/icons";
import { announceSaved } from "../kit/saved-file";
import { t } from "../kit/words";
import { commands } from "../platform/commands";
import { shareTool } from "../share/dialog";
import { tellFailure } from "../widgets/dialog";
import { headline } from "./ending";

/** `state` is the game after its last move. */
export function shareGameTool<G extends GameId>(state: State<G>): Tool {
  const isOver = state.turn === null;
  return shareTool(() => ({
    what: { kind: "game", id: state.ticket.id },
    note: isOver || state.takes_real_dice ? undefined : t("share-gives-dice"),
    savePicture: isOver && GAMES[state.game].picture ? () => void savePicture(state) : undefined,
  }));
}

async function savePicture<G extends GameId>(state: State<G>): Promise<void> {
  try {
    const canvas = GAMES[state.game].picture?.(state, headline(state));
    const png = canvas && (await new Promise<Blob | null>((done) => canvas.toBlob(done)));
    if (!png) throw new Error("the picture could not be drawn");
    const bytes = [...new Uint8Array(await png.arrayBuffer())];
    const file = await commands.exportPicture(state.ticket.id, bytes, t("picture-kind"));
    announceSaved(file, t("picture-saved"));
  } catch (thrown) {
    tellFailure(thrown);
  }
}
