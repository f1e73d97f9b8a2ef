// Asks the library, which runs in a worker so that long work can be cancelled.
import { binary } from "../js/binary";
import { BEFORE_HAND, field, harmless, Refusal } from "../js/door";
import type { Deal as Puzzle } from "../js/hand24";
import type { Answer, Question } from "./worker";
import { language } from "./words";

export { type Puzzle, Refusal };
export type Fields = Record<string, string>;
export type Tone = "good" | "bad" | "plain";

export interface Solution {
  text: string;
  value: string; // it may be too large for a number
  steps: string[];
}

export interface Deal {
  target: number;
  cards: { value: number; face: string; red: boolean }[];
}

export interface Round {
  outcome: "open" | "won" | "lost";
  points: number;
  hintPrice: number;
  operators: number; // the rules allow the first so many
  nearest: number; // of the numbers on the table, if it would score; else 0
  declared: number; // or 0
  mustDeclare: boolean;
  refused: boolean; // the last move
  places: { holds: "nothing" | "dealt" | "made"; value: string }[];
  newest: number; // the place of the last result, or -1
  lines: string[];
  tone?: Tone;
  message?: string;
  way?: string[]; // once the round is over
}

export interface Replies {
  solutions: {
    target: string;
    count?: number; // these two, if all solutions can be listed
    difficulty?: string;
    isUnknown?: boolean;
    isLimited?: boolean; // no step could go past 10^15
    solutions: Solution[];
  };
  nearest: { within: number; isUnknown?: boolean; solutions: Solution[] };
  "with-extras": { solutions: Solution[] };
  targets: { made: number[] };
  /** `from` and `to` count characters, and mark the fault. */
  working: {
    verdict: string;
    tone: Tone;
    message: string;
    from?: number;
    to?: number;
  };
  play: Round;
  task: { task: string };
  match: { deals: Deal[] };
  deal: { deals: Puzzle[] };
  "left-out": {
    wanted: number;
    excluded: { hand: string; matters: boolean }[];
  };
  worksheet: { html: string };
}

export class Cancelled extends Error {}

/** It is rejected where the browser has no WebAssembly. */
export const compiled = (async () => WebAssembly.compile(binary()))();

const script = URL.createObjectURL(
  new Blob([document.getElementById("worker")?.textContent ?? ""], {
    type: "text/javascript",
  }),
);

/** Empty fields are left out. A form's deck is empty for playing cards, and `exclude` has lines. */
const requestOf = (fields: Fields): string =>
  Object.entries({ ...fields, deck: fields.deck || "cards", lang: language() })
    .filter(([, value]) => value)
    .map(([name, value]) =>
      field(
        name,
        name === "exclude"
          ? harmless(`\n${value}`).replaceAll("\n", BEFORE_HAND)
          : harmless(value),
      ),
    )
    .join("");

/** One question at a time: a new one cancels the last. */
export class Engine {
  private worker?: Worker;
  private reject?: (cause: Error) => void;

  cancel(cause: Error = new Cancelled()): void {
    if (!this.reject) return;
    this.worker?.terminate();
    this.reject(cause);
    this.worker = this.reject = undefined;
  }

  ask<Job extends keyof Replies>(
    job: Job,
    fields: Fields,
  ): Promise<Replies[Job]> {
    this.cancel();
    const worker = (this.worker ??= new Worker(script));
    return new Promise((resolve, reject) => {
      this.reject = reject;
      worker.onerror = (event) => {
        if (worker === this.worker) this.cancel(new Error(event.message));
      };
      worker.onmessage = ({ data }: MessageEvent<Answer>) => {
        if (worker !== this.worker) return;
        this.reject = undefined;
        if (data.refusal) reject(new Refusal(data.refusal));
        else resolve(data.reply as Replies[Job]);
      };
      compiled.then((module) => {
        const question: Question = { module, job, fields: requestOf(fields) };
        worker.postMessage(question);
      }, reject);
    });
  }
}
