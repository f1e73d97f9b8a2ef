// The panel that plays a game: its hands, its clock, and what taps and keys do.
import { Board } from "./board";
import {
  byId,
  element,
  type Panel,
  patiently,
  randomSeed,
  showProblem,
  stepAsWritten,
} from "./dom";
import { type Deal, Engine } from "./engine";
import { control, fieldsOf, linkTo } from "./link";

import { recordWin, sayRecord, today } from "./scores";
import { say } from "./words";

const HANDS: Record<string, number> = { practice: 10, clock: 60, daily: 1 };
const CLOCK_SECONDS = 180;
const COUNTDOWN = "whole:some";
const form = byId<HTMLFormElement>("play-form");
const status = byId("play-status");
const cardsShown = byId("board");
const operators = [...byId("operators").querySelectorAll("button")];
const engine = new Engine();

interface Game {
  rules: string;
  mode: string;
  seed: string;
  deals: Deal[];
  at: number;
  board: Board;
  solved: number;
  points: number;
  deadline?: number; // set by the first move, so that the clock waits for the player
  over: boolean;
}

let game: Game | undefined;
let dealtFor = "";
let turns = Promise.resolve();

function drawProgress({ mode, deadline, at, deals, points }: Game): void {
  const left = deadline
    ? Math.max(0, Math.ceil((deadline - Date.now()) / 1000))
    : CLOCK_SECONDS;
  const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  const progress =
    mode === "clock"
      ? say("PAGE_TIME_LEFT", time)
      : say("PAGE_HAND_OF", at + 1, deals.length);
  byId("progress").textContent = `${progress} · ${say("PAGE_POINTS", points)}`;
}

function drawCards(board: Board, closed: boolean): void {
  const focused = [...cardsShown.children].indexOf(
    document.activeElement as Element,
  );
  const cards = board.places.map((card, place) => {
    const value = stepAsWritten(card?.value ?? "");
    const button = element(
      "button",
      {
        className: `card${card?.red ? " red" : ""}${card ? "" : " used"}${value.length > 3 ? " long" : ""}`,
        disabled: closed || !card,
        ariaLabel: value,
        ariaPressed: String(place === board.picked),
        onclick: () => act((now) => now.pick(place)),
      },
      element("small", {}, card?.face ? `${card.face}\uFE0E` : ""),
      element("b", {}, value),
    );
    return button;
  });
  cardsShown.replaceChildren(...cards);
  if (focused >= 0) (closed ? byId("next") : cards[focused])?.focus();
}

function redraw(): void {
  byId("record").textContent = sayRecord();
  byId("table").hidden = !game;
  if (!game) return;
  const { board, over } = game;
  const closed = over || board.outcome !== "open";
  byId("goal").textContent = say("PAGE_MAKE", board.deal.target);
  byId("steps").replaceChildren(
    ...board.history.slice(1).map(({ step }) => element("li", {}, step)),
  );
  byId<HTMLButtonElement>("next").disabled = over;
  byId<HTMLButtonElement>("undo").disabled = byId<HTMLButtonElement>(
    "hint",
  ).disabled = closed;
  byId("next").className = closed && !over ? "primary" : "";
  operators.forEach((button, at) => {
    button.hidden = at >= board.deal.operators;
    button.disabled = closed;
    button.ariaPressed = String(button.value === board.operator);
  });
  drawProgress(game);
  drawCards(board, closed);
  status.className = board.outcome === "won" ? "correct" : "";
  status.textContent = over
    ? say("PAGE_FINISHED", game.solved, game.points)
    : board.message;
}

/** Turns wait for each other, so that quick keys are never lost. */
function inTurn(turn: (now: Game) => void | Promise<void>): void {
  turns = turns
    .then(async () => {
      if (!game || game.over) return;
      if (game.mode === "clock")
        game.deadline ??= Date.now() + 1000 * CLOCK_SECONDS;
      await turn(game);
      redraw();
    })
    .catch((cause) => showProblem(status, cause));
}

function advance(now: Game): void {
  now.over = now.at + 1 === now.deals.length;
  if (!now.over) now.board = new Board(engine, now.rules, now.deals[++now.at]);
}

function act(move: (board: Board) => void | Promise<void>): void {
  inTurn(async (now) => {
    const { board } = now;
    if (board.outcome !== "open") return;
    await move(board);
    if (board.state?.outcome !== "won") return;
    now.solved++;
    now.points += board.state.worth;
    recordWin(board.state.worth, now.mode, now.seed, now.points);
    if (now.mode === "clock") advance(now);
  });
}

async function deal(): Promise<void> {
  const fields = fieldsOf(form);
  const { rules, mode, seed } = fields;
  game = undefined;
  status.textContent = "";
  redraw();
  const job = rules === COUNTDOWN ? "tiles" : "deal";
  const deals = await patiently(
    status,
    engine,
    engine.ask(job, { ...fields, hands: String(HANDS[mode]) }),
  );
  game = {
    rules,
    mode,
    seed,
    deals,
    at: 0,
    board: new Board(engine, rules, deals[0]),
    solved: 0,
    points: 0,
    over: false,
  };
  redraw();
}

function update(): void {
  control(form, "seed").value ||=
    control(form, "mode").value === "daily" ? today() : randomSeed();
  control(form, "level").disabled = control(form, "rules").value === COUNTDOWN;
  if (game && dealtFor === linkTo(form)) return;
  dealtFor = linkTo(form);
  deal().catch((cause) => showProblem(status, cause));
}

control(form, "mode").addEventListener(
  "input",
  () => (control(form, "seed").value = ""),
);
byId("again").onclick = () => {
  control(form, "seed").value = dealtFor = "";
  form.dispatchEvent(new Event("input"));
};
byId("share").onclick = () => {
  status.textContent = say("PAGE_COPIED", location.href);
  navigator.clipboard?.writeText(location.href).catch(() => undefined);
};
byId("undo").onclick = () => act((board) => board.undo());
byId("hint").onclick = () => act((board) => board.hint());
byId("next").onclick = () => inTurn(advance);
for (const button of operators)
  button.onclick = () => act((board) => board.choose(button.value));

const KEYS: Record<string, string> = {
  u: "undo",
  backspace: "undo",
  h: "hint",
  n: "next",
};
addEventListener("keydown", (event) => {
  const { key, ctrlKey, metaKey, altKey, target } = event;
  if (
    byId("play").hidden ||
    ctrlKey ||
    metaKey ||
    altKey ||
    target instanceof HTMLSelectElement
  )
    return;
  const operator = operators.find(
    (button) => !button.hidden && button.value === key.replace("x", "*"),
  );
  if (/^[1-6]$/.test(key)) act((board) => board.pick(Number(key) - 1));
  else if (operator) operator.click();
  else if (key.toLowerCase() in KEYS) byId(KEYS[key.toLowerCase()]).click();
  else return;
  event.preventDefault();
});

setInterval(() => {
  if (!game?.deadline || game.over) return;
  game.over = Date.now() >= game.deadline;
  if (game.over) redraw();
  else drawProgress(game);
}, 250);

function reword(): void {
  redraw();
  // In turn, but not by `inTurn`: looking at the board does not start the clock.
  turns = turns.then(() => game?.board.reword()).then(redraw, () => undefined);
}

export const play: Panel = { form, update, redraw: reword };
