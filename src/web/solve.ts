// The panel that solves a hand, and checks an answer.
import {
  asWritten,
  byId,
  element,
  type Panel,
  patiently,
  showProblem,
  stepAsWritten,
} from "./dom";
import { Engine, type Fields, Refusal, type Solutions } from "./engine";
import { control, fieldsOf } from "./link";
import { say } from "./words";

const FIRST_LIMIT = 20;
const ROW = 100;
const form = byId<HTMLFormElement>("solve-form");
const status = byId("solve-status");
const list = byId("solutions");
const more = byId("more");
const strip = byId("strip");
const answer = byId<HTMLInputElement>("answer");
const [solver, mapper, checker] = [new Engine(), new Engine(), new Engine()];
let limit = FIRST_LIMIT;

function change(name: string, value: string): void {
  control(form, name).value = value;
  form.dispatchEvent(new Event("input"));
}

function showSolutions({ solutions, count, reached }: Solutions): void {
  list.replaceChildren(
    ...solutions.map(({ text, steps }) =>
      element(
        "li",
        {},
        element(
          "details",
          {},
          element("summary", {}, `${asWritten(text)} = ${reached}`),
          ...steps.map((step) => element("p", {}, stepAsWritten(step))),
        ),
      ),
    ),
  );
  more.hidden = count <= solutions.length;
}

async function findSolutions(fields: Fields): Promise<void> {
  const ask = (nearest: string) =>
    patiently(
      status,
      solver,
      solver.ask("solve", { ...fields, limit: String(limit), nearest }),
    );
  let found = await ask("");
  if (found.count > 0) {
    const count = say(
      found.count > 1 ? "PAGE_SOLUTIONS" : "PAGE_ONE_SOLUTION",
      found.count.toLocaleString("en"),
    );
    status.textContent = `${count} · ${say("PAGE_DIFFICULTY", found.difficulty.toFixed(1))}`;
  } else {
    const none = (status.textContent = say("PAGE_NO_SOLUTION", found.reached));
    found = await ask("1");
    status.textContent = found.count
      ? `${none} ${say("PAGE_NEAREST", found.reached)}`
      : none;
  }
  showSolutions(found);
}

async function findTargets(fields: Fields): Promise<void> {
  const { ranges, count } = await mapper.ask("targets", fields);
  const spans = ranges.split(",").map((span) => span.split("-").map(Number));
  const highest = spans.at(-1)?.at(-1) ?? 0;
  const cells = Array.from(
    { length: Math.ceil(highest / ROW) * ROW },
    (_, at) => element("i", { title: String(at + 1) }),
  );
  for (const [low, high = low] of spans)
    for (const cell of cells.slice(low - 1, high)) cell.className = "made";
  cells[Number(fields.target) - 1]?.classList.add("chosen");
  strip.replaceChildren(...cells);
  byId("strip-caption").textContent = say("PAGE_STRIP", count);
  byId("ranges").textContent = ranges.replaceAll(",", ", ");
  byId("targets").hidden = false;
}

function checkAnswer(): void {
  const verdict = byId("verdict");
  checker.cancel();
  verdict.textContent = verdict.className = "";
  if (!answer.value.trim()) return;
  checker.ask("check", { ...fieldsOf(form), answer: answer.value }).then(
    (found) => {
      verdict.className = found.verdict;
      verdict.textContent = found.message;
    },
    (cause) => showProblem(verdict, cause),
  );
}

/** So far there is no card, only one, or the start of one. */
const isStillTyping = ({ hand = "" }: Fields, cause: unknown): boolean =>
  cause instanceof Refusal &&
  (["NO_CARDS", "ONE_CARD"].includes(cause.phrase) ||
    hand.replace(/[\s,]+$/, "").length < 3);

function update(): void {
  const fields = fieldsOf(form);
  limit = FIRST_LIMIT;
  solver.cancel();
  mapper.cancel();
  list.replaceChildren();
  more.hidden = byId("targets").hidden = true;
  status.textContent = "";
  checkAnswer();
  findSolutions(fields).catch((cause) => {
    if (isStillTyping(fields, cause))
      status.textContent = say("PAGE_TYPE_CARDS");
    else showProblem(status, cause);
  });
  // The status names any fault in the hand, and over six cards have no strip.
  findTargets(fields).catch(() => undefined);
}

byId("ranks").prepend(
  ..."A 2 3 4 5 6 7 8 9 10 J Q K".split(" ").map((rank) =>
    element(
      "button",
      {
        type: "button",
        onclick: () =>
          change("hand", `${control(form, "hand").value} ${rank}`.trim()),
      },
      rank,
    ),
  ),
);
byId("clear").onclick = () => change("hand", "");
answer.oninput = checkAnswer;
strip.onclick = ({ target }) => {
  if (target instanceof HTMLElement && target.title)
    change("target", target.title);
};
more.onclick = () => {
  limit *= 5;
  status.textContent = "";
  findSolutions(fieldsOf(form)).catch((cause) => showProblem(status, cause));
};

export const solve: Panel = { form, update, redraw: update };
