/**
 * The review of a finished game, at `#review/ID`. Playback needs nothing but the device.
 * @import { Render } from "../../ui/router.js"
 * @import { PastGame } from "../history.js"
 * @import { KeyMoment, Review, Story } from "./story.js"
 */
import { ApiError, api } from "../../net/api.js";
import { startPractice } from "../../play/dealer.js";
import { current } from "../../play/table.js";
import { DAILY_STRIKES, isOver } from "../../rules/game.js";
import { button, el, fill, loadStyles } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";
import { showGame } from "../../ui/router.js";
import { duration, exactTime } from "../../ui/words.js";
import { GAMES_KEPT, games, movesOf, trim } from "../history.js";
import { Analyses } from "./analyses.js";
import { captionAt, gameTitle } from "./captions.js";
import { createControls } from "./controls.js";
import { Playhead } from "./playhead.js";
import { createScreen, NO_CHANCES } from "./screen.js";
import { sign } from "./signs.js";
import { keyMoments, storyOf } from "./story.js";
import { momentList, summaryOf } from "./summary.js";
import { createTimeline } from "./timeline.js";

await Promise.all([
  loadStyles(new URL("./layout.css", import.meta.url)),
  loadStyles(new URL("./parts.css", import.meta.url)),
]);

class ReviewPage {
  /** @type {Review | null} */
  #review = null;
  /** @type {KeyMoment[]} */
  #moments = [];
  #showsChances = false;
  #analyses = new Analyses(() => this.#draw());
  #caption = el("div", { class: "caption" });
  #findings = el("div", { class: "stack" });

  /**
   * @param {HTMLElement} root
   * @param {PastGame} game
   * @param {Story} story
   * @param {AbortSignal} signal
   */
  constructor(root, game, story, signal) {
    this.game = game;
    this.story = story;
    this.signal = signal;
    // A loss opens on the move that lost it.
    this.playhead = new Playhead(story, story.moves.length - (game.won ? 0 : 1), () =>
      this.#moved(),
    );
    /** @param {number} at */
    const seek = (at) => this.playhead.seek(at);
    this.screen = createScreen(story, seek, signal);
    this.timeline = createTimeline(story, seek);
    this.controls = createControls(
      this.playhead,
      {
        leap: (direction) => this.#leap(direction),
        toggleChances: () => this.#toggleChances(),
        retry: () => this.#retry(),
      },
      signal,
    );
    const outcome = `${game.won ? "Won in" : "Lost after"} ${exactTime(game.ms)}`;
    root.append(
      this.screen.element,
      el(
        "section",
        { class: "card deck", "aria-label": "Playback" },
        this.#caption,
        this.timeline.element,
        this.controls.element,
      ),
      el(
        "section",
        { class: "card stack summary", "aria-label": "Summary" },
        el(
          "div",
          {},
          el("h3", {}, gameTitle(game)),
          el("p", { class: "muted" }, outcome + (game.practice ? " · Practice" : "")),
        ),
        this.#findings,
      ),
    );
    signal.addEventListener("abort", () => {
      this.playhead.stop();
      this.#analyses.want([]);
    });
    addEventListener("online", () => this.#review?.complete || this.judge(), { signal });
    this.#draw();
    this.screen.fit();
  }

  async judge() {
    const { moves, states } = this.story;
    const json = { rows: this.game.layout.rows, moves, strikes: states[0].strikeLimit };
    this.#showFindings(el("p", { class: "muted" }, "Judging the moves…"));
    let trouble = "Time ran out, so some moves are not judged.";
    try {
      this.#review = await api("review", { json });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      trouble = `${error.message} Playback works, but judgements and mine chances need the server.`;
    }
    if (this.signal.aborted) return;
    const again = button("Ask again", () => this.judge());
    this.#analyses.forgetFailures();
    this.#showFindings(
      this.#review?.complete ? null : el("div", { class: "stack" }, el("p", {}, trouble), again),
    );
    announce(this.#review?.complete ? this.#words() : trouble);
  }

  /** @param {HTMLElement | null} notice */
  #showFindings(notice) {
    const review = this.#review;
    this.#moments = keyMoments(this.story, review);
    this.timeline.mark(this.#moments);
    if (this.#findings.contains(document.activeElement)) this.timeline.slider.focus();
    const list = momentList(this.story, review, this.#moments, (at) => {
      this.playhead.seek(at);
      this.screen.element.scrollIntoView({ block: "nearest" });
    });
    fill(this.#findings, notice, ...(review ? summaryOf(review) : []), ...list);
    this.#draw();
  }

  /** @param {1 | -1} direction */
  #leap(direction) {
    const { at, end } = this.playhead;
    const stops = [0, ...this.#moments.map((moment) => moment.at), end];
    const stop = direction > 0 ? stops.find((it) => it > at) : stops.findLast((it) => it < at);
    this.playhead.seek(stop ?? at);
  }

  #toggleChances() {
    this.#showsChances = !this.#showsChances;
    this.#analyses.forgetFailures();
    this.#draw();
    announce(`Mine chances ${this.#showsChances ? "shown, in percent" : "hidden"}.`);
  }

  async #retry() {
    const { layout, date } = this.game;
    const at = Math.min(this.playhead.at, this.playhead.end - 1);
    this.playhead.seek(at);
    await startPractice({ layout, date, moves: this.story.moves.slice(0, at) });
    // The player may have chosen to keep an unfinished game instead.
    if (current().game.layout?.rows === layout.rows) showGame();
  }

  #words() {
    const { at, end } = this.playhead;
    const { headline, detail } = captionAt(this.story, at, this.#review?.moves[at]);
    const move = this.story.moves.at(at);
    const where = move && `Move ${at + 1} of ${end}. ${this.screen.view.placeName(move)}. `;
    return `${where ?? ""}${headline}. ${detail}`;
  }

  #moved() {
    this.#draw();
    const sliderSpeaks = document.activeElement === this.timeline.slider;
    if (!this.playhead.playing && !sliderSpeaks) announce(this.#words());
  }

  /**
   * What to lay over the board: all chances if asked, or the safe tiles that a guess passed over.
   * @param {string} kind
   */
  #overlay(kind) {
    const { at } = this.playhead;
    const { states } = this.story;
    if (isOver(states[at]) || !(this.#showsChances || kind === "needless_guess")) return NO_CHANCES;
    // The moments to either side are fetched too, so that a step does not flicker.
    const near = this.#showsChances ? [at, at + 1, at - 1, at + 2] : [at];
    this.#analyses.want(near.map((it) => states[it]).filter((game) => game && !isOver(game)));
    const answer = this.#analyses.of(states[at]) ?? NO_CHANCES;
    if (this.#showsChances) return answer;
    return typeof answer === "string" ? NO_CHANCES : { ...NO_CHANCES, safe: answer.safe };
  }

  #draw() {
    if (this.signal.aborted) return;
    const { at, end } = this.playhead;
    const { kind, headline, detail } = captionAt(this.story, at, this.#review?.moves[at]);
    const overlay = this.#overlay(kind);
    const failed = typeof overlay === "string";
    const time = duration(this.story.moves[Math.min(at, end - 1)].ms);
    this.screen.draw(at, failed ? NO_CHANCES : overlay);
    fill(
      this.#caption,
      el("p", { class: "headline" }, kind !== "plain" && sign(kind), headline),
      el(
        "p",
        { class: "muted place" },
        at < end ? `${at + 1}/${end}` : "End",
        el("span", { class: "time" }, ` · ${time}`),
      ),
      el("p", { class: "muted detail" }, failed ? overlay : detail),
    );
    this.timeline.draw(at, this.#words());
    this.controls.draw(this.#showsChances);
    for (const item of this.#findings.querySelectorAll("[data-at]")) {
      item.ariaCurrent = item.getAttribute("data-at") === String(at) ? "true" : null;
    }
  }
}

/** @type {Render} */
export function render(root, id, signal) {
  const game = id ? games.get(id) : trim().at(0)?.[1];
  const story = game && storyOf(game.layout, movesOf(game), game.date ? DAILY_STRIKES : 1);
  if (game && story?.moves.length) {
    root.classList.add("review");
    new ReviewPage(root, game, story, signal).judge();
    return;
  }
  const text = `This game is not on this device. The last ${GAMES_KEPT} that you finished are under `;
  root.append(el("p", { class: "card" }, text, el("a", { href: "#records" }, "Records"), "."));
}
