// What a player has achieved in all, kept in the browser.
import { recall, recallList, remember, rememberList } from "./storage";
import { say, sayPoints } from "./words";

const MOST_DAILIES = 2000;
const total = (key: string) => Number(recall(key)) || 0;

/** The player's own date as a seed, such as 20260131. */
export function today(): string {
  const now = new Date();
  return String(
    now.getFullYear() * 10000 + (now.getMonth() + 1) * 100 + now.getDate(),
  );
}

/** False if this hand of that day has been played before, at whatever level. */
export function claimDaily(date: string, hand: string): boolean {
  const played = recallList<string>("dailies");
  const key = `${date} ${hand}`;
  // The key `daily` has a date whose hand was solved, and does not say which hand.
  if (played.includes(key) || recall("daily") === date) return false;
  rememberList("dailies", [key, ...played].slice(0, MOST_DAILIES));
  return true;
}

export function recordWin(points: number, isNear: boolean): void {
  const kind = isNear ? "near" : "solved";
  remember(kind, String(total(kind) + 1));
  remember("points", String(total("points") + points));
}

/** True if no game against the clock has had as many points. */
export function recordClockGame(points: number): boolean {
  const isBest = points > total("clock");
  if (isBest) remember("clock", String(points));
  return isBest;
}

export const saySolved = (solved: number, near: number): string =>
  say(near ? "PAGE_SOLVED_AND_NEAR" : "PAGE_SOLVED", solved, near);

export const sayRecord = (): string =>
  say(
    "PAGE_RECORD",
    saySolved(total("solved"), total("near")),
    sayPoints(total("points")),
    sayPoints(total("clock")),
  );
