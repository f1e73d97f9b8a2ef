// Asks the library, which runs in a worker so that long work can be cancelled.
import type { Question, Reply } from "./worker";
import { language } from "./words";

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
  solve: {
    readAs?: string;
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
  check: {
    verdict: string;
    tone: Tone;
    message: string;
    from?: number;
    to?: number;
  };
  play: Round;
  task: { task: string };
  deal: { deals: Deal[] };
  "left-out": { hands: string[] };
  worksheet: {
    count: number;
    wanted: number;
    skipped: number;
    strangers: string[];
    html: string;
  };
}

export class Cancelled extends Error {}

/** The library's refusal. `phrase` names its cause, such as "NO_CARDS". */
export class Refusal extends Error {
  readonly phrase: string;
  readonly field: string; // or empty

  constructor({ cause, field, message }: Fields) {
    super(message);
    this.phrase = cause;
    this.field = field;
  }
}

const embedded = (id: string) => document.getElementById(id)?.textContent ?? "";

/** It is rejected where the browser has no WebAssembly. */
export const compiled = (async () =>
  WebAssembly.compile(
    Uint8Array.from(atob(embedded("wasm")), (byte) => byte.charCodeAt(0)),
  ))();

const script = URL.createObjectURL(
  new Blob([embedded("worker")], { type: "text/javascript" }),
);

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
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (worker !== this.worker) return;
        this.reject = undefined;
        const reply = JSON.parse(data.json) as object;
        if (data.failed) reject(new Refusal(reply as Fields));
        else resolve({ ...reply, html: data.html } as Replies[Job]);
      };
      compiled.then((module) => {
        const question: Question = {
          module,
          fields: { ...fields, job, lang: language() },
        };
        worker.postMessage(question);
      }, reject);
    });
  }
}
