// The panel that plays: it deals a match or takes one up again, and turns taps and keys into moves.
import { toCode } from "./code";
import { button, byId, patiently, showProblem, tell } from "./dom";
import { Engine, type Fields } from "./engine";
import {
  HANDS,
  Match,
  newProgress,
  storedProgress,
  unfinishedBesides,
} from "./match";
import { sayRecord, today } from "./scores";
import { type Panel, queryOf, randomSeed, Settings } from "./settings";
import { drawSummary } from "./summary";
import { drawClock, drawTable, operatorButtons, type Picks } from "./table";
import { language, say } from "./words";

const TICK = 250;
const dealing = byId("dealing");
const typed = byId<HTMLInputElement>("typed");
const result = byId<HTMLInputElement>("result");
const dealer = new Engine();
let settings: Settings;
let match: Match | undefined;
let picks: Picks = {};
let turns = Promise.resolve();
let updates = 0;

/** If the control that had the keyboard's focus is gone, the likeliest next one gets it. */
function keepFocus(before: Element | null): void {
  if (!(before instanceof HTMLElement) || !before.closest("#table, #summary"))
    return;
  if (before.offsetParent && !before.matches(":disabled")) return;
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
  byId("resume").hidden = !unfinishedBesides(match?.progress.link ?? "");
  if (match?.progress.isOver) drawSummary(match);
  else if (match) drawTable(match, picks, pick);
  keepFocus(focused);
}

/** Turns wait for each other, so that quick taps and keys are never lost. */
function queue(turn: () => Promise<void>): void {
  turns = turns
    .then(turn)
    .catch((cause) => showProblem(byId("play-status"), cause));
}

function inTurn(turn: (now: Match) => void | Promise<void>): void {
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

const fieldsOfMatch = (): Fields => ({
  ...settings.fields,
  seed: settings.fields.seed || today(),
});

async function open(): Promise<void> {
  const mine = ++updates;
  const fields = fieldsOfMatch();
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
    const opened = new Match(fields, storedProgress(link) ?? progress);
    await opened.replay();
    if (mine !== updates) return;
    match = opened;
    byId("task").textContent = task;
    byId("scoring").hidden = !opened.takesDeclarations;
    draw();
  });
}

/**
 * New settings get new hands, so that none scores twice. Today's hand has no seed in its link, so
 * that the link gives the next day's on the next day.
 */
function update(changed?: string): void {
  const seed = settings.control("seed");
  const isDaily = settings.control("mode").value === "daily";
  if (changed || (isDaily && seed.value === today())) seed.value = "";
  if (!isDaily) seed.value ||= randomSeed();
  open().catch((cause) => settings.report(cause, dealing));
}

/** A link to a file is of no use on another machine, so there the code is what gets copied. */
async function share(): Promise<void> {
  const fields = fieldsOfMatch();
  const code = toCode("play", fields);
  const isOnline = location.protocol.startsWith("http");
  const link = new URL(
    `#play?${queryOf({ ...fields, lang: language() })}`,
    location.href,
  );
  tell(byId("shared"), say("PAGE_SHARED", code));
  await navigator.clipboard.writeText(isOnline ? link.href : code);
  byId("shared").append(
    document.createElement("br"),
    say(isOnline ? "PAGE_LINK_COPIED" : "PAGE_CODE_COPIED"),
  );
}

const LETTER_KEYS: Record<string, string> = { u: "undo", h: "hint", n: "next" };

/** Arithmetic goes to the box for typing, wherever the focus is, but for another box of text. */
function onKey(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey, target } = event;
  if (!byId("table").offsetParent || ctrlKey || metaKey || altKey) return;
  const isInBox = target instanceof HTMLInputElement && target.type === "text";
  if (isInBox && (target !== typed || typed.value)) return;
  // In a list, a letter picks an item.
  const action =
    !(target instanceof HTMLSelectElement) && LETTER_KEYS[key.toLowerCase()];
  if (action) byId(action).click();
  else if (/^[\d(+*/-]$/.test(key) && typed.offsetParent && !isInBox)
    typed.setRangeText(key, typed.value.length, typed.value.length, "end");
  else return;
  if (!action) typed.focus();
  event.preventDefault();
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
      if (now.round.refused) typed.value ||= line;
    });
}

/** With the box empty it declares the nearest number on the table, but never one that would lose. */
async function declare(now: Match): Promise<void> {
  const number = result.value.normalize("NFKC").trim() || now.round.nearest;
  if (number) return move(now, `declare ${number}`);
  now.round = {
    ...now.round,
    message: say("PAGE_NOTHING_TO_DECLARE"),
    tone: "bad",
  };
}

/** The clock stands still while another panel is shown, or the page is closed or out of sight. */
function runClock(): void {
  let last = Date.now();
  document.addEventListener("visibilitychange", () => (last = Date.now()));
  setInterval(() => {
    const passed = Math.max(0, Date.now() - last);
    const now = match;
    last += passed;
    if (!now?.isTicking || byId("play").hidden || document.hidden) return;
    queue(async () => {
      const hasMoved = await now.catchUp();
      await now.letTimePass(passed);
      if (now === match && (hasMoved || !now.isTicking)) draw();
      else if (now === match) drawClock(now);
    });
  }, TICK);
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
  button("again").onclick = button("once-more").onclick = () => {
    // Today's hand is played once, so the next game is an ordinary one.
    const { mode, seed } = settings.fields;
    settings.change({
      seed: "",
      mode: mode === "daily" && !seed ? "practice" : mode,
    });
  };
  button("resume").onclick = () =>
    (location.hash = `#play?${unfinishedBesides(match?.progress.link ?? "")}`);
  // Where copying is refused, the code is still on the screen.
  button("share").onclick = () => share().catch(() => undefined);
  addEventListener("keydown", onKey);
  runClock();
  return { settings, update };
}
