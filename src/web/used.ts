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
  entry.hands.length === hands.length && String(entry.hands) === String(hands);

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

/** Hands that were left out shifted a stretch. Only the last settings say which those may have been. */
async function entryFor(
  { series, from, to }: Stretch,
  lastSettings: Fields[],
  engine: Engine,
): Promise<Entry> {
  const fields = fieldsOf(series);
  const last = lastSettings.find((one) => seriesOf(one) === series);
  const shift = last?.exclude?.match(/\S.*/g)?.length ?? 0;
  const order = await orderOf(engine, fields, to + shift).catch((cause) => {
    if (cause instanceof Refusal) return [];
    throw cause;
  });
  const skip = String(from);
  const settings = last?.skip === skip ? last : fields;
  return {
    link: queryOf({ ...settings, ...sheetsFor(to - from), skip }),
    hands: order.slice(from).map(keyOf),
    end: order.length,
    how: "printed",
  };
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
    const entry = await entryFor(stretch, links, engine);
    if (entry.hands.length) found.set(entry.link, entry);
  }
  if (recall("printed") !== printed) return; // another tab was first
  if (rememberList("used", [...found.values(), ...entries()]))
    forget("printed");
}
