/** A QR code. It is black on white in every theme, since not every camera reads any other. */
import { html, type TemplateResult } from "lit-html";

/** What a code of 125 modules holds. On a phone's screen, smaller modules are too fine for a camera. */
const MOST_BYTES = 1465;
/** The blank margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

/** Null if the text is too long. */
export async function qrCode(text: string, label: string): Promise<TemplateResult | null> {
  if (new TextEncoder().encode(text).length > MOST_BYTES) return null;
  const { encode } = await import("uqr");
  const { data, size } = encode(text, { ecc: "L", boostEcc: true, border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`<svg class="qr-code" role="img" aria-label=${label} viewBox="0 0 ${size} ${size}">
    <path d=${squares.join("")} /></svg>`;
}
