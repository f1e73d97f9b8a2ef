// People leave out the spaces between cards, as in 3388 or 10JQK.
import { type Fields, Refusal } from "./engine";
import { keysFor } from "./games";
import { say } from "./words";

const FEWEST_CARDS = 4; // so that 100 is a tile
const COURTS = ["11", "12", "13"];

/** The cards of such a word, or undefined for any other text. Null if it can be read in two ways. */
export function cardsInWord(
  text: string,
  { deck, size }: Fields,
): string[] | null | undefined {
  const word = text.normalize("NFKC").trim().toUpperCase();
  if (!/^[\dATJQK]+$/.test(word) || word.length < FEWEST_CARDS)
    return undefined;
  const numbers = [
    ...keysFor({ deck, "max-card": "10" }),
    ...(deck ? [] : COURTS),
  ];
  if (numbers.includes("0")) return [...word];
  const cards = word.match(/.0*/g) ?? [];
  const hasStrayZero = cards.some(
    (card) => card.includes("0") && !numbers.includes(card),
  );
  // 55512 may be five cards, or four with a queen.
  const couldBeFewer =
    cards.length > (Number(size) || FEWEST_CARDS) &&
    cards.some((card, at) => numbers.includes(card + cards[at + 1]));
  return hasStrayZero || couldBeFewer ? null : cards;
}

export const runTogether = (word: string, field: string): Refusal =>
  new Refusal({
    field,
    message: say("PAGE_RUN_TOGETHER", word.trim().slice(0, 40)),
  });

/** A list with a hand on each line, perhaps after its number, with spaces between all cards. */
export const spelledOut = (list: string, fields: Fields): string =>
  list
    .normalize("NFKC")
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => {
      const word = line.replace(/^\s*[([]?\d+(\. |[)\]、])/, "");
      const cards = cardsInWord(word, fields);
      if (cards === null) throw runTogether(word, "exclude");
      return cards?.join(" ") ?? line.trim();
    })
    .join("\n");
