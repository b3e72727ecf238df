/** Counts an element's number up or down to its new value: `<b ${countUp(score)}>${score}</b>`. */
import { noChange } from "lit-html";
import { Directive, directive, type ElementPart } from "lit-html/directive.js";
import { durationScale } from "./motion";

const DURATION_MS = 450;

class CountUp extends Directive {
  private value: number | undefined;
  private frame = 0;

  render(_value: number): typeof noChange {
    return noChange;
  }

  override update({ element }: ElementPart, [to]: [number]): typeof noChange {
    const from = this.value ?? to;
    this.value = to;
    if (from === to) return noChange;
    cancelAnimationFrame(this.frame);
    const [start, duration] = [performance.now(), DURATION_MS * durationScale()];
    const step = (): void => {
      const elapsed = performance.now() - start;
      if (elapsed >= duration) {
        element.removeAttribute("data-counting");
        return;
      }
      element.setAttribute(
        "data-counting",
        String(Math.round(from + ((to - from) * elapsed) / duration)),
      );
      this.frame = requestAnimationFrame(step);
    };
    step();
    return noChange;
  }
}

export const countUp = directive(CountUp);
