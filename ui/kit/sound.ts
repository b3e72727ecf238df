/** Short sounds, synthesised as they are needed. A machine with no sound just stays silent. */
import { afterPaint } from "../platform/after-paint";
import { IN_BROWSER } from "../platform/system";
import { choice } from "./settings";

/** A tone's start and length in seconds, its pitch at both ends in hertz, and its wave. */
type Tone = [start: number, length: number, from: number, to: number, wave: OscillatorType];

function tune(gap: number, ...pitches: number[]): Tone[] {
  return pitches.map((pitch, index) => [index * gap, gap * 2.5, pitch, pitch, "triangle"]);
}

const SOUNDS = {
  roll: [0, 0.07, 0.16, 0.22, 0.3].map(
    (start, i): Tone => [start, 0.04, 900 - 90 * i, 180, "triangle"],
  ),
  keep: [[0, 0.05, 620, 820, "sine"]],
  bank: tune(0.08, 784, 1175),
  loss: [[0.2, 0.4, 300, 130, "triangle"]],
  step: [0, 0.12].map((start): Tone => [start, 0.06, 220, 110, "sine"]),
  swap: tune(0.06, 988, 1319, 1568),
  blow: [[0.12, 0.18, 190, 50, "square"]],
  shield: [
    [0, 0.25, 1250, 1180, "sine"],
    [0, 0.18, 1870, 1800, "sine"],
  ],
  miss: [[0, 0.32, 1100, 160, "sine"]],
  smash: [
    [0.1, 0.45, 150, 35, "square"],
    [0.1, 0.3, 420, 60, "sawtooth"],
  ],
  trumpet: [
    [0, 0.14, 392, 392, "sawtooth"],
    [0.15, 0.14, 523, 523, "sawtooth"],
    [0.3, 0.14, 659, 659, "sawtooth"],
    [0.45, 0.75, 784, 784, "sawtooth"],
  ],
  march: [0, 0.16, 0.32, 0.48, 0.64].map((start): Tone => [start, 0.08, 160, 70, "triangle"]),
  triumph: tune(0.11, 523, 659, 784, 1047, 784, 1047),
} satisfies Record<string, Tone[]>;

const LOUDNESS = 0.12;
/**
 * An open audio device keeps the machine awake, so we suspend it this long after a sound starts.
 */
const LINGER_MS = 1500;

let context: AudioContext | undefined;
let suspendTimer: number | undefined;

/** Opens the audio device. A browser allows that only in answer to a press. */
export function allowSound(): void {
  if (!context && choice("sound") !== "off") play([]).catch(() => {});
}

async function play(tones: Tone[]): Promise<void> {
  context ??= new AudioContext();
  const audio = context;
  clearTimeout(suspendTimer);
  suspendTimer = window.setTimeout(() => audio.suspend().catch(() => {}), LINGER_MS);
  const asked = performance.now();
  await audio.resume();
  // If the device was slow to resume, or has only now been plugged in, drop the late sound.
  if (performance.now() - asked > LINGER_MS / 3) return;
  for (const [start, length, from, to, type] of tones) {
    const [begin, end] = [audio.currentTime + start, audio.currentTime + start + length];
    const wave = new OscillatorNode(audio, { type });
    const volume = new GainNode(audio, { gain: 0 });
    wave.frequency.setValueAtTime(from, begin).exponentialRampToValueAtTime(to, end);
    volume.gain.setValueAtTime(0, begin).linearRampToValueAtTime(LOUDNESS, begin + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    wave.connect(volume).connect(audio.destination);
    wave.start(begin);
    wave.stop(end);
  }
}

export function sound(name: keyof typeof SOUNDS): void {
  if (choice("sound") === "off" || (IN_BROWSER && !context)) return;
  // Opening the audio device can take longer than a frame.
  afterPaint(() => play(SOUNDS[name]).catch(() => {}));
}
