// The package's functions. All are synchronous, and bad input throws an Error that names the cause.

/** A whole number, also as text such as "24". */
export type Whole = number | bigint | string;

/** Text such as "2 6 10 K", or a list with one card in each item. */
export type Cards = string | Iterable<Whole>;

export interface RulesOptions {
  /** Such as "whole", "countdown" or "classic:no-div". The default is "classic". */
  rules?: string | undefined;
  /** J, Q and K count as 10. */
  facesTen?: boolean | undefined;
}

export interface Options extends RulesOptions {
  /** The number to make. The default is 24. */
  target?: Whole | undefined;
}

export interface SolveOptions extends Options {
  /** List at most so many. */
  limit?: number | undefined;
  /** Where cards may go unused, list only the solutions that use the fewest. */
  fewest?: boolean | undefined;
}

/** The distinct solutions of 2 to 8 cards, simplest first. */
export function solve(cards: Cards, options?: SolveOptions): string[];

/** The number of distinct solutions. */
export function count(cards: Cards, options?: Options): number;

/** Whether there is a solution. It stops at the first. */
export function solvable(cards: Cards, options?: Options): boolean;

/** A score that is higher for a harder hand, or null if there is no solution. */
export function difficulty(cards: Cards, options?: Options): number | null;

export interface TargetsOptions extends RulesOptions {
  /** The default is 1. */
  low?: number | undefined;
  /** The default is 1000, and the limit 100,000. */
  high?: number | undefined;
}

/** The targets from `low` to `high` that 2 to 6 cards can make. */
export function targets(cards: Cards, options?: TargetsOptions): number[];

export interface FindOptions<
  Target extends Whole = number | string,
> extends RulesOptions {
  /** Any whole number; past 2^53, as a bigint. The default is 24. */
  target?: Target | undefined;
  /** Failing the target, make the nearest number within this, up to 1000. */
  within?: number | undefined;
  /** Multiplies the work after which the answer is unknown. */
  effort?: number | undefined;
}

export interface Finding<Reached = number> {
  /** Null if the search gave up: there may be a solution, or none. */
  solvable: boolean | null;
  example: string | null;
  /** The value of the example. It is a bigint if the target is. */
  reached: Reached | null;
  /** Such as "8 / 3 = 8/3 (left: 8/3 3 8)". */
  steps: string[];
}

/** One solution for up to 100 numbers, under any rules with brackets. */
export function find<Target extends Whole = number>(
  cards: Cards,
  options?: FindOptions<Target>,
): Finding<Target extends bigint ? bigint : number>;

export interface CheckOptions extends Options {
  /** The answer is a longer reply: find its final answer first. */
  extract?: boolean | undefined;
  /** Find the answer by this text alone, such as "<answer>". */
  marker?: string | undefined;
  /** The answer is working, such as "1+2=3, 3+3=6, 6*4=24". */
  steps?: boolean | undefined;
  /** With `steps`: the working is a search, which may go back. */
  backtrack?: boolean | undefined;
  /** With `steps`: a decimal may be rounded or cut. */
  rounded?: boolean | undefined;
  /** A number or a group may have a sign. */
  unaryMinus?: boolean | undefined;
  /** A sound answer that misses by at most this is "near". */
  within?: number | undefined;
}

export type Verdict =
  | "correct"
  | "near"
  | "wrong-value"
  | "wrong-step"
  | "wrong-cards"
  | "division-by-zero"
  | "not-allowed"
  | "missed-solution"
  | "unreadable";

export interface Judgement {
  correct: boolean;
  verdict: Verdict;
  /** The exact value, such as "49/2", if it was worked out. */
  value: string | null;
  /** Why it is not correct, in English, or "". It may give a solution away. */
  reason: string;
  /** The part of the text that was judged. */
  answer: string;
  /** With `steps`: the first faulty one, from 1. */
  step: number | null;
  /** With `steps`: the first sound one after which the target could not be made, or 0 if it never could. */
  lostAt: number | null;
  /** With `within`: how far the value is from the target, exactly. */
  distance: string | null;
}

/** Judges an expression, working, or a claim of "no solution". A wrong answer throws nothing. */
export function check(
  cards: Cards,
  answer: string,
  options?: CheckOptions,
): Judgement;

export interface Move {
  /** Such as "8 / 3 = 8/3". */
  step: string;
  /** The numbers in hand afterwards, such as ["8/3", "3", "8"]. */
  left: string[];
  /** The target can still be made. */
  winning: boolean;
}

/** The distinct next steps from 1 to 6 numbers, winning ones first. They may be such as -1, 1.5 or "8/3". */
export function moves(position: Cards, options?: Options): Move[];

export interface HintOptions extends Options {
  /** 1, the default, says only whether there is a solution; 2 gives a first step; 3 gives all. */
  level?: number | undefined;
}

export interface Hint {
  solvable: boolean;
  steps: string[];
  /** The whole solution, at level 3. */
  example: string | null;
}

/** Helps with a whole hand, and gives away no more than is asked for. Part-way, use `moves`. */
export function hint(cards: Cards, options?: HintOptions): Hint;

export interface DealOptions extends Pick<RulesOptions, "rules"> {
  /** How many hands. The default is 1. */
  n?: number | undefined;
  /** One target, or a range such as "10-30" from which each hand gets its own. */
  target?: Whole | undefined;
  /** The cards in a hand. The default is 4, or 6 tiles. */
  size?: number | undefined;
  /** Such as "tiles", "0-9" or "1-10x4". */
  deck?: string | undefined;
  maxCard?: number | undefined;
  level?: "easy" | "medium" | "hard" | undefined;
  /** Deal hands that have no solution instead. */
  unsolvable?: boolean | undefined;
  /** Order the hands from easy to hard. */
  ramp?: boolean | undefined;
  /** The same seed and options give the same hands. The default is a fresh one. */
  seed?: Whole | undefined;
  /** Pass over so many hands of that seed. */
  skip?: number | undefined;
  /** Earlier deals, or hands with their cards in any order. They do not change the level of the others. */
  exclude?: Iterable<Deal | Cards> | undefined;
}

export interface Deal {
  /** In ascending order. */
  hand: number[];
  target: number;
}

/** Deals solvable hands, with none twice. It throws if there are fewer than `n`. */
export function deal(options?: DealOptions): Deal[];
