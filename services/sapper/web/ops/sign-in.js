/** Trades the ops token for a cookie, without putting it in the address bar or the history. */

const WRONG = "That is not the ops token. Copy it again, whole.";

const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const field = /** @type {HTMLInputElement} */ (form.querySelector("input"));
const refusal = /** @type {HTMLElement} */ (form.querySelector("[role=alert]"));

/** @param {string} message Empty when there is nothing to say. */
function refuse(message) {
  refusal.textContent = message;
  field.ariaInvalid = String(message === WRONG);
  field.select();
}

/** @returns {Promise<string | null>} Why the dashboard stays shut, if it does. */
async function signIn() {
  try {
    const answer = await fetch(`ops?${new URLSearchParams({ token: field.value })}`);
    if (answer.status === 401) return WRONG;
    if (!answer.ok) return `The API answered with status ${answer.status}. Read its log.`;
    return (await fetch("ops")).ok ? null : "The token is right, but this site needs cookies.";
  } catch {
    return "The API does not answer. Check your connection.";
  }
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  refuse("");
  const failure = await signIn();
  if (failure) refuse(failure);
  else location.reload();
});

// A link with the right token would have opened the dashboard.
if (new URLSearchParams(location.search).has("token")) refuse(WRONG);
history.replaceState(null, "", location.pathname);
