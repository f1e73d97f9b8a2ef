// Asks the library, which runs in a worker so that long work can be cancelled.
import type { Question, Reply } from "./worker";
import { language } from "./words";

export type Fields = Record<string, string>;

export interface Solutions {
  reached: number;
  count: number;
  difficulty: number;
  solutions: { text: string; steps: string[] }[];
}

export interface RoundState {
  outcome: "open" | "won" | "shown";
  worth: number;
  made: string; // by the last move, if that was a sound step
  message: string;
  steps: string[]; // the way, once it is shown
}

export interface Card {
  value: string;
  face?: string;
  red?: boolean;
}

export interface Deal {
  target: number;
  operators: number; // the rules allow the first so many
  cards: Card[];
}

interface Replies {
  solve: Solutions;
  targets: { ranges: string; count: number };
  check: { verdict: string; message: string };
  play: RoundState;
  deal: Deal[];
  tiles: Deal[];
  worksheet: string;
}

export class Cancelled extends Error {}

/** The library's refusal. `phrase` names its cause, such as "NO_CARDS". */
export class Refusal extends Error {
  readonly phrase: string;

  constructor(reply: string) {
    const { cause, message } = JSON.parse(reply) as Fields;
    super(message);
    this.phrase = cause;
  }
}

const embedded = (id: string) => document.getElementById(id)?.textContent ?? "";
const compiled = WebAssembly.compile(
  Uint8Array.from(atob(embedded("wasm")), (byte) => byte.charCodeAt(0)),
);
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
      worker.onerror = (event) => this.cancel(new Error(event.message));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (worker !== this.worker) return;
        this.reject = undefined;
        if (data.failed) reject(new Refusal(data.text));
        else
          resolve(
            (job === "worksheet"
              ? data.text
              : JSON.parse(data.text)) as Replies[Job],
          );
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
