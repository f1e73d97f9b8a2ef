// The npm package. hand24.d.ts describes its functions.
import * as read from "./arguments";
import { binary } from "./binary";
import { Door, field, Refusal } from "./door";
import type * as Hand24 from "./hand24";

/** docs/javascript.md states the bound. */
const MOST_KEPT_BYTES = 256_000_000;
let module: WebAssembly.Module | undefined;
let door: Door | undefined;

/** A door that has grown large, or has stopped half-way, is let go, and the next call opens another. */
function ask<Reply>(job: string, fields: string): Reply {
  door ??= new Door((module ??= new WebAssembly.Module(binary())));
  const asked = door;
  try {
    return asked.ask(job, fields) as Reply;
  } catch (cause) {
    if (cause instanceof Refusal) throw new RangeError(cause.message);
    door = undefined;
    throw cause;
  } finally {
    if (asked.size > MOST_KEPT_BYTES) door = undefined;
  }
}

const RULES: read.Option[] = ["rules", "facesTen"];
const PUZZLE: read.Option[] = ["target", ...RULES];
const SOLVE: read.Option[] = [...PUZZLE, "limit", "fewest"];
const TARGETS: read.Option[] = [...RULES, "low", "high"];
const FIND: read.Option[] = [...PUZZLE, "within", "effort"];
const HINT: read.Option[] = [...PUZZLE, "level"];
// prettier-ignore
const CHECK: read.Option[] = [...PUZZLE, "extract", "marker", "steps", "backtrack", "rounded", "unaryMinus", "within"];
// prettier-ignore
const DEAL: read.Option[] = ["target", "rules", "n", "size", "deck", "maxCard", "level", "unsolvable", "ramp", "seed", "skip", "exclude"];

const about = (cards: unknown, options: unknown, taken = PUZZLE): string =>
  field("hand", read.cards(cards)) + read.options(options, taken);

const measure = (cards: unknown, options: unknown) =>
  ask<{ count: number; hundredths: number }>("measure", about(cards, options));

export const solve: typeof Hand24.solve = (cards, options) =>
  ask<{ solutions: string[] }>("solve", about(cards, options, SOLVE)).solutions;

export const count: typeof Hand24.count = (cards, options) =>
  measure(cards, options).count;

export const solvable: typeof Hand24.solvable = (cards, options) =>
  ask<{ solvable: boolean }>("solvable", about(cards, options)).solvable;

export const difficulty: typeof Hand24.difficulty = (cards, options) => {
  const { count, hundredths } = measure(cards, options);
  return count ? hundredths / 100 : null;
};

export const targets: typeof Hand24.targets = (cards, options) =>
  ask<{ made: number[] }>("targets", about(cards, options, TARGETS)).made;

function exactly(digits: string, asBigint: boolean): number | bigint {
  if (asBigint) return BigInt(digits);
  if (Number.isSafeInteger(Number(digits))) return Number(digits);
  throw new RangeError(
    `${digits} is past 2^53, so give the target as a bigint`,
  );
}

export const find = ((cards, options) => {
  const found = ask<Hand24.Finding<string>>(
    "find",
    about(cards, options, FIND),
  );
  const asBigint = typeof options?.target === "bigint";
  return {
    ...found,
    reached: found.reached === null ? null : exactly(found.reached, asBigint),
  };
}) as typeof Hand24.find;

type Maybe<Value> = Value | null;
// prettier-ignore
type Judged = [Hand24.Verdict, Maybe<string>, string, string, Maybe<number>, Maybe<number>, Maybe<string>];

export const check: typeof Hand24.check = (cards, given, options) => {
  const [verdict, value, reason, answer, step, lostAt, distance] = ask<{
    parts: Judged;
  }>(
    "check",
    about(cards, options, CHECK) +
      field("answer", read.text(given, "an answer")),
  ).parts;
  const correct = verdict === "correct";
  return { correct, verdict, value, reason, answer, step, lostAt, distance };
};

export const moves: typeof Hand24.moves = (position, options) =>
  ask<{ moves: Hand24.Move[] }>("moves", about(position, options)).moves;

export const hint: typeof Hand24.hint = (cards, options) =>
  ask("hint", about(cards, options, HINT));

export const deal: typeof Hand24.deal = (options) => {
  // Of two fields with one name, the library reads the first.
  const freshSeed = field("seed", String(Math.floor(Math.random() * 1e15)));
  const { deals, excluded, shortfall } = ask<{
    deals: Hand24.Deal[];
    excluded: { hand: string }[];
    shortfall?: string;
  }>("deal", read.options(options, DEAL) + freshSeed);
  if (shortfall) throw new RangeError(shortfall);
  // Such a list is likely misread, as when each hand ends in its target.
  const size = deals[0].hand.length;
  if (
    excluded.length > 0 &&
    excluded.every(({ hand }) => hand.split(" ").length !== size)
  )
    throw new RangeError(
      `no hand in exclude has ${size} cards; the first was read as ${excluded[0].hand}`,
    );
  return deals;
};
