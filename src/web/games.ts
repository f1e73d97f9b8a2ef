// The games that every panel offers by name. Links and codes name them, so they never change.
import type { Fields } from "./engine";

export interface Game {
  name: string;
  label: string;
  settings: Fields;
}

const USUAL = {
  rules: "classic",
  deck: "",
  "max-card": "13",
  size: "4",
  target: "24",
};

export const GAMES: Game[] = [
  { name: "24", label: "PAGE_GAME_24", settings: USUAL },
  {
    name: "whole",
    label: "PAGE_GAME_WHOLE",
    settings: { ...USUAL, rules: "whole" },
  },
  {
    name: "young",
    label: "PAGE_GAME_YOUNG",
    settings: { ...USUAL, rules: "whole:no-div:no-negative", "max-card": "10" },
  },
  {
    name: "countdown",
    label: "PAGE_GAME_COUNTDOWN",
    settings: {
      ...USUAL,
      rules: "whole:no-negative:some",
      deck: "tiles",
      size: "6",
      target: "101-999",
    },
  },
  {
    name: "ten",
    label: "PAGE_GAME_TEN",
    settings: { ...USUAL, deck: "0-9", target: "10" },
  },
];

export const gameNamed = (name: string | null): Game | undefined =>
  GAMES.find((game) => game.name === name);

/** A setting that `fields` lacks does not count. */
export const gameOf = (fields: Fields): Game | undefined =>
  GAMES.find(({ settings }) =>
    Object.entries(settings).every(
      ([name, value]) => (fields[name] ?? value) === value,
    ),
  );

export function keysFor({ deck, "max-card": highest }: Fields): string[] {
  if (deck === "tiles") return "1 2 3 4 5 6 7 8 9 10 25 50 75 100".split(" ");
  if (deck) return [..."0123456789"];
  const ace = Number(highest) > 10 ? "A" : "1";
  return `${ace} 2 3 4 5 6 7 8 9 10 J Q K`.split(" ").slice(0, Number(highest));
}
