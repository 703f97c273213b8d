/**
 * @import { App } from "../../shell/app.js"
 * @typedef {{prompt: (() => Promise<unknown>) | null}} Installer The browser's offer to install.
 */
import { button, el, fill } from "../../lib/dom.js";
import { exportRecords } from "../../shell/export.js";

/** @param {App} app */
const hasSomethingToLose = ({ store }) =>
  [...store.sections].some(
    ([name, section]) => section.exported && name !== "settings" && section.ids().length > 0,
  );

/** Safari's own: only there does it exist, and it is true in an app on the Home Screen. */
const isInSafariTab = () => "standalone" in navigator && !navigator.standalone;

/**
 * Warns, where it is so, that the browser may clear what the player has.
 * @type {(app: App, installer: Installer) => {card: HTMLElement, draw: () => Promise<void>}}
 */
export function keepingCard(app, installer) {
  const card = el("section", {
    class: "card stack keeping",
    "aria-label": "Keep your records",
    hidden: true,
  });
  const install = async () => {
    const { prompt } = installer;
    installer.prompt = null; // A browser's offer serves once.
    await prompt?.();
    await navigator.storage?.persist?.();
    await draw();
  };
  async function draw() {
    const isPersistent = await navigator.storage?.persisted?.().catch(() => false);
    card.hidden = isPersistent || !hasSomethingToLose(app);
    const risk = isInSafariTab()
      ? "Safari clears a site’s data after a week away, unless the site is on the Home Screen."
      : "It has not promised to keep them, and may clear them when space runs short.";
    const cure = isInSafariTab()
      ? "Export them, choose Share and then Add to Home Screen (on a Mac, Add to Dock), and import the file there."
      : `Install the game${installer.prompt ? "" : " from the browser’s menu, if it offers that"}, or export a copy.`;
    fill(
      card,
      el("h3", {}, "This browser may clear your records"),
      el("p", {}, `${risk} ${cure}`),
      el(
        "div",
        { class: "actions" },
        installer.prompt && button("Install", install),
        button("Export a copy", () => exportRecords(app), "primary"),
      ),
    );
  }
  return { card, draw };
}
