// Runs the library off the main thread.
import { Door, Refusal } from "../js/door";

export interface Question {
  module: WebAssembly.Module;
  job: string;
  fields: string;
}

/** An error loses its class on the way between threads, so a refusal goes in parts. */
export interface Answer {
  reply?: unknown;
  refusal?: Record<string, string>;
}

let door: Door;

function answer({ module, job, fields }: Question): Answer {
  try {
    return { reply: (door ??= new Door(module)).ask(job, fields) };
  } catch (cause) {
    if (!(cause instanceof Refusal)) throw cause;
    const { phrase, field, message } = cause;
    return { refusal: { cause: phrase, field, message } };
  }
}

onmessage = ({ data }: MessageEvent<Question>) => postMessage(answer(data));
