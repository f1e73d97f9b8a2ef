// Makes the sheets that some settings ask for. The library writes them, as it does for `deal`.
import { toCode } from "./code";
import type { Engine, Fields, Puzzle } from "./engine";
import {
  type Chosen,
  nextSet,
  orderOf,
  placesWhere,
  runsOf,
  setByRuns,
} from "./series";
import { spelledOut } from "./typed_hand";
import { entries, handsIn, keyOf } from "./used";

/** Nobody would type a longer one. */
const LONGEST_CODE = 60;

export interface Sheets extends Chosen {
  hands: string[];
  wanted: number;
  set: string; // as a link has it
  html: string; // empty if there are no hands
  hasCode: boolean;
  isLeftOut: (one: Puzzle) => boolean;
  strangers: string[]; // left out, but not of this deck or size
}

/** The set that `fields` names, or else the next one at the place `from`. */
export async function makeSheets(
  engine: Engine,
  fields: Fields,
  from: number,
): Promise<Sheets> {
  const { wanted, excluded } = await engine.ask("left-out", {
    ...fields,
    exclude: spelledOut(fields.exclude, fields),
  });
  const leftOut = new Set(excluded.map(({ hand }) => hand));
  const isLeftOut = ({ hand }: Puzzle) => leftOut.has(hand.join(" "));
  const first = (count: number) => orderOf(engine, fields, count);

  async function named(): Promise<Chosen | undefined> {
    if (!fields.skip)
      return fields.set === "next"
        ? undefined
        : setByRuns(first, fields.set.split(".").map(Number), wanted);
    const skip = Number(fields.skip);
    const order = await first(skip + wanted + leftOut.size);
    const places = placesWhere(order, (one) => !isLeftOut(one));
    return { order, places: places.slice(skip, skip + wanted) };
  }

  let chosen = await named();
  if (!chosen?.places.length) {
    const used = handsIn(fields.repeats ? [] : entries());
    chosen = await nextSet(
      first,
      from,
      wanted,
      (one) => !isLeftOut(one) && !used.has(keyOf(one)),
    );
  }
  const { order, places } = chosen;
  const [skip = 0, ...runs] = runsOf(chosen, wanted);
  const code = toCode("worksheet", {
    ...fields,
    exclude: "",
    skip: String(skip),
    runs: runs.join("."),
  });
  const hasCode = code.replaceAll("-", "").length <= LONGEST_CODE;
  const taken = new Set(places);
  const passed = order
    .slice(skip, places.length < wanted ? undefined : places[wanted - 1])
    .filter((_, at) => !taken.has(skip + at));
  const { html } = await engine.ask("worksheet", {
    ...fields,
    skip: String(skip),
    exclude: passed.map(({ hand }) => hand.join(" ")).join("\n"),
    code: hasCode ? code : "",
  });
  return {
    ...chosen,
    hands: places.map((place) => keyOf(order[place])),
    wanted,
    set: places.length ? [skip, ...runs].join(".") : "next",
    html: places.length ? html : "",
    hasCode,
    isLeftOut,
    strangers: excluded
      .filter(({ matters }) => !matters)
      .map(({ hand }) => hand),
  };
}
