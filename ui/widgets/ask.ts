/** A dialog that asks for one value, and stays open with the reason if that is refused. */
import { html } from "lit-html";
import { asFailure, explain } from "../kit/failure";
import { announce } from "../platform/announce";
import { type Dialog, showDialog } from "./dialog";

export interface Question {
  /** The field's id. */
  id: string;
  type: "text" | "date";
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
  const closed = showDialog<string>({
    title: () => title,
    body: (
      dialog,
    ) => html`<form novalidate @submit=${(event: SubmitEvent) => submit(event, dialog)}>
      <label class="form-label" for=${id}>${label}</label>
      <input id=${id} type=${type} name="value" class="form-control ${problem ? "is-invalid" : ""}" dir="auto"
        autofocus autocomplete="off" value=${value} aria-invalid=${problem !== ""}
        aria-describedby="${id}-problem" />
      <div class="invalid-feedback d-block" id="${id}-problem">${problem}</div>
      <div class="dialog-actions"><button class="btn btn-primary">${yes}</button></div>
    </form>`,
  });
  if (type === "text") document.querySelector<HTMLInputElement>(`#${id}`)?.select();
  return closed;
}
