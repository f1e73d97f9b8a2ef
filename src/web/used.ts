// The record of the hands that this browser has used on worksheets. docs/page.md describes its keys.
import type { Puzzle } from "./engine";
import { seriesOf } from "./series";
import { fieldsOf } from "./settings";
import { forget, recallList, rememberList } from "./storage";

/** One set. As it is stored. */
export interface Entry {
  link: string; // the settings that show it again
  hands: string[];
  end: number; // the place after its last in its series
  how: "printed" | "opened" | "passed";
  time?: number;
}

/** The same cards with another target are another hand. */
export const keyOf = ({ hand, target }: Puzzle): string =>
  `${hand.join(" ")}=${target}`;

/** The newest comes first. */
export const entries = (): Entry[] =>
  recallList<Entry>("used").filter((one) => Array.isArray(one?.hands));

export const handsIn = (some: Entry[]): Set<string> =>
  new Set(some.flatMap(({ hands }) => hands));

export const isSetOf = (entry: Entry, hands: string[]): boolean =>
  entry.hands.length === hands.length && String(entry.hands) === String(hands);

/** A set that is there already keeps its place, and only notes a print. */
export function addEntry(entry: Entry): void {
  const all = entries();
  const same = all.find((one) => isSetOf(one, entry.hands));
  if (same && entry.how === "printed") same.how = entry.how;
  rememberList("used", same ? all : [entry, ...all]);
}

export function undoEntry(): Entry | undefined {
  const [last, ...others] = entries();
  rememberList("used", others);
  return last;
}

export const clearEntries = (): void => forget("used");

export const endOfUsed = (series: string): number =>
  entries().find(({ link }) => seriesOf(fieldsOf(link)) === series)?.end ?? 0;
