/** The scheduler, the queue, the workers and the alarms that they raise. */

import { ago, whole } from "./format.js";
import { figure, heading, html } from "./markup.js";

/** @import { Report, Worker } from "./report.js" */

/** @param {Worker} worker */
function badge({ working, reconnecting }) {
  if (working) return html("span.badge.good", "Working");
  return reconnecting ? html("span.badge.warn", "Reconnecting") : html("span.badge.bad", "Silent");
}

/** @param {Worker} worker */
function workerRow(worker) {
  return html(
    "li",
    html("div.who", html("b", worker.name), badge(worker)),
    html(
      "dl.figures",
      figure("Last finished job", `${worker.last_job ?? "none"}, ${ago(worker.seconds_since_job)}`),
      figure("Jobs a minute", whole(worker.jobs_per_minute)),
      figure("Boards a minute", whole(worker.boards_per_minute)),
    ),
  );
}

/** @param {Report} report */
function queueFigure({ embedded, queue_length }) {
  if (embedded) return figure("Jobs queued", "No queue");
  if (queue_length === null) return figure("Jobs queued", "Unknown", "bad");
  return figure("Jobs queued", whole(queue_length));
}

/** @param {Report} report */
export function jobsPanel(report) {
  const { alarms, workers, seconds_since_tick: tick } = report;
  if (!alarms) return [];
  return [
    heading("Jobs", report.embedded ? "Run inside sapper serve" : "Run by Celery workers"),
    html(
      "dl.tiles",
      figure(
        "Scheduler’s last tick",
        tick === null ? "None" : ago(tick),
        tick === null ? "bad" : "plain",
      ),
      queueFigure(report),
      figure("Cap hits, last hour", whole(alarms.cap_hits), alarms.cap_hits ? "bad" : "plain"),
      figure(
        "Disagreements, last hour",
        whole(alarms.disagreements),
        alarms.disagreements ? "bad" : "plain",
      ),
    ),
    workers.length
      ? html("ul.card.stack.workers", ...workers.map(workerRow))
      : html("p.card.muted", "No worker is running."),
  ];
}
