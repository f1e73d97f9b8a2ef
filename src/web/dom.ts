// What the panels share. A person's text only ever enters the page as text, never as markup.
import { Cancelled, type Engine, Refusal, type Tone } from "./engine";
import { say } from "./words";

export const byId = <Kind extends HTMLElement>(id: string): Kind =>
  document.getElementById(id) as Kind;

export const button = (id: string): HTMLButtonElement => byId(id);

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const SIGNS: Record<string, string> = {
  "+": "+",
  "-": "−",
  "*": "×",
  "/": "÷",
};

const withRootSigns = (text: string): string =>
  text.replace(/sqrt\((\d+)\)/g, "√$1").replaceAll("sqrt", "√");

export const asWritten = (expression: string): string =>
  withRootSigns(expression).replace(
    /[-+*/]/g,
    (operator) => ` ${SIGNS[operator]} `,
  );

/** A slash with no spaces is part of a fraction. */
export const stepAsWritten = (step: string): string =>
  withRootSigns(step.replace(/ \(left: .*/, "")).replace(
    /[-*]| \/ /g,
    (operator) => operator.replace(/\S/, (sign) => SIGNS[sign]),
  );

export function showSteps(list: HTMLElement, steps: string[]): void {
  list.replaceChildren(
    ...steps.map((step) => element("li", {}, stepAsWritten(step))),
  );
}

export function tell(
  status: HTMLElement,
  text: string,
  tone: Tone = "plain",
): void {
  // A screen reader would read the same words out again.
  if (status.textContent !== text) status.textContent = text;
  status.className = tone;
}

export const sayProblem = (cause: unknown): string =>
  cause instanceof Refusal
    ? say(
        "PAGE_PROBLEM",
        cause.message.charAt(0).toUpperCase() + cause.message.slice(1),
      )
    : say("PAGE_FAILED");

export function showProblem(status: HTMLElement, cause: unknown): void {
  if (!(cause instanceof Cancelled)) tell(status, sayProblem(cause), "bad");
}

/** If `work` takes a while, says so in `status`, with a button that cancels it. */
export async function patiently<Reply>(
  status: HTMLElement,
  engine: Engine,
  work: Promise<Reply>,
  again: () => void,
): Promise<Reply> {
  const offer = (text: string, label: string, onclick: () => void) =>
    status.replaceChildren(
      `${text} `,
      element("button", { type: "button", onclick }, say(label)),
    );
  const before = status.textContent ?? "";
  const timer = setTimeout(() => {
    offer(`${before} ${say("PAGE_WORKING")}`, "PAGE_CANCEL", () => {
      engine.cancel();
      offer(`${before} ${say("PAGE_CANCELLED")}`, "PAGE_TRY_AGAIN", again);
    });
  }, 300);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
  }
}

/** How long a person may pause while typing, before what they have so far counts as a fault. */
export const TYPING_PAUSE = 900;
