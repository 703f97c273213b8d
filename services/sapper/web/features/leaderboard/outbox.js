/**
 * Posts on their way. One that the player asked for is stored before it is sent, and stays until
 * the server has taken or refused it. Its key lets the server know a repeat for the first try.
 * @import { Entry as Row } from "../../net/schemas.js"
 * @import { Context } from "../../play/context.js"
 * @import { PastGame } from "../../storage/history.js"
 * @import { Entry, Post } from "./sections.js"
 */
import { ApiError } from "../../net/api.js";
import { movesOf } from "../../storage/history.js";
import { POSTS } from "./sections.js";

const TICKET_LIFE_MS = 7 * 86_400_000;
/** Any other failure, as from a proxy or with the leaderboard off, leaves a post's fate open. */
const [TICKET_USED, REFUSED] = [409, 422];

/** @type {(ticket: string, now: number) => boolean} Its third field is when it was issued. */
export const hasExpired = (ticket, now) => now - Number(ticket.split(".")[2]) > TICKET_LIFE_MS;

/** @param {string} name As the server will store it. */
export const tidyName = (name) => name.normalize("NFC").trim().replace(/\s+/g, " ");

const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** @type {(context: Context, id: string) => Promise<Post>} Sends it under its latest nickname. */
async function send({ api, store }, id) {
  const posts = store.section(POSTS);
  const sent = /** @type {Post} */ (posts.get(id));
  if (!sent.pending) return sent;
  const { key } = sent;
  const { ticket, moves, names } = sent.pending;
  const [name] = names;
  try {
    const { key: _, ...entry } = await api.request("POST leaderboard", {
      json: { ticket, name, moves, key },
    });
    // Another tab may have been answered first, and have deleted the entry since.
    if (!posts.get(id)?.deleted) posts.set(id, { key, entry });
  } catch (error) {
    const { pending } = posts.get(id) ?? {};
    if (error instanceof ApiError && pending && [TICKET_USED, REFUSED].includes(error.status)) {
      // A try under an earlier nickname may still have arrived.
      const left = error.status === REFUSED ? pending.names.filter((it) => it !== name) : [];
      posts.set(
        id,
        left.length
          ? { key, pending: { ...pending, names: left } }
          : { key, refusal: error.message },
      );
    }
    throw error;
  }
  return posts.get(id) ?? sent;
}

/**
 * @type {(context: Context, id: string, game: PastGame, name: string) => Promise<Post>}
 * @throws {ApiError}
 */
export function post(context, id, game, name) {
  const posts = context.store.section(POSTS);
  const { key = newKey(), pending, entry, deleted } = posts.get(id) ?? {};
  const names = [...new Set([name, ...(pending?.names ?? [])])];
  const win = {
    mode: game.mode ?? "",
    ms: game.ms,
    ticket: game.ticket ?? "",
    moves: movesOf(game),
  };
  if (!entry && !deleted) posts.set(id, { key, pending: { ...win, ...pending, names } });
  return send(context, id);
}

/**
 * Sends every post whose fate is open, and tells of each that is settled.
 * @type {(context: Context, tell: (before: NonNullable<Post["pending"]>, after: Post) => void) => Promise<void>}
 */
export async function settle(context, tell) {
  const posts = context.store.section(POSTS);
  for (const [id, { pending }] of posts.all()) {
    if (!pending) continue;
    for (const _ of pending.names) {
      const failure = await send(context, id).then(
        () => null,
        (error) => error,
      );
      if (failure && !(failure instanceof ApiError)) throw failure;
      if (failure?.status !== REFUSED) break;
    }
    const after = posts.get(id);
    if (after && !after.pending) tell(pending, after);
  }
}

/**
 * @type {(context: Context, id: string, key: string, entry: Entry) => Promise<void>}
 * @throws {ApiError}
 */
export async function withdraw({ api, store }, id, key, entry) {
  await api
    .request("DELETE leaderboard/entries/{id}", { params: { id: entry.id, key } })
    .catch((error) => {
      // It is gone already. After a restore from backup, its id may even be someone else's. A proxy's
      // page, or a server with no leaderboard, can have the same status but does not name the entry.
      const isGone =
        [403, 404].includes(error.status) && error.message.includes(`entry ${entry.id}`);
      if (!isGone) throw error;
    });
  store.section(POSTS).set(id, { key, deleted: true });
}

/**
 * Ids are given out again after a restore from backup, so the rest must agree too. 1.0.0 kept no name.
 * @type {(entry: Entry, row: Row, table: {mode: string, week: string}) => boolean}
 */
export const isRowOf = (entry, { id, ms, name }, { mode, week }) =>
  entry.id === id &&
  entry.ms === ms &&
  entry.mode === mode &&
  entry.week === week &&
  (entry.name ?? name) === name;
