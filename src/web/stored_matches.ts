// The matches that the browser keeps. docs/page.md describes their keys.
import type { Deal } from "./engine";
import { fieldsOf } from "./settings";
import { forget, recallList, rememberList } from "./storage";

const MOST_UNFINISHED = 100;
const MOST_OTHERS = 30; // of the finished ones, and of those that were only looked at

export interface Result {
  won: boolean;
  points: number;
  declared: number;
  lines: string[]; // the player's if it was won, and else the shortest way
  wasPlayedBefore: boolean;
}

export interface Progress {
  link: string; // the settings and seed
  deals: Deal[];
  at: number;
  moves: string[]; // of the present hand
  results: Result[];
  timeLeft: number; // in milliseconds, at the last move
  isRunning: boolean;
  isOver: boolean;
  isBest: boolean;
}

/** The one that was opened or played last comes first. */
const stored = (): Progress[] =>
  recallList<Progress>("games").filter((one) => one?.deals?.length);

export const storedProgress = (link: string): Progress | undefined =>
  stored().find((one) => one.link === link);

const isBegun = ({ moves, results, isRunning }: Progress): boolean =>
  isRunning || moves.length + results.length > 0;

export const isUnfinished = (one: Progress): boolean =>
  isBegun(one) && !one.isOver && one.results.length < one.deals.length;

export const unfinished = (): Progress[] => stored().filter(isUnfinished);

const withoutSeed = (link: string): string => link.replace(/&seed=\d+/, "");

/** Of the last match with the settings of this link that is not over. */
export function seedToGoOnWith(link: string): string | undefined {
  const last = stored().find(
    (one) => !one.isOver && withoutSeed(one.link) === withoutSeed(link),
  );
  return last && fieldsOf(last.link).seed;
}

/** It takes the place of any with the same settings that was only looked at. */
export function store(progress: Progress): void {
  const { link } = progress;
  const others = stored().filter(
    (one) =>
      one.link !== link &&
      (isBegun(one) || withoutSeed(one.link) !== withoutSeed(link)),
  );
  const all = [progress, ...others];
  const kept = new Set([
    ...all.filter(isUnfinished).slice(0, MOST_UNFINISHED),
    ...all
      .filter((one) => isBegun(one) && !isUnfinished(one))
      .slice(0, MOST_OTHERS),
    ...all.filter((one) => !isBegun(one)).slice(0, MOST_OTHERS),
  ]);
  rememberList(
    "games",
    all.filter((one) => kept.has(one)),
  );
}

/** A running clock has a key of its own, so that one window's tick never overwrites another's move. */
interface Tick {
  turn: string; // it holds only until the next move
  timeLeft: number;
  when: number;
  window: number;
}

const THIS_WINDOW = Math.random();
const turnOf = ({ at, moves }: Progress): string => `${at} ${moves.length}`;
const lastTick = ({ link }: Progress): Tick | undefined =>
  recallList<Tick>(`time.${link}`)[0];

export function timeLeftIn(progress: Progress): number {
  const tick = lastTick(progress);
  return tick?.turn === turnOf(progress) ? tick.timeLeft : progress.timeLeft;
}

/** Time that another window has counted is not counted again. */
export function tick(progress: Progress, milliseconds: number): void {
  const last = lastTick(progress);
  const when = Date.now();
  const uncounted =
    last && last.window !== THIS_WINDOW
      ? Math.max(0, when - last.when)
      : Infinity;
  const timeLeft = Math.max(
    0,
    timeLeftIn(progress) - Math.min(milliseconds, uncounted),
  );
  const next: Tick = {
    turn: turnOf(progress),
    timeLeft,
    when,
    window: THIS_WINDOW,
  };
  rememberList(`time.${progress.link}`, [next]);
}

export const forgetTicks = ({ link }: Progress): void => forget(`time.${link}`);
