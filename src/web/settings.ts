// A panel's settings are the named controls of its form, and its link holds the same, as in
// #solve?hand=3,3,8,8&rules=classic. The list of games and the parts of the rules have no names:
// they are other views of those settings.
import { element, sayProblem, showProblem } from "./dom";
import { type Fields, Refusal } from "./engine";
import { type Game, gameNamed, gameOf, GAMES, usualGame } from "./games";
import { say } from "./words";

type Control = HTMLInputElement;

const BASES = /^(classic|whole|flat|chain)(:add-sub|:no-div)?$/;
/** Each has a box, in the panels that take it. They go only with brackets. */
const OPTIONS = [
  "fact",
  "join",
  "no-negative",
  "ordered",
  "pow",
  "some",
  "sqrt",
];
const hasBrackets = (base: string) => base === "classic" || base === "whole";
const FREE_TEXT = ["hand", "title", "exclude"];

export interface Panel {
  settings: Settings;
  /** Changes a link's parts before the form takes them. Unless `isAsked`, they are left over from an earlier visit. */
  adapt?(parts: URLSearchParams, isAsked: boolean): void;
  /** Follows the settings, or the language. `changed` is the control that a person has just used. */
  update(changed?: string): void;
}

export const randomSeed = (): string => String(Math.floor(Math.random() * 1e6));

/** The base, and then the options in order. */
export function tidyRules(text: string): string {
  const [base, ...options] = text
    .toLowerCase()
    .replace("countdown", "whole:some")
    .split(":");
  return [base, ...options.sort()].join(":");
}

/** Empty settings are left out, but for a target, whose absence would mean the usual one. */
export const queryOf = (fields: Fields): string =>
  new URLSearchParams(
    Object.entries(fields).filter(
      ([name, value]) => value || name === "target",
    ),
  )
    .toString()
    .replaceAll("%2C", ",")
    .replaceAll("%3A", ":");

/** The other way round. A link leaves the deck out if it is playing cards. */
export const fieldsOf = (query: string): Fields => ({
  deck: "",
  ...Object.fromEntries(new URLSearchParams(query)),
});

export function showFault(control: HTMLElement, text: string): void {
  const id = `fault-${control.closest("section")?.id}-${control.getAttribute("name")}`;
  document.getElementById(id)?.remove();
  const fault = element("p", { id, className: "fault bad" }, text);
  fault.setAttribute("role", "alert");
  control.closest("label")?.after(fault);
  control.closest("details")?.setAttribute("open", "");
  control.setAttribute("aria-invalid", "true");
  control.setAttribute("aria-describedby", id);
  fault.scrollIntoView({ block: "nearest" });
}

export function clearFaults(form: HTMLFormElement): void {
  form.querySelectorAll(".fault").forEach((fault) => fault.remove());
  for (const control of form.querySelectorAll("[aria-invalid]")) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-describedby");
  }
}

export class Settings {
  readonly name: string;

  constructor(readonly form: HTMLFormElement) {
    this.name = form.dataset.panel ?? "";
    const choices = [...GAMES, { name: "", label: "PAGE_GAME_OWN" }];
    for (const { name, label } of choices) {
      const option = element("option", { value: name, disabled: !name });
      option.dataset.say = label;
      this.part("game").append(option);
    }
    // A game is played step by step, which takes brackets.
    if (this.name === "play")
      form
        .querySelectorAll("[value=flat], [value=chain]")
        .forEach((option) => option.remove());
  }

  control(name: string): Control {
    return this.form.querySelector(`[name="${CSS.escape(name)}"]`) as Control;
  }

  private part(name: string): Control {
    return this.form.querySelector(`[data-part="${name}"]`) as Control;
  }

  /** Of the controls that apply. An empty one is "", and full-width digits are plain. */
  get fields(): Fields {
    const fields: Fields = {};
    for (const control of this.form.querySelectorAll<Control>(
      "[name]:enabled",
    )) {
      const value =
        control.type === "checkbox" && !control.checked ? "" : control.value;
      fields[control.name] = FREE_TEXT.includes(control.name)
        ? value
        : value
            .normalize("NFKC")
            .replace(/[–—−~]/, "-")
            .trim();
    }
    return fields;
  }

  /** As if a person had done it. */
  change(fields: Fields): void {
    this.settle(fields);
    this.form.dispatchEvent(new Event("input"));
  }

  /** For what the panel has worked out itself: only the link and the stored settings follow. */
  settle(fields: Fields): void {
    for (const [name, value] of Object.entries(fields))
      this.control(name).value = value;
    this.form.dispatchEvent(new Event("settled"));
  }

  private get options(): string[] {
    return OPTIONS.filter((name) => this.part(name));
  }

  private takesRules(rules: string): boolean {
    const [base, ...parts] = rules.split(":");
    const others = parts.filter(
      (name) => !hasBrackets(base) || !this.options.includes(name),
    );
    return (
      BASES.test([base, ...others].join(":")) &&
      this.part("base").querySelector(`[value=${base}]`) !== null &&
      new Set(parts).size === parts.length
    );
  }

  private trySetting(name: string, value: string): boolean {
    const control = this.control(name);
    if (!control || (name === "rules" && !this.takesRules(value))) return false;
    if (control.type === "checkbox") {
      control.checked = value === "1";
      return ["1", "0", ""].includes(value);
    }
    const usual = control.value;
    control.value = value;
    if (control.value === value && !control.validity.patternMismatch)
      return true;
    control.value = usual;
    return false;
  }

  /** Solve takes one target, so in place of a range it keeps any that a person has typed. */
  private chooseGame(game?: Game): void {
    const settings = { ...game?.settings };
    const typed = this.control("target").value;
    if (this.name === "solve" && settings.target?.includes("-"))
      settings.target = GAMES.some((one) => one.settings.target === typed)
        ? ""
        : typed;
    for (const [name, value] of Object.entries(settings))
      this.trySetting(name, value);
  }

  /** Starts from the usual settings. Returns the parts that could not be used. */
  fill(parts: URLSearchParams): string[] {
    this.form.reset();
    // A link leaves the deck out if it is playing cards, but then says more about the hands.
    const hasHands =
      this.name === "solve" || parts.has("size") || parts.has("max-card");
    this.chooseGame(
      gameNamed(parts.get("game")) ??
        usualGame(hasHands ? "" : tidyRules(parts.get("rules") ?? "")),
    );
    const refused = [...parts].filter(([name, value]) =>
      name === "game"
        ? !gameNamed(value)
        : !this.trySetting(name, name === "rules" ? tidyRules(value) : value),
    );
    this.showViews();
    const idle = [...parts].filter(
      ([name, value]) => value && this.control(name)?.disabled,
    );
    return [
      ...new Set(
        [...refused, ...idle].map(([name, value]) => `${name}=${value}`),
      ),
    ];
  }

  /** After a person has used `changed`, brings the other controls into line. */
  follow(changed: HTMLElement): void {
    const part = changed.dataset.part;
    if (part === "game") this.chooseGame(gameNamed(this.part("game").value));
    else if (part) this.control("rules").value = this.rulesFromParts();
    this.showViews();
  }

  private rulesFromParts(): string {
    const base = this.part("base").value;
    const options = this.options.filter(
      (name) => this.part(name).checked && hasBrackets(base),
    );
    return tidyRules(
      [base, this.part("operators").value, ...options]
        .filter(Boolean)
        .join(":"),
    );
  }

  private offer(control: Control | null, applies: boolean): void {
    if (control)
      (control.closest("label") as HTMLElement).hidden = control.disabled =
        !applies;
  }

  private showViews(): void {
    const [base, ...options] = this.control("rules").value.split(":");
    this.part("base").value = base;
    this.part("operators").value =
      options.find((name) => /no-div|add-sub/.test(name)) ?? "";
    for (const name of this.options) {
      this.part(name).checked = options.includes(name);
      this.offer(this.part(name), hasBrackets(base));
    }
    const deck = this.control("deck").value;
    this.offer(this.control("max-card"), !deck);
    // Grading every hand of tiles would take minutes.
    this.offer(this.control("level"), deck !== "tiles");
    this.offer(this.control("large"), deck === "tiles");
    this.offer(
      this.control("timer"),
      deck === "tiles" && this.control("mode")?.value !== "clock",
    );
    const { fields } = this;
    if (this.name === "solve") delete fields.target; // any target may be asked about
    this.part("game").value = gameOf(fields)?.name ?? "";
  }

  /** False, with a message beside each, if controls that need a value have none. */
  isComplete(): boolean {
    clearFaults(this.form);
    const { fields } = this;
    const empty = [...this.form.querySelectorAll<Control>("[required]")].filter(
      ({ name }) => !fields[name],
    );
    for (const control of empty) showFault(control, say("PAGE_REQUIRED"));
    return empty.length === 0;
  }

  /** Beside its field if it has one, and else in `status`. */
  report(cause: unknown, status: HTMLElement): void {
    const control =
      cause instanceof Refusal && cause.field && this.control(cause.field);
    if (!control || control.hidden) return showProblem(status, cause);
    status.textContent = "";
    showFault(control, sayProblem(cause));
  }
}
