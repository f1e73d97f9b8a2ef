// The list of solutions, a page at a time.
import {
  asWritten,
  button,
  byId,
  element,
  showProblem,
  showSteps,
} from "./dom";
import type { Engine, Fields, Replies, Solution } from "./engine";
import { say } from "./words";

export const PAGE_SIZE = 10;

/** A tap on it shows its steps. */
export function withSteps(
  { text, value, steps }: Solution,
  open: boolean,
): HTMLElement {
  const list = element("ol", {});
  showSteps(list, steps);
  const summary = element(
    "summary",
    {},
    `${asWritten(text)} `,
    element("b", {}, `= ${value}`),
  );
  return element("details", { open, className: "solution" }, summary, list);
}

export function hideSolutions(): void {
  byId("listing").hidden = true;
}

/** `engine` has found them, and still holds the other pages. */
export function showSolutions(
  engine: Engine,
  fields: Fields,
  { count = 0, solutions }: Replies["solutions"],
  from: number,
): void {
  const to = from + solutions.length;
  byId("listing").hidden = count === 0;
  byId("pager").hidden = count <= PAGE_SIZE;
  byId("solutions").replaceChildren(
    ...solutions.map((one) => element("li", {}, withSteps(one, false))),
  );
  byId("page").textContent = say(
    "PAGE_RANGE_OF",
    from + 1,
    to,
    count.toLocaleString("en"),
  );
  let isTurning = false;
  for (const [id, start] of [
    ["earlier", from - PAGE_SIZE],
    ["later", from + PAGE_SIZE],
  ] as const) {
    // A button that is really disabled would lose the keyboard's focus.
    const exists = start >= 0 && start < count;
    button(id).setAttribute("aria-disabled", String(!exists));
    button(id).onclick = () => {
      if (!exists || isTurning) return;
      isTurning = true;
      engine
        .ask("solutions", {
          ...fields,
          from: String(start),
          limit: String(PAGE_SIZE),
        })
        .then(
          (page) => showSolutions(engine, fields, page, start),
          (cause) => showProblem(byId("page"), cause),
        );
    };
  }
}
