// A code holds the settings of a game or a worksheet, in a form that a person can copy by hand.
// Codes are printed on answer keys, so the lists here only ever grow at their ends. docs/page.md
// describes the format.
import type { Fields } from "./engine";
import { gameNamed, gameOf } from "./games";

const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const NUMERALS = [..."0123456789- \n"];
const END = 15;
/** It is not in the alphabet, so a copy of the page that knows no runs refuses a code that has them. */
const BEFORE_RUNS = "U";

/** A setting is one of `choices`, a list of counts, or else a row of `words`. */
interface Entry {
  name: string;
  usual?: string;
  choices?: string[];
  areCounts?: true;
  words?: string[];
}

const ENTRIES: Entry[] = [
  { name: "panel", usual: "worksheet", choices: ["play"] },
  {
    name: "game",
    usual: "24",
    choices: ["whole", "young", "countdown", "ten"],
  },
  { name: "seed" },
  { name: "level", choices: ["easy", "medium", "hard"] },
  { name: "large", choices: [..."01234"] },
  { name: "mode", usual: "practice", choices: ["clock", "daily"] },
  { name: "timer", choices: ["1"] },
  { name: "sheets", usual: "1" },
  { name: "skip", usual: "0" },
  { name: "hands", usual: "12" },
  { name: "ramp", choices: ["1"] },
  { name: "with-solutions", choices: ["1"] },
  {
    name: "rules",
    words: [
      "classic",
      "whole",
      "flat",
      "chain",
      ":add-sub",
      ":no-div",
      ":no-negative",
      ":some",
    ],
  },
  { name: "deck", choices: ["tiles", "0-9"] },
  { name: "max-card" },
  { name: "size" },
  { name: "target" },
  { name: "exclude" },
  { name: "runs", areCounts: true }, // of a set, after those that it skips: see series.ts
];

const bitsOf = (value: number, width: number): string =>
  value.toString(2).padStart(width, "0");
const widthFor = (choices: string[]): number =>
  Math.ceil(Math.log2(choices.length));

/** Two more signs. Their prime modulus catches any one wrong sign, and any two that are swapped. */
function checkSigns(body: string): string {
  const sum = [...body].reduce(
    (total, sign) => (total * 32 + ALPHABET.indexOf(sign)) % 1021,
    1,
  );
  return ALPHABET[sum >> 5] + ALPHABET[sum % 32];
}

/** Elias's gamma code, which is short for a small count. */
const countBits = (count: number): string =>
  bitsOf(count, 2 * count.toString(2).length - 1);

function entryBits(
  { choices, areCounts, words = NUMERALS }: Entry,
  value: string,
): string {
  if (areCounts) {
    const counts = value.split(".").map(Number);
    return [counts.length, ...counts].map(countBits).join("");
  }
  if (choices)
    return choices.length > 1
      ? bitsOf(choices.indexOf(value), widthFor(choices))
      : "";
  // The library reads 1e3 and 12.0 too, but a code holds plain digits.
  const plain =
    words === NUMERALS
      ? value.replace(/[^-\s]*[.e][^-\s]*/gi, (text) => String(Number(text)))
      : value;
  const found = plain.match(new RegExp(words.join("|"), "g")) ?? [];
  return [...found.map((word) => words.indexOf(word)), END]
    .map((at) => bitsOf(at, 4))
    .join("");
}

export function toCode(panel: string, fields: Fields): string {
  const game = gameOf(fields) ?? gameNamed("24");
  const all: Fields = { ...fields, panel, game: game?.name ?? "" };
  const bits = ENTRIES.map((entry) => {
    const value = all[entry.name];
    const isUsual =
      !value || value === (game?.settings[entry.name] ?? entry.usual);
    return isUsual ? "0" : `1${entryBits(entry, value)}`;
  }).join("");
  const body = (bits.replace(/0+$/, "").match(/.{1,5}/g) ?? [])
    .map((five) => ALPHABET[parseInt(five.padEnd(5, "0"), 2)])
    .join("");
  const mark = fields.runs ? BEFORE_RUNS : "";
  return (mark + body + checkSigns(body)).replace(/.{4}(?=.)/g, "$&-");
}

/** The settings that a code holds, with `panel` among them; or undefined if it is mistyped. */
export function fromCode(typed: string): Fields | undefined {
  const code = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{P}−]/gu, "")
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");
  const hasRuns = code.startsWith(BEFORE_RUNS);
  const body = code.slice(Number(hasRuns), -2);
  if (
    !new RegExp(`^[${ALPHABET}]+$`).test(body) ||
    !code.endsWith(checkSigns(body))
  )
    return undefined;
  const bits = [...body]
    .map((sign) => bitsOf(ALPHABET.indexOf(sign), 5))
    .join("");
  let at = 0;
  const take = (width: number) =>
    parseInt(`0${bits.slice(at, (at += width)).padEnd(width, "0")}`, 2);
  function takeCount(): number {
    const zeros = Math.max(0, bits.indexOf("1", at) - at);
    return take(2 * zeros + 1);
  }
  function takeValue({ choices, areCounts, words = NUMERALS }: Entry): string {
    if (choices) return choices[take(widthFor(choices))];
    if (areCounts)
      return Array.from(
        { length: Math.min(takeCount(), bits.length) },
        takeCount,
      ).join(".");
    let value = "";
    for (let word; at < bits.length && (word = take(4)) !== END;)
      value += words[word];
    return value;
  }
  const fields: Fields = { panel: "worksheet", game: "24" };
  for (const entry of ENTRIES)
    if (take(1)) fields[entry.name] = takeValue(entry);
  const { skip = "0", runs, ...others } = fields;
  if (hasRuns !== Boolean(runs)) return undefined;
  return hasRuns ? { ...others, set: `${skip}.${runs}` } : fields;
}
