// The record of the hands that this browser has used on worksheets. docs/page.md describes its keys.
import { Engine, type Fields, type Puzzle, Refusal } from "./engine";
import { orderOf, seriesOf } from "./series";
import { fieldsOf, queryOf } from "./settings";
import { forget, recall, recallList, rememberList } from "./storage";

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
  String(entry.hands) === String(hands);

export function addEntry(entry: Entry): void {
  if (!entries().some((one) => isSetOf(one, entry.hands)))
    rememberList("used", [entry, ...entries()]);
}

export function undoEntry(): Entry | undefined {
  const [last, ...others] = entries();
  rememberList("used", others);
  return last;
}

export const clearEntries = (): void => forget("used");

export const endOfUsed = (series: string): number =>
  entries().find(({ link }) => seriesOf(fieldsOf(link)) === series)?.end ?? 0;

/** The key `printed` has places, and not hands: those after the first `from`, up to the `to`th. */
interface Stretch {
  series: string;
  from: number;
  to: number;
}

/** A stretch does not say how its hands were shared among sheets. */
function sheetsFor(count: number): Fields {
  const sizes = [12, ...Array.from({ length: 120 }, (_, at) => 120 - at)];
  const hands =
    sizes.find((size) => count % size === 0 && count / size <= 200) ?? 12;
  return { hands: String(hands), sheets: String(count / hands) };
}

/** Hands that were left out made a stretch reach further. Only the last settings say how many. */
function mostLeftOut(series: string, links: Fields[]): number {
  const lists = links.filter((one) => seriesOf(one) === series);
  return Math.max(
    0,
    ...lists.map(({ exclude }) => exclude?.match(/\S.*/g)?.length ?? 0),
  );
}

/** Moves the key `printed` into the record. Call it before the panel stores its settings. */
export async function takeOverPrinted(): Promise<void> {
  const printed = recall("printed");
  if (!printed) return;
  const links = ["settings.worksheet", "old-series"].map((key) =>
    fieldsOf(recall(key) ?? ""),
  );
  const engine = new Engine();
  const found = new Map<string, Entry>();
  for (const stretch of recallList<Stretch>("printed").filter(Boolean)) {
    const { series, from, to } = stretch;
    const fields = fieldsOf(series);
    const order = await orderOf(
      engine,
      fields,
      to + mostLeftOut(series, links),
    ).catch((cause) => {
      if (cause instanceof Refusal) return [];
      throw cause;
    });
    const hands = order.slice(from).map(keyOf);
    const link = queryOf({
      ...fields,
      ...sheetsFor(to - from),
      set: String(from),
    });
    if (hands.length)
      found.set(link, { link, hands, end: order.length, how: "printed" });
  }
  if (recall("printed") !== printed) return; // another tab was first
  if (rememberList("used", [...found.values(), ...entries()]))
    forget("printed");
}
