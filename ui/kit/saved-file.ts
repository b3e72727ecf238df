/** Says that a file has been saved, and only if that is known. */
import { announce } from "../platform/announce";
import type { SavedFile } from "../platform/generated";
import { t } from "./words";

/** `file` is null if the player has cancelled. */
export function announceSaved(file: SavedFile | null, done: string): void {
  if (file) announce(file.is_written ? done : t("file-download", { file: file.name }));
}
