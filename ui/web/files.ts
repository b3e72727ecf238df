/** Files in and out of a browser: picked, dropped, downloaded and shared. */

import { t } from "../kit/words";
import type { SavedFile } from "../platform/generated";
import { confirm } from "../widgets/dialog";

/** How long a download's address stays valid. Safari reads it only once the player has agreed. */
const DOWNLOAD_MS = 10 * 60_000;

/** Resolves with no files if the player cancels. */
export function pickFiles(options: { accept?: string; multiple?: boolean }): Promise<File[]> {
  const input = Object.assign(document.createElement("input"), options, {
    type: "file",
    hidden: true,
  });
  // iOS sends no events to an input that is not in the page.
  document.body.append(input);
  return new Promise((resolve) => {
    const done = (): void => {
      input.remove();
      resolve([...(input.files ?? [])]);
    };
    input.addEventListener("change", done);
    input.addEventListener("cancel", done);
    input.click();
  });
}

export function onDrop(dropped: (files: File[]) => void): void {
  const hasFiles = ({ dataTransfer }: DragEvent): boolean =>
    !!dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    dropped([...(event.dataTransfer?.files ?? [])]);
  });
}

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/**
 * Gives the player a file that they have asked for. A phone has a share sheet for that, and an app
 * that is installed on iOS has no other way. Resolves with null if the player cancels.
 */
export async function handOver(file: File): Promise<SavedFile | null> {
  const { name } = file;
  const shared = { files: [file] };
  if (matchMedia("(pointer: coarse)").matches && navigator.canShare?.(shared)) {
    // The sheet opens only just after a tap, and making the file may have taken longer.
    const needsATap = navigator.userActivation?.isActive === false;
    if (needsATap && !(await confirm(t("web-share-title"), name, t("web-share")))) return null;
    const refusal = await navigator.share(shared).catch((error: Error) => error.name);
    if (refusal === "AbortError") return null;
    if (!refusal) return { name, is_written: true };
  }
  download(file);
  return { name, is_written: false };
}
