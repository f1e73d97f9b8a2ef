// A series is one seed's order of some hands, and a set is a stretch of it. The page remembers the
// sets that it has printed, so that the next one starts after them, whatever its size.
import type { Fields } from "./engine";
import { queryOf } from "./settings";
import { recallList, rememberList } from "./storage";

/** The hands after the first `from`, up to the `to`th. */
interface Stretch {
  series: string;
  from: number;
  to: number;
}

const MOST_STORED = 500;
const DEFINING = "seed level large rules deck max-card size target".split(" ");

/** The set of the last link or code, which may have been printed elsewhere. */
let opened: Stretch | undefined;

export const seriesOf = (fields: Fields): string =>
  queryOf(Object.fromEntries(DEFINING.map((name) => [name, fields[name]])));

function setOf(fields: Fields): Stretch {
  const from = Number(fields.skip);
  const to = from + Number(fields.hands) * Number(fields.sheets);
  return { series: seriesOf(fields), from, to };
}

const printedOf = (fields: Fields): Stretch[] =>
  recallList<Stretch>("printed").filter(
    (one) => one?.series === seriesOf(fields),
  );

export function noteOpened(fields: Fields): void {
  opened = setOf(fields);
}

export const notePrinted = (fields: Fields): void =>
  rememberList(
    "printed",
    [setOf(fields), ...recallList("printed")],
    MOST_STORED,
  );

export function hasPrintedHands(fields: Fields): boolean {
  const { from, to } = setOf(fields);
  return printedOf(fields).some((one) => one.from < to && one.to > from);
}

export const endOfPrinted = (fields: Fields): number =>
  Math.max(0, ...printedOf(fields).map(({ to }) => to));

export function startOfNext(fields: Fields): number {
  const { series, from, to } = setOf(fields);
  if (endOfPrinted(fields) > from) return endOfPrinted(fields);
  return opened?.series === series && opened.from === from
    ? Math.max(to, opened.to)
    : to;
}

export function startOfPrevious(fields: Fields): number {
  const { from, to } = setOf(fields);
  const printed = printedOf(fields).find((one) => one.to === from);
  return printed?.from ?? Math.max(0, from - (to - from));
}
