// Draws a hand in play.
import { button, byId, element, showSteps, stepAsWritten, tell } from "./dom";
import type { Fields, Tone } from "./engine";
import { type Match, missOf, pointsOf } from "./match";
import { type Progress, timeLeftIn } from "./stored_matches";
import { say, sayDate, sayPoints, sentences } from "./words";

/** What the player has tapped towards the next step. */
export interface Picks {
  place?: number;
  operator?: string;
}

export const operatorButtons = [
  ...byId("operators").querySelectorAll("button"),
];

/** A daily hand's seed is its date. */
export function sayProgress(
  { mode, seed }: Fields,
  progress: Progress,
): string {
  const [, year, month, day] =
    /^(\d{4})(\d\d)(\d\d)$/.exec(seed)?.map(Number) ?? [];
  if (mode === "daily" && year)
    return say("PAGE_HAND_FOR", sayDate(new Date(year, month - 1, day)));
  return say(
    mode === "clock" ? "PAGE_HAND" : "PAGE_HAND_OF",
    progress.at + 1,
    progress.deals.length,
  );
}

export function drawClock({ hasClock, progress }: Match): void {
  const clock = byId("clock");
  const seconds = Math.ceil(timeLeftIn(progress) / 1000);
  clock.hidden = !hasClock;
  clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  clock.className = seconds <= 10 ? "short" : "";
}

function sayResult({ progress }: Match, at: number): [string, Tone] {
  const { won, points, declared, wasPlayedBefore } = progress.results[at];
  const distance = missOf(progress, at);
  if (wasPlayedBefore)
    return [
      sentences(
        won && !distance && say("PAGE_CORRECT"),
        say("PAGE_PLAYED_BEFORE"),
      ),
      "plain",
    ];
  if (!won) return [say("PAGE_SKIPPED"), "plain"];
  const score = sayPoints(points);
  return [
    distance
      ? say("PAGE_SCORED_NEAR", declared, distance, score)
      : say("PAGE_SCORED", score),
    "good",
  ];
}

function sayStatus(match: Match): [string, Tone] {
  const { round, progress } = match;
  if (!match.isOpen) return sayResult(match, progress.at);
  if (round.message)
    return [stepAsWritten(round.message), round.tone ?? "plain"];
  // Against the clock a win brings the next hand at once, and its praise stays until the first step.
  if (
    match.isRace &&
    progress.moves.length === 0 &&
    progress.results[progress.at - 1]?.won
  )
    return sayResult(match, progress.at - 1);
  return [match.waitsForStart ? "" : say("PAGE_HOW_TO"), "plain"];
}

function drawCards(
  match: Match,
  picks: Picks,
  canMove: boolean,
  pick: (place: number) => void,
): void {
  const board = byId("board");
  const { places, outcome, newest } = match.round;
  board.dataset.size = String(places.length);
  board.dataset.deck = match.fields.deck;
  // The buttons stay from move to move, and so does the keyboard's focus.
  if (board.children.length !== places.length)
    board.replaceChildren(
      ...places.map((_, place) =>
        element("button", { onclick: () => pick(place) }),
      ),
    );
  places.forEach(({ holds, value }, place) => {
    const card = board.children[place] as HTMLButtonElement;
    const dealt = holds === "dealt" ? match.deal.cards[place] : undefined;
    card.className = "card";
    card.classList.toggle("red", dealt?.red ?? false);
    card.classList.toggle("used", holds === "nothing");
    card.classList.toggle(
      "winner",
      outcome === "won" && place === newest && !match.round.declared,
    );
    card.style.setProperty("--digits", String(Math.max(2, value.length)));
    card.disabled = !canMove || holds === "nothing";
    card.setAttribute("aria-hidden", String(holds === "nothing"));
    card.setAttribute("aria-pressed", String(canMove && place === picks.place));
    card.replaceChildren(
      element(
        "small",
        { ariaHidden: "true" },
        dealt?.face ? `${dealt.face}\uFE0E` : "",
      ),
      element("b", {}, stepAsWritten(value)),
    );
  });
}

function drawControls(match: Match, picks: Picks, canMove: boolean): void {
  const { round, progress, isOpen, waitsForStart } = match;
  byId("start").hidden = !waitsForStart;
  byId("operators").hidden = waitsForStart;
  operatorButtons.forEach((one, at) => {
    one.hidden = at >= round.operators;
    one.disabled = !canMove;
    one.setAttribute("aria-pressed", String(one.value === picks.operator));
  });
  button("next").hidden = isOpen;
  button("next").textContent = say(
    progress.at + 1 < progress.deals.length ? "PAGE_NEXT" : "PAGE_FINISH",
  );
  button("undo").hidden = !isOpen;
  button("undo").disabled = !canMove;
  button("hint").disabled = !canMove || round.declared > 0;
  button("hint").textContent =
    isOpen && round.hintPrice
      ? say("PAGE_HINT_PRICE", round.hintPrice)
      : say("PAGE_HINT");
  button("skip").disabled = !isOpen || waitsForStart;
  byId("typing").hidden = byId("keys").hidden = !canMove;
  byId("declaring").hidden =
    !match.takesDeclarations || !isOpen || waitsForStart || round.declared > 0;
  button("declare").className = round.mustDeclare ? "primary" : "";
  byId<HTMLInputElement>("result").placeholder = String(round.nearest || "");
}

export function drawTable(
  match: Match,
  picks: Picks,
  pick: (place: number) => void,
): void {
  const { round, isOpen, waitsForStart } = match;
  const canMove = isOpen && !waitsForStart && !round.mustDeclare;
  byId("progress").textContent = sayProgress(match.fields, match.progress);
  byId("points").textContent = sayPoints(pointsOf(match.progress));
  byId("goal").textContent = waitsForStart
    ? say("PAGE_READY")
    : say("PAGE_MAKE", (isOpen && round.declared) || match.deal.target);
  drawClock(match);
  drawCards(match, picks, canMove, pick);
  drawControls(match, picks, canMove);
  tell(byId("play-status"), ...sayStatus(match));
  showSteps(byId("steps"), round.lines);
  byId("way").hidden =
    !round.way || (round.outcome === "won" && !match.takesDeclarations);
  byId("way-caption").textContent = say(
    match.takesDeclarations ? "PAGE_SHORTEST" : "PAGE_SHOWN",
  );
  showSteps(byId("way-steps"), round.way ?? []);
}
