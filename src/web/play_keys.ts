// The keyboard in Play: letters for the buttons, and arithmetic wherever the focus is.
import { byId } from "./dom";

const ACTIONS: Record<string, string> = { u: "undo", h: "hint", n: "next" };
const typed = byId<HTMLInputElement>("typed");
const result = byId<HTMLInputElement>("result");

/** Nothing is being typed in it: it is empty, or holds a refused step, which is selected. */
const isIdle = ({ value, selectionStart, selectionEnd }: HTMLInputElement) =>
  selectionStart === 0 && selectionEnd === value.length;

export function offerAgain(line: string): void {
  if (typed.value) return;
  typed.value = line;
  typed.setSelectionRange(0, line.length);
}

/** When the time is up, a number that was being typed goes on in the box for the result. */
export function carryDigitsOver(): void {
  if (/^\d+$/.test(typed.value)) result.value ||= typed.value;
  typed.value = "";
}

export function onKey(event: KeyboardEvent, cancelPicks: () => void): void {
  const { key, ctrlKey, metaKey, altKey, isComposing, target } = event;
  if (
    !byId("table").offsetParent ||
    ctrlKey ||
    metaKey ||
    altKey ||
    isComposing
  )
    return;
  const isInBox = target instanceof HTMLInputElement && target.type === "text";
  if (isInBox && target !== typed) return;
  if (key === "Escape") {
    typed.value = "";
    return cancelPicks();
  }
  if (isInBox && !isIdle(typed)) return;
  // In a list, a letter picks an item.
  if (target instanceof HTMLSelectElement && /^[a-z]$/i.test(key)) return;
  const action = ACTIONS[key.toLowerCase()];
  const box = [typed, result].find((one) => one.offsetParent);
  if (action) {
    if (isIdle(typed)) typed.value = "";
    byId(action).click();
  } else if (box && !isInBox && /^[\dATJQK(+*/-]$/i.test(key)) {
    box.value = (isIdle(box) ? "" : box.value) + key;
    box.focus();
  } else return;
  event.preventDefault();
}
