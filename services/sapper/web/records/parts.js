/**
 * Cards that other features add to the Records view. Each is drawn again after an import.
 * @type {((signal: AbortSignal) => HTMLElement | null)[]}
 */
export const recordsParts = [];
