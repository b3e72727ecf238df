/** Saves a finished game as a picture to share. */
import { GAMES } from "../games";
import type { GameId, State } from "../kit/game";
import { announceSaved } from "../kit/saved-file";
import { t } from "../kit/words";
import { commands } from "../platform/commands";
import { tellFailure } from "../widgets/dialog";
import { headline } from "./ending";

export function hasPicture({ game }: State<GameId>): boolean {
  return GAMES[game].picture !== undefined;
}

export async function savePicture<G extends GameId>(state: State<G>): Promise<void> {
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
