/**
 * @import { Layout } from "../rules/layout.js"
 * @typedef {Layout & {width: number, height: number, mines: number, bbbv: number, code: string,
 *   grade: string | null, ticket?: string | null}} Board
 */

const TIMEOUT_MS = 15_000;

/** A request that failed. Its message is a sentence for the player. */
export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if no answer came.
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }

  /** Whether the server understood and said no, so that asking again is no use. */
  get isRefusal() {
    return this.status >= 400 && this.status < 500 && this.status !== 429;
  }
}

/**
 * @typedef {object} Options
 * @property {unknown} [json] A body to POST.
 * @property {Blob} [bytes] A body to POST as it is.
 * @property {string} [method]
 * @property {Record<string, string>} [headers]
 * @property {"json" | "blob"} [as] How to read the answer.
 */

/**
 * @param {string} path Below `api/v1/`.
 * @param {Options} options
 * @returns {Promise<any>} Null for an empty answer.
 * @throws {ApiError}
 */
export async function api(path, { json, bytes, method, headers, as = "json" } = {}) {
  const body = json === undefined ? bytes : JSON.stringify(json);
  const type = json === undefined ? "application/octet-stream" : "application/json";
  let response;
  try {
    response = await fetch(`api/v1/${path}`, {
      method: method ?? (body ? "POST" : "GET"),
      headers: { ...(body && { "Content-Type": type }), ...headers },
      body,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.ok) return response.status === 204 ? null : await response[as]();
  } catch {
    throw new ApiError(navigator.onLine ? "The server is out of reach." : "You are offline.", 0);
  }
  const problem = await response.json().catch(() => null);
  const detail = typeof problem?.detail === "string" ? problem.detail : "The server is failing.";
  throw new ApiError(detail, response.status);
}
