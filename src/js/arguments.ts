// Turns a caller's arguments into the fields of a request. The library reads their values.
import { BEFORE_CARD, BEFORE_HAND, field, harmless } from "./door";
import type { Deal } from "./hand24";

function shown(given: unknown): string {
  if (typeof given === "string") return `'${given}'`;
  if (typeof given === "function") return "a function";
  if (typeof given !== "object" || !given) return String(given);
  return Array.isArray(given) ? "a list" : "an object";
}

function refuse(expected: string, given: unknown): never {
  throw new TypeError(`${expected}, not ${shown(given)}`);
}

const isList = (given: unknown): given is Iterable<unknown> =>
  typeof given === "object" && given !== null && Symbol.iterator in given;

export const text = (given: unknown, name: string): string =>
  typeof given === "string"
    ? harmless(given)
    : refuse(`${name} is text`, given);

function number(given: unknown, name: string): string {
  if (typeof given === "string") return harmless(given);
  if (typeof given !== "number" && typeof given !== "bigint")
    refuse(`${name} is a number or text`, given);
  // It has been rounded, and would be read as exact.
  if (typeof given === "number" && Math.abs(given) > Number.MAX_SAFE_INTEGER)
    refuse(`${name} past 2^53 is a bigint`, given);
  return `${given}`;
}

export function cards(given: unknown): string {
  if (typeof given === "string") return harmless(given);
  // A set has lost any card that came twice, and a map holds pairs.
  if (!isList(given) || given instanceof Set || given instanceof Map)
    refuse("cards are text or a list", given);
  let list = "";
  for (const card of given) list += BEFORE_CARD + number(card, "a card");
  return list;
}

function hands(given: unknown, name: string): string {
  if (!isList(given)) refuse(`${name} is a list of hands`, given);
  return Array.from(
    given,
    (one) => BEFORE_HAND + cards((one as Partial<Deal> | null)?.hand ?? one),
  ).join("");
}

/** The library takes a switch that is there as on. */
function truth(given: unknown, name: string): string | undefined {
  if (typeof given !== "boolean") refuse(`${name} is true or false`, given);
  return given ? "1" : undefined;
}

type Reader = (given: unknown, name: string) => string | undefined;

/** How each is read, and the library's name for it if that is another. */
const OPTIONS = {
  rules: [text],
  target: [number],
  facesTen: [truth, "faces-ten"],
  limit: [number],
  fewest: [truth],
  low: [number],
  high: [number],
  within: [number],
  effort: [number],
  extract: [truth],
  marker: [text],
  steps: [truth],
  backtrack: [truth],
  rounded: [truth],
  unaryMinus: [truth, "unary-minus"],
  level: [number],
  n: [number, "hands"],
  size: [number],
  deck: [text],
  maxCard: [number, "max-card"],
  unsolvable: [truth],
  ramp: [truth],
  seed: [number],
  skip: [number],
  exclude: [hands],
} satisfies Record<string, [Reader, string?]>;

export type Option = keyof typeof OPTIONS;

/** A misspelt option is refused, since its default would give a wrong result. */
export function options(given: unknown, taken: Option[]): string {
  if (given === undefined) return "";
  if (typeof given !== "object" || given === null || isList(given))
    refuse("options are an object such as { target: 10 }", given);
  let fields = "";
  for (const name in given) {
    if (!taken.includes(name as Option))
      refuse(`the options here are ${taken.join(", ")}`, name);
    const [read, key = name]: [Reader, string?] = OPTIONS[name as Option];
    const value = (given as Record<string, unknown>)[name];
    const written = value === undefined ? value : read(value, name);
    if (written !== undefined) fields += field(key, written);
  }
  return fields;
}
