// A run: one episode after another, in one or more browsers at once.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Episode } from "./episode.js";
import { Tally } from "./journal.js";
import { closeStage, openStage } from "./stage.js";

const TALLIES = { kinds: "Actions", places: "Made in", games: "Games", reached: "Reached" };

/** The last lines of a journal are printed with its failure. */
const LINES_SHOWN = 8;

export class Series {
  failures = [];
  episodes = 0;
  tallies = Object.fromEntries(Object.keys(TALLIES).map((name) => [name, new Tally()]));
  #finishedActions = 0;
  #underWay = new Set();

  /** See run.js for the options. */
  constructor(options) {
    this.options = {
      minutes: Infinity,
      episodes: Infinity,
      actions: Infinity,
      jobs: 1,
      ...options,
    };
    this.deadline = Date.now() + this.options.minutes * 60_000;
  }

  get actions() {
    const counts = [...this.#underWay].map(({ journal }) => journal.lines.length);
    return counts.reduce((sum, count) => sum + count, this.#finishedActions);
  }

  #mustStop = () => this.actions >= this.options.actions || Date.now() > this.deadline;

  async run() {
    await Promise.all(Array.from({ length: this.options.jobs }, () => this.#job()));
  }

  async #job() {
    let stage = await openStage();
    try {
      while (!this.#mustStop() && this.episodes < this.options.episodes) {
        const isStageSound = await this.#play(stage, this.options.seed + this.episodes++);
        if (isStageSound) continue;
        await closeStage(stage);
        stage = await openStage();
      }
    } finally {
      await closeStage(stage);
    }
  }

  /** Plays an episode. Returns false if the browser or the relay has not survived it. */
  async #play(stage, seed) {
    const episode = new Episode(stage, seed, this.options);
    const { journal } = episode;
    this.#underWay.add(episode);
    const { steps } = this.options;
    const playing = steps ? episode.repeat(steps) : episode.play(this.#mustStop);
    const failure = await playing.catch((error) => this.#report(seed, episode, error));
    if (failure) this.failures.push(failure);
    this.#underWay.delete(episode);
    this.#finishedActions += journal.lines.length;
    for (const [name, tally] of Object.entries(this.tallies)) tally.addAll(journal[name]);
    if (this.options.episodes === 1) this.#writeJournal(seed, episode);
    this.options.onEpisode?.(seed, failure, episode.replay);
    return episode.close().then(
      () => true,
      () => false
    );
  }

  #write(name, contents) {
    mkdirSync(this.options.folder, { recursive: true });
    const path = join(this.options.folder, name);
    writeFileSync(path, contents);
    return path;
  }

  /** Writes an episode's actions and last views to be read, and its steps to be replayed. */
  #writeJournal(seed, { journal, world, replay }) {
    const tabs = world.devices.flatMap((device) => device.tabs);
    const lastSeen = tabs.map(({ name, view }) => `${name} ${JSON.stringify(view)}`);
    const name = replay ? `${seed}-replayed` : seed;
    const steps = this.options.steps ?? journal.steps;
    return {
      journal: this.#write(`${name}.txt`, [...journal.lines, ...lastSeen].join("\n")),
      steps: this.#write(`${seed}.json`, JSON.stringify({ seed, steps })),
    };
  }

  /** Writes a failed episode's journal, and returns what to print. */
  async #report(seed, episode, error) {
    const { journal, world } = episode;
    const what = error.check ? error.message : error.stack;
    const paths = this.#writeJournal(seed, episode);
    // A page that has frozen or crashed gives no picture.
    const picture = await world.tab?.screenshot().catch(() => null);
    if (picture) this.#write(`${seed}-failed.png`, picture);
    return [
      `Episode ${seed} failed at action ${journal.lines.length}. ${what}`,
      ...journal.lines.slice(-LINES_SHOWN).map((line) => `    ${line.slice(0, 160)}`),
      `  Journal: ${paths.journal}`,
      `  Replay: node monkey/run.js --replay ${paths.steps}`,
    ].join("\n");
  }

  summary() {
    const { actions, episodes, failures } = this;
    return [
      ...failures,
      ...Object.entries(TALLIES).map(([name, title]) => `${title}: ${this.tallies[name]}`),
      `${actions} actions in ${episodes} episodes, of which ${failures.length} failed`,
    ].join("\n\n");
  }
}
