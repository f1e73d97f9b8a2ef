// A panel's state is its form, and the link holds the same: #solve?hand=3,3,8,8&rules=classic
import type { Fields } from "./engine";

export const control = (
  form: HTMLFormElement,
  name: string,
): HTMLInputElement => form.elements.namedItem(name) as HTMLInputElement;

export function fieldsOf(form: HTMLFormElement): Fields {
  const fields: Fields = {};
  new FormData(form).forEach((value, name) => {
    if (typeof value === "string" && value) fields[name] = value;
  });
  return fields;
}

export const linkTo = (form: HTMLFormElement): string =>
  `#${form.dataset.panel}?` +
  new URLSearchParams(fieldsOf(form))
    .toString()
    .replaceAll("%2C", ",")
    .replaceAll("%3A", ":");

/** Rules as the lists of choices spell them: the base, and then options in order. */
function listedRules(text: string): string {
  const [base, ...options] = text
    .toLowerCase()
    .replace("countdown", "whole:some")
    .split(":");
  return [base, ...options.sort()].join(":");
}

function trySetting(input: HTMLInputElement, value: string): boolean {
  if (input.type === "checkbox") {
    input.checked = value === "1";
    return value === "1" || value === "0";
  }
  const usual = input.value;
  input.value = value;
  if (input.value === value && input.checkValidity()) return true;
  input.value = usual;
  return false;
}

/** Returns the parts that could not be used. */
export function fillForm(
  form: HTMLFormElement,
  parts: URLSearchParams,
): string[] {
  form.reset();
  return [...parts]
    .filter(([name, value]) => {
      const input = control(form, name);
      return (
        input?.name !== name ||
        !trySetting(input, name === "rules" ? listedRules(value) : value)
      );
    })
    .map(([name, value]) => `${name}=${value}`);
}
