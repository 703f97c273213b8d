/** @template {Record<string, unknown[]>} Events The arguments of each event, by its name. */
export class Emitter {
  /** @type {Set<{name: keyof Events, listener: Function}>} */
  #entries = new Set();

  /** @type {<N extends keyof Events>(name: N, listener: (...details: Events[N]) => unknown, signal?: AbortSignal) => void} */
  on(name, listener, signal) {
    if (signal?.aborted) return;
    const entry = { name, listener };
    this.#entries.add(entry);
    signal?.addEventListener("abort", () => this.#entries.delete(entry));
  }

  /** @type {<N extends keyof Events>(name: N, ...details: Events[N]) => void} */
  emit(name, ...details) {
    for (const entry of this.#entries) if (entry.name === name) entry.listener(...details);
  }
}
