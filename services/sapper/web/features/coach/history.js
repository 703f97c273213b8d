/** @typedef {import("../../storage/history.js").PastGame} PastGame */
export {};
