/** The answer of `api/v1/ops/health`. A series has a value a minute, ending with this minute. */

/**
 * @typedef {object} Report
 * @property {"ok" | "degraded" | "down"} status
 * @property {string[]} problems
 * @property {Pool[]} pools
 * @property {Worker[]} workers
 * @property {number | null} queue_length Null without Redis, or when it does not answer.
 * @property {number | null} seconds_since_tick
 * @property {boolean} embedded
 * @property {Dailies | null} dailies Null while the database is away, as are the next three.
 * @property {Alarms | null} alarms
 * @property {Analyses | null} analyses
 * @property {Record<string, number> | null} bounds_reached
 *
 * @typedef {object} Pool
 * @property {string} mode
 * @property {number} depth
 * @property {number} target
 * @property {number[]} made
 * @property {number[]} handed_out
 * @property {number[]} on_the_spot
 *
 * @typedef {object} Worker
 * @property {string} name
 * @property {boolean} working
 * @property {boolean} reconnecting
 * @property {string | null} last_job
 * @property {number} seconds_since_job
 * @property {number} jobs_per_minute
 * @property {number} boards_per_minute
 *
 * @typedef {object} Spread
 * @property {Record<string, number>} counts How many Dailies have each value.
 * @property {number} low
 * @property {number} high
 *
 * @typedef {object} Dailies
 * @property {number} stored
 * @property {number} days_ahead
 * @property {number} target
 * @property {number} gaps
 * @property {Record<string, number>} rejections
 * @property {Spread} tries
 * @property {Spread} bbbv
 * @property {Spread} opening
 *
 * @typedef {object} Alarms
 * @property {number} cap_hits
 * @property {number} disagreements
 *
 * @typedef {object} Analyses
 * @property {number} budget_ms
 * @property {number} overruns
 * @property {Record<string, number>} times How many took up to each number of ms, or "+Inf".
 * @property {Record<string, number>} verdicts
 */

export {};
