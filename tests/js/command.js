// The command line, which the package and the page must agree with, and seeded dice.
import { spawnSync } from "node:child_process";

const output = (words, input) =>
  spawnSync(`${process.env.BUILD}/hand24`, words.map(String), {
    encoding: "utf8",
    input,
    maxBuffer: Infinity,
  }).stdout;

const parsed = (lines) =>
  lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const hand24 = (...words) => output(words);

export const rows = (...words) => parsed(hand24(...words, "--format", "jsonl"));

export const batch = (records, ...words) =>
  parsed(
    output(
      [...words, "--batch", "-", "--format", "jsonl"],
      records.map((record) => `${JSON.stringify(record)}\n`).join(""),
    ),
  );

export function dice(seed) {
  let state = seed * 7919 + 1;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return Math.floor(state / 7) % limit;
  };
  return { below, pick: (items) => items[below(items.length)] };
}
