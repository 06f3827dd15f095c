import { clamp } from "../../puzzle/lists.js";
import { LogPages } from "../log/pages.js";

export const SPEEDS = [0.5, 1, 2, 4, 20];

/** Long enough to read a step's sentence, in milliseconds. */
const BEAT = 1400;

/** A place in a run, which the play button moves on. */
export class Stepper {
  /** @readonly */
  logPages = new LogPages();

  #step;
  #speed;

  /** @type {number | null} The step at which the play button was pressed, until it pauses. */
  #playingFrom = null;

  /**
   * @param {number} last
   * @param {number} [speed]
   * @param {number} [step]
   */
  constructor(last, speed = 1, step = 0) {
    /** @readonly */
    this.last = last;
    this.#speed = speed;
    this.#step = Math.min(step, last);
  }

  get step() {
    return this.#step;
  }

  /** @returns {number} */
  get speed() {
    return this.#speed;
  }

  get playing() {
    return this.#playingFrom !== null;
  }

  /** The milliseconds until playing takes its next step. The first comes sooner, as the answer to a press. */
  get wait() {
    return ((this.#step === this.#playingFrom ? 0.3 : 1) * BEAT) / this.#speed;
  }

  /** @returns {Record<string, () => void>} */
  get keys() {
    return {
      ArrowLeft: () => this.goTo(this.#step - 1),
      ArrowRight: () => this.goTo(this.#step + 1),
      Home: () => this.goTo(0),
      End: () => this.goTo(this.last),
    };
  }

  /** @param {number} step */
  goTo(step) {
    this.pause();
    this.seek(step);
  }

  /**
   * Moves without pausing, unless that is the end.
   * @param {number} step
   */
  seek(step) {
    this.#step = clamp(step, 0, this.last);
    this.logPages.follow();
    if (this.#step === this.last) this.pause();
  }

  pause() {
    this.#playingFrom = null;
  }

  togglePlaying() {
    if (this.playing) return this.pause();
    if (this.#step === this.last) this.seek(0);
    this.#playingFrom = this.#step;
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.#speed = speed;
  }
}
