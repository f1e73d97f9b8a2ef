// What a player has achieved, kept in the browser.
import { recall, remember } from "./dom";
import { say } from "./words";

const total = (key: string) => Number(recall(key)) || 0;

/** The player's own date as a seed, such as 20260131. */
export function today(): string {
  const now = new Date();
  return String(
    now.getFullYear() * 10000 + (now.getMonth() + 1) * 100 + now.getDate(),
  );
}

export function recordWin(
  points: number,
  mode: string,
  seed: string,
  gamePoints: number,
): void {
  if (mode === "daily" && recall("daily") === seed) return;
  remember("solved", String(total("solved") + 1));
  remember("points", String(total("points") + points));
  if (mode === "daily") remember("daily", seed);
  if (mode === "clock")
    remember("clock", String(Math.max(total("clock"), gamePoints)));
}

export const sayRecord = (): string =>
  say("PAGE_RECORD", total("solved"), total("points"), total("clock")) +
  (recall("daily") === today() ? ` ${say("PAGE_DAILY_DONE")}` : "");
