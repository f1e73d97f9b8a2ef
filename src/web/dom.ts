// What the panels share. Text only ever enters the page as text, never as markup.
import { Cancelled, type Engine } from "./engine";
import { say } from "./words";

export interface Panel {
  form: HTMLFormElement;
  /** Follows the form, after a link or the user has changed it. */
  update(): void;
  /** After the language has changed. */
  redraw(): void;
}

export const byId = <Kind extends HTMLElement>(id: string): Kind =>
  document.getElementById(id) as Kind;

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

export const asWritten = (expression: string): string =>
  expression.replace(/[-+*/]/g, (operator) => ` ${SIGNS[operator]} `);

/** A slash with no spaces is part of a fraction. */
export const stepAsWritten = (step: string): string =>
  step.replace(/-|(?<= )[*/](?= )/g, (operator) => SIGNS[operator]);

export function showProblem(status: HTMLElement, cause: unknown): void {
  if (cause instanceof Cancelled) return;
  const message = cause instanceof Error ? cause.message : String(cause);
  status.textContent = say(
    "PAGE_PROBLEM",
    message.charAt(0).toUpperCase() + message.slice(1),
  );
}

/** If `work` takes a while, says so in `status`, with a button that cancels it. */
export async function patiently<Reply>(
  status: HTMLElement,
  engine: Engine,
  work: Promise<Reply>,
): Promise<Reply> {
  const before = status.textContent ?? "";
  const onclick = () => {
    engine.cancel();
    status.textContent = say("PAGE_CANCELLED");
  };
  const timer = setTimeout(() => {
    status.replaceChildren(
      `${before} ${say("PAGE_WORKING")} `,
      element("button", { type: "button", onclick }, say("PAGE_CANCEL")),
    );
  }, 300);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
  }
}

export const randomSeed = (): string => String(Math.floor(Math.random() * 1e6));

/** A browser may refuse storage, and then things last until the page closes. */
export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`hand24.${key}`);
  } catch {
    return remembered.get(key) ?? null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`hand24.${key}`, value);
  } catch {
    remembered.set(key, value);
  }
}

const remembered = new Map<string, string>();
