// The box for an answer or working. A copy of its text lies behind it, and marks the faulty step.
import { byId, element, showProblem, tell, TYPING_PAUSE } from "./dom";
import { Cancelled, Engine, type Fields, type Replies } from "./engine";
import { recall, remember } from "./storage";
import { say } from "./words";

const box = byId<HTMLTextAreaElement>("answer");
const verdict = byId("verdict");
const engine = new Engine();
let pause: number | undefined;

function mark(from = 0, to = 0): void {
  const characters = [...box.value];
  const part = (start: number, end?: number) =>
    characters.slice(start, end).join("");
  const faulty = to > from ? element("mark", {}, part(from, to)) : "";
  byId("marked").replaceChildren(part(0, from), faulty, `${part(to)}\n`);
}

function show({
  verdict: name,
  tone,
  message,
  from,
  to,
}: Replies["working"]): void {
  tell(verdict, message, tone);
  verdict.dataset.verdict = name;
  mark(from, to);
}

/** Working is kept with its hand, and comes back with that. */
function recallWorking(hand: string): void {
  const kept = new URLSearchParams(recall("working") ?? "");
  if (kept.get("hand") === hand) box.value = kept.get("text") ?? "";
}

function rememberWorking(hand: string): void {
  remember("working", String(new URLSearchParams({ hand, text: box.value })));
}

/** Praise comes at once, and blame only when the person has stopped typing. */
export function checkWorking(fields: Fields): void {
  const later = (action: () => void) =>
    (pause = setTimeout(action, TYPING_PAUSE));
  box.oninput = () => {
    rememberWorking(fields.hand);
    checkWorking(fields);
  };
  if (box.value) rememberWorking(fields.hand);
  else recallWorking(fields.hand);
  clearTimeout(pause);
  engine.cancel();
  mark();
  tell(verdict, "");
  delete verdict.dataset.verdict;
  if (!box.value.trim()) return;
  if (!fields.target) return tell(verdict, say("PAGE_TYPE_TARGET"));
  engine.ask("working", { ...fields, answer: box.value }).then(
    (found) => (found.tone === "bad" ? later(() => show(found)) : show(found)),
    (cause) =>
      cause instanceof Cancelled || later(() => showProblem(verdict, cause)),
  );
}
