/** A dialog that asks for one value, and stays open with the reason if that is refused. */
import { html, type TemplateResult } from "lit-html";
import { asFailure, explain } from "../kit/failure";
import { announce } from "../platform/announce";
import { type Dialog, showDialog } from "./dialog";

export interface Question {
  /** The field's id. */
  id: string;
  type: "text" | "long-text" | "date";
  title: string;
  label: string;
  value: string;
  yes: string;
  /** Resolves with whether the dialog has done its job. Rejects with a `Failure` to show. */
  submit(value: string): Promise<boolean>;
}

/** Resolves with the value that was accepted. */
export function ask(question: Question): Promise<string | undefined> {
  const { id, type, title, label, value, yes } = question;
  let problem = "";
  let busy = false;
  const submit = async (event: SubmitEvent, dialog: Dialog<string>): Promise<void> => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const typed = String(new FormData(event.target as HTMLFormElement).get("value"));
    try {
      if (await question.submit(typed)) dialog.close(typed);
    } catch (thrown) {
      problem = explain(asFailure(thrown));
      dialog.draw();
      announce(problem);
    }
    busy = false;
  };
  const field = (): TemplateResult => {
    const [look, isInvalid] = [`form-control ${problem ? "is-invalid" : ""}`, problem !== ""];
    return type === "long-text"
      ? html`<textarea id=${id} name="value" rows="3" class=${look} dir="auto" autofocus
        .value=${value} aria-invalid=${isInvalid} aria-describedby="${id}-problem"></textarea>`
      : html`<input id=${id} type=${type} name="value" class=${look} dir="auto" autofocus autocomplete="off"
        value=${value} aria-invalid=${isInvalid} aria-describedby="${id}-problem" />`;
  };
  const closed = showDialog<string>({
    title: () => title,
    body: (
      dialog,
    ) => html`<form novalidate @submit=${(event: SubmitEvent) => submit(event, dialog)}>
      <label class="form-label" for=${id}>${label}</label>
      ${field()}
      <div class="invalid-feedback d-block" id="${id}-problem">${problem}</div>
      <div class="dialog-actions"><button class="btn btn-primary">${yes}</button></div>
    </form>`,
  });
  if (type === "text") document.querySelector<HTMLInputElement>(`#${id}`)?.select();
  return closed;
}
