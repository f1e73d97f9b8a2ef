// Reads the key `printed`, which has sets as places in their series, into the record of used hands.
// An older copy of the page may share the storage and still use that key, so it stays as it is.
import { Engine, type Fields, Refusal } from "./engine";
import { orderOf, seriesOf } from "./series";
import { fieldsOf, queryOf } from "./settings";
import { recall, recallList, rememberList } from "./storage";
import { entries, type Entry, isSetOf, keyOf } from "./used";

/** The hands after the first `from`, up to the `to`th. */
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

const notYetRead = (): Stretch[] => {
  const read = new Set(
    recallList("printed-read").map((one) => JSON.stringify(one)),
  );
  return recallList<Stretch>("printed").filter(
    (one) => one && !read.has(JSON.stringify(one)),
  );
};

async function read(stretches: Stretch[]): Promise<void> {
  const lastSettings = ["settings.worksheet", "old-series"].map((key) =>
    fieldsOf(recall(key) ?? ""),
  );
  const engine = new Engine();
  const found: Entry[] = [];
  for (const stretch of stretches)
    found.push(await entryFor(stretch, lastSettings, engine));
  const all = entries();
  for (const entry of found.reverse())
    if (entry.hands.length && !all.some((one) => isSetOf(one, entry.hands)))
      all.unshift(entry);
  if (rememberList("used", all))
    rememberList("printed-read", [...stretches, ...recallList("printed-read")]);
}

let reading: Promise<void> | undefined;

/** Call it before the panel stores its settings. After a failure, the next call tries again. */
export function takeOverPrinted(): Promise<void> {
  const stretches = reading ? [] : notYetRead();
  if (stretches.length)
    reading = read(stretches).catch((cause) => {
      reading = undefined;
      throw cause;
    });
  return reading ?? Promise.resolve();
}
