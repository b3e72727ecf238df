/** The buttons that open the settings and mute the sound. */
import type { TemplateResult } from "lit-html";
import { iconButton, type Tool } from "../kit/icons";
import { choice, remember } from "../kit/settings";
import { t } from "../kit/words";
import { announce } from "../platform/announce";
import type { Frame } from "./screen";

export function settingsButton(frame: Frame): TemplateResult {
  return iconButton("settings", t("settings-title"), () => frame.showSettings());
}

export function toggleSound(frame: Frame): void {
  remember("sound", choice("sound") === "on" ? "off" : "on");
  announce(`${t("setting-sound")}: ${t(`setting-sound-${choice("sound")}`)}`);
  frame.draw();
}

/** The sound's button, as it is to be drawn now. */
export function muteTool(frame: Frame): Tool {
  const on = choice("sound") === "on";
  const label = t(on ? "sound-mute" : "sound-unmute");
  return { icon: on ? "sound" : "muted", label, run: () => toggleSound(frame) };
}
