/** @import { Server } from "./server.js" */
import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { attempt } from "./server.js";

/**
 * @param {Server} server
 * @returns {Promise<boolean>} Whether the right token was given.
 */
export function askForToken(server) {
  // With no name, the field can never reach the address bar.
  const field = el("input", { type: "password", autocomplete: "current-password", required: true });
  const alert = el("p", { role: "alert" });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    field.select();
    attempt(alert, () => server.signIn(field.value).then(() => dialog.close("yes")));
  };
  const form = el(
    "form",
    { class: "stack", onsubmit },
    el("label", {}, "Editor token", field),
    alert,
    el("button", { type: "submit", class: "button primary" }, "Continue"),
    el(
      "p",
      { class: "muted" },
      "It is the value of SAPPER_EDITOR_TOKEN, or the file editor-token in the data folder or in ",
      "Compose's secrets volume. After a reload, the desk asks again before the first change.",
    ),
  );
  const dialog = openDialog("Sign in", form);
  field.focus();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
