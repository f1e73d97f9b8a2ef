// The games that every panel offers by name, which the build copies in from src/game/games.h.
import type { Fields } from "./engine";
import { say } from "./words";

export interface Game {
  name: string;
  label: string;
  usualFor: string;
  settings: Fields;
}

export const GAMES = JSON.parse(
  document.getElementById("games")?.textContent ?? "",
) as Game[];

export const gameNamed = (name: string | null): Game | undefined =>
  GAMES.find((game) => game.name === name);

/** The one whose deck and targets are the default under these rules, if they have their own. */
export const usualGame = (rules: string): Game | undefined =>
  GAMES.find(({ usualFor }) =>
    usualFor
      .split(":")
      .every((part) => part && rules.split(":").includes(part)),
  );

/** A setting that `fields` lacks does not count. */
export const gameOf = (fields: Fields): Game | undefined =>
  GAMES.find(({ settings }) =>
    Object.entries(settings).every(
      ([name, value]) => (fields[name] ?? value) === value,
    ),
  );

export const sayGame = (fields: Fields): string =>
  say(gameOf(fields)?.label ?? "PAGE_GAME_OWN");

export function keysFor({ deck, "max-card": highest }: Fields): string[] {
  if (deck === "tiles") return "1 2 3 4 5 6 7 8 9 10 25 50 75 100".split(" ");
  if (deck) return [..."0123456789"];
  const ace = Number(highest) > 10 ? "A" : "1";
  return `${ace} 2 3 4 5 6 7 8 9 10 J Q K`.split(" ").slice(0, Number(highest));
}
