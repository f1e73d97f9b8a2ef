// A series is one seed's order of all the hands that suit some settings, and a set is some places in
// that order. A set is written as runs: 60.5.1 passes 60 hands, takes 5, passes 1, and takes the rest.
import type { Engine, Fields, Puzzle } from "./engine";
import { queryOf } from "./settings";

const DEFINING = "seed level large rules deck max-card size target".split(" ");
/** Each gap in a set makes its code up to two signs longer. */
const FEW_GAPS = 10;

const definingOf = (fields: Fields): Fields =>
  Object.fromEntries(DEFINING.map((name) => [name, fields[name] ?? ""]));

export const seriesOf = (fields: Fields): string => queryOf(definingOf(fields));

/** The first `count` hands, or all if there are fewer. */
export async function orderOf(
  engine: Engine,
  fields: Fields,
  count: number,
): Promise<Puzzle[]> {
  const asked = { ...definingOf(fields), hands: String(count) };
  return (await engine.ask("deal", asked)).deals;
}

/** The places of a set, with the series at least as far as they go. */
export interface Chosen {
  order: Puzzle[];
  places: number[];
}

export type Order = (count: number) => Promise<Puzzle[]>;

/** A set that falls short also passes the end of the series. */
export function runsOf({ order, places }: Chosen, wanted: number): number[] {
  const runs: number[] = [];
  let next = 0;
  for (const place of places) {
    if (place > next || runs.length === 0) runs.push(place - next, 0);
    runs[runs.length - 1]++;
    next = place + 1;
  }
  return places.length < wanted && next < order.length
    ? [...runs, order.length - next]
    : runs.slice(0, -1);
}

export async function setByRuns(
  first: Order,
  runs: number[],
  wanted: number,
): Promise<Chosen> {
  const order = await first(
    Math.min(
      1e9,
      runs.reduce((sum, run) => sum + run, wanted),
    ),
  );
  let next = 0;
  const places = [...runs, Infinity].flatMap((run, at) => {
    const from = next;
    next += run;
    const isTaken = at % 2 === 1 || at === runs.length;
    return isTaken ? placesFrom(from, Math.min(next, order.length)) : [];
  });
  return { order, places: places.slice(0, wanted) };
}

const placesFrom = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, to - from) }, (_, at) => from + at);

export const placesWhere = (
  order: Puzzle[],
  isFree: (one: Puzzle) => boolean,
): number[] => [...order.keys()].filter((place) => isFree(order[place]));

/** Of `wanted` free places in a row: the first ones if they have few gaps, and else those with the fewest. */
function tightest(
  free: number[],
  wanted: number,
): { places: number[]; gaps: number } {
  const gapsUpTo = [0];
  for (let at = 1; at < free.length; at++)
    gapsUpTo.push(gapsUpTo[at - 1] + Number(free[at] > free[at - 1] + 1));
  const gapsFrom = (at: number) =>
    at + wanted <= free.length
      ? gapsUpTo[at + wanted - 1] - gapsUpTo[at]
      : Infinity;
  let best = 0;
  if (gapsFrom(0) > FEW_GAPS)
    for (const at of free.keys()) if (gapsFrom(at) < gapsFrom(best)) best = at;
  return { places: free.slice(best, best + wanted), gaps: gapsFrom(best) };
}

/**
 * Free hands at `from` or after it, so that a series goes on where no record of its start is kept.
 * Those that are passed stay free, and come once the end has been reached.
 */
export async function nextSet(
  first: Order,
  from: number,
  wanted: number,
  isFree: (one: Puzzle) => boolean,
): Promise<Chosen> {
  for (let ahead = 2 * wanted; ; ahead *= 2) {
    const order = await first(from + ahead);
    const free = placesWhere(order, isFree);
    const { places, gaps } = tightest(
      free.filter((place) => place >= from),
      wanted,
    );
    if (gaps > FEW_GAPS && order.length === from + ahead) continue;
    const earlier = free.filter((place) => place < from);
    const more =
      places.length < wanted
        ? tightest(earlier, wanted - places.length).places
        : [];
    return { order, places: [...more, ...places] };
  }
}
