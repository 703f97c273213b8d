/** @import { BlockedWord, Server } from "./server.js" */
import { el, fill, iconButton } from "../lib/dom.js";
import { attempt } from "./server.js";

/** @type {(server: Server, onChange: () => unknown) => Promise<HTMLElement>} */
export async function blockedWords(server, onChange) {
  const alert = el("p", { role: "alert" });
  const list = el("ul", { class: "words", "aria-label": "Blocked words" });
  const field = el("input", { type: "text", dir: "auto", required: true, autocomplete: "off" });
  const isWhole = el("input", { type: "checkbox", role: "switch" });

  /** @param {{words: BlockedWord[]}} answer */
  function draw({ words }) {
    const items = words.map(({ word, whole }) =>
      el(
        "li",
        {},
        el("bdi", {}, word),
        whole && el("span", { class: "muted" }, "whole word"),
        iconButton("close", `Unblock ${word}`, () => change("DELETE", { query: { word } })),
      ),
    );
    fill(list, ...items);
  }

  /** @type {(method: "POST" | "DELETE", request: Parameters<Server["request"]>[2]) => Promise<void>} */
  const change = (method, request) =>
    attempt(alert, async () => {
      draw(await server.request(method, "blocked-words", request));
      if (method === "POST") field.value = "";
      field.focus();
      onChange();
    });

  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    change("POST", { json: { word: field.value, whole: isWhole.checked } });
  };

  draw(await server.request("GET", "blocked-words"));
  return el(
    "form",
    { class: "card stack", onsubmit },
    el("h2", {}, "Blocked words"),
    el(
      "p",
      { class: "muted" },
      "A new post is refused if its nickname holds one, whatever its case or accents. ",
      "Entries that are there already are marked, and stay until you remove them.",
    ),
    el("label", {}, "Word to block", field),
    el("label", { class: "setting" }, el("span", {}, "Only as a whole word"), isWhole),
    alert,
    el("button", { type: "submit", class: "button primary" }, "Block"),
    list,
  );
}
