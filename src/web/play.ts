// The panel that plays: it deals a match or takes one up again, and turns taps and keys into moves.
import { toCode } from "./code";
import { button, byId, patiently, showProblem, tell } from "./dom";
import { Engine, type Fields } from "./engine";
import { HANDS, Match, newProgress } from "./match";
import { carryDigitsOver, offerAgain, onKey } from "./play_keys";
import { sayRecord, today } from "./scores";
import { type Panel, queryOf, randomSeed, Settings } from "./settings";
import { onChangeElsewhere } from "./storage";
import { seedToGoOnWith, storedProgress } from "./stored_matches";
import { drawSummary } from "./summary";
import { drawClock, drawTable, operatorButtons, type Picks } from "./table";
import { drawUnfinished } from "./unfinished";
import { say } from "./words";

const TICK = 250;
/** A daily hand is not taken from one who is playing it at midnight. */
const PAUSE_IN_PLAY = 300_000;
const dealing = byId("dealing");
const typed = byId<HTMLInputElement>("typed");
const result = byId<HTMLInputElement>("result");
const dealer = new Engine();
let settings: Settings;
let match: Match | undefined;
let picks: Picks = {};
let turns = Promise.resolve();
let updates = 0;
let dayOpened = "";
let lastTurn = 0;

/** If the control that had the keyboard's focus is gone, the likeliest next one gets it. */
function keepFocus(before: Element | null): void {
  if (!(before instanceof HTMLElement) || !before.closest("#table, #summary"))
    return;
  if (before.offsetParent && !before.matches(":disabled")) return;
  if (before === typed && result.offsetParent) return result.focus();
  [
    ...document.querySelectorAll<HTMLElement>(
      "#start, #next, .card:enabled, #declare, #total",
    ),
  ]
    .sort((a, b) => Number(b.id === "next") - Number(a.id === "next"))
    .find((one) => one.offsetParent)
    ?.focus({ preventScroll: true });
}

function draw(): void {
  const focused = document.activeElement;
  byId("record").textContent = sayRecord();
  byId("table").hidden = !match || match.progress.isOver;
  byId("summary").hidden = !match?.progress.isOver;
  drawUnfinished(match?.progress);
  if (match?.progress.isOver) drawSummary(match);
  else if (match) drawTable(match, picks, pick);
  if (match?.round.mustDeclare) carryDigitsOver();
  keepFocus(focused);
}

/** Turns wait for each other, so that quick taps and keys are never lost. */
function queue(turn: () => Promise<void>): void {
  turns = turns
    .then(turn)
    .catch((cause) => showProblem(byId("play-status"), cause));
}

function inTurn(turn: (now: Match) => void | Promise<void>): void {
  lastTurn = Date.now();
  queue(async () => {
    const now = match;
    if (!now) return;
    if (await now.catchUp()) picks = {};
    else await turn(now);
    draw();
  });
}

async function move(now: Match, line: string): Promise<void> {
  const steps = now.round.lines.length;
  await now.move(line);
  if (now.round.lines.length > steps) picks = { place: now.round.newest };
  else picks = line === "undo" ? {} : { place: picks.place };
  if (now.isRace && now.round.outcome === "won") await advance(now);
}

async function advance(now: Match): Promise<void> {
  if (now.isOpen) return;
  await now.advance();
  picks = {};
  typed.value = result.value = "";
}

/** A second tap on a number leaves it picked: a result is picked already, and people tap it anyway. */
function pick(place: number): void {
  inTurn(async (now) => {
    if (now.isRace) now.startClock();
    if (picks.operator && picks.place !== place)
      await move(now, `tap ${picks.place} ${picks.operator} ${place}`);
    else picks = { place };
  });
}

async function open(): Promise<void> {
  const mine = ++updates;
  dayOpened = today();
  const fields: Fields = {
    ...settings.fields,
    seed: settings.fields.seed || dayOpened,
  };
  const link = queryOf(fields);
  const ask = { ...fields, hands: String(HANDS[fields.mode]) };
  if (link !== match?.progress.link) {
    match = undefined;
    picks = {};
    typed.value = result.value = "";
  }
  dealer.cancel();
  tell(dealing, "");
  tell(byId("shared"), "");
  if (!match) draw();
  if (!settings.isComplete()) return;
  const { task } = await dealer.ask("task", ask);
  const progress =
    storedProgress(link) ??
    newProgress(
      link,
      (await patiently(dealing, dealer, dealer.ask("match", ask), update))
        .deals,
      fields,
    );
  tell(dealing, progress.deals.length ? "" : say("PAGE_NO_HANDS"), "bad");
  if (!progress.deals.length) return;
  queue(async () => {
    if (mine !== updates) return;
    const opened = new Match(fields, progress);
    await opened.open();
    if (mine !== updates) return;
    match = opened;
    byId("task").textContent = task;
    byId("scoring").hidden = !opened.takesDeclarations;
    draw();
  });
}

/**
 * Other settings go on with their last match, or else get new hands, so that none scores twice.
 * Today's hand has no seed in its link, so that the link gives the next day's on the next day.
 */
function update(changed?: string): void {
  const seed = settings.control("seed");
  const isDaily = settings.control("mode").value === "daily";
  if (changed || (isDaily && seed.value === today())) seed.value = "";
  if (!isDaily)
    seed.value ||= seedToGoOnWith(queryOf(settings.fields)) ?? randomSeed();
  open().catch((cause) => settings.report(cause, dealing));
}

/** The hand of another day is given only to one who has just asked for it. */
function adapt(parts: URLSearchParams, isAsked: boolean): void {
  if (!isAsked && parts.get("mode") === "daily") parts.delete("seed");
}

/** Today's hand is played once, so the game after it is an ordinary one. */
function newGame(): void {
  const { mode, seed } = settings.fields;
  if (mode !== "daily") settings.change({ seed: randomSeed() });
  else if (seed) settings.change({ seed: "" });
  else settings.change({ mode: "practice", seed: randomSeed() });
}

/** A link to a file is of no use on another machine, so there the code is what gets copied. */
async function share(): Promise<void> {
  if (!match) return;
  const { fields } = match;
  const code = toCode("play", fields);
  const isOnline = location.protocol.startsWith("http");
  const link = new URL(`#play?${queryOf(fields)}`, location.href);
  tell(byId("shared"), say("PAGE_SHARED", code));
  await navigator.clipboard.writeText(isOnline ? link.href : code);
  byId("shared").append(
    document.createElement("br"),
    say(isOnline ? "PAGE_LINK_COPIED" : "PAGE_CODE_COPIED"),
  );
}

function onSubmit(id: string, action: () => void): void {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    action();
  };
}

function enterTyped(): void {
  const line = typed.value.trim();
  typed.value = "";
  if (line)
    inTurn(async (now) => {
      await move(now, `type ${line}`);
      if (now.round.refused) offerAgain(line);
    });
}

const typedResult = () => result.value.normalize("NFKC").trim();

/** With the box empty it declares the nearest number on the table, but never one that would lose. */
async function declare(now: Match): Promise<void> {
  const number = typedResult() || now.round.nearest;
  if (number) return move(now, `declare ${number}`);
  now.round = {
    ...now.round,
    message: say("PAGE_NOTHING_TO_DECLARE"),
    tone: "bad",
  };
}

function letTimePass(now: Match, milliseconds: number): void {
  queue(async () => {
    const hasMoved = await now.catchUp();
    const hasRunOut = await now.letTimePass(milliseconds, typedResult());
    if (now === match && (hasMoved || hasRunOut)) draw();
    else if (now === match) drawClock(now);
  });
}

/**
 * The clock stands still while another panel is shown, or the page is closed or out of sight. It
 * does not go by the time of day, which can be changed.
 */
function runClock(): void {
  let last = performance.now();
  document.addEventListener(
    "visibilitychange",
    () => (last = performance.now()),
  );
  setInterval(() => {
    const passed = performance.now() - last;
    last += passed;
    if (!match || byId("play").hidden || document.hidden) return;
    if (match.isTicking) letTimePass(match, passed);
    const isPlaying = Math.abs(Date.now() - lastTurn) < PAUSE_IN_PLAY;
    if (match.fields.mode === "daily" && dayOpened !== today() && !isPlaying)
      settings.change({ seed: "" });
  }, TICK);
}

function followOtherTabs(): void {
  queue(async () => {
    if (await match?.catchUp()) picks = {};
    draw();
  });
}

export function makePlay(): Panel {
  settings = new Settings(byId("play-form"));
  for (const id of ["undo", "hint", "skip"])
    byId(id).onclick = () => inTurn((now) => move(now, id));
  for (const one of operatorButtons)
    one.onclick = () =>
      inTurn(() => {
        if (picks.place !== undefined) picks.operator = one.value;
      });
  button("next").onclick = () => inTurn(advance);
  button("start").onclick = () => inTurn((now) => now.startClock());
  onSubmit("typing", enterTyped);
  onSubmit("declaring", () => inTurn(declare));
  button("again").onclick = newGame;
  // Where copying is refused, the code is still on the screen.
  button("share").onclick = () => share().catch(() => undefined);
  addEventListener("keydown", (event) =>
    onKey(event, () => inTurn(() => void (picks = {}))),
  );
  for (const key of ["games", "points"])
    onChangeElsewhere(key, followOtherTabs);
  runClock();
  return { settings, adapt, update };
}
