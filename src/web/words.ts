// The page's words, which the build copies in from the library's tables in src/words.

type Table = Record<string, string>;

const TABLES = JSON.parse(
  document.getElementById("words")?.textContent ?? "",
) as Table[];
let table = TABLES[0];

/** %1 to %4 stand for the details. */
export const say = (phrase: string, ...details: (string | number)[]): string =>
  table[phrase].replace(/%(\d)/g, (_, place) =>
    String(details[Number(place) - 1]),
  );

/** Joins those that are not empty. */
export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(table.BETWEEN_SENTENCES);

export const sayPoints = (points: number): string =>
  say(points === 1 ? "PAGE_ONE_POINT" : "PAGE_POINTS", points);

export const sayDate = (date: Date): string =>
  date.toLocaleDateString(table.LANGUAGE_TAG, { dateStyle: "medium" });

export const language = (): string => table.LANGUAGE_CODE;

export const isLanguage = (code: string): boolean =>
  TABLES.some((one) => one.LANGUAGE_CODE === code);

/** The one that the button in the header changes to. */
export const nextLanguage = (): Table =>
  TABLES[(TABLES.indexOf(table) + 1) % TABLES.length];

/**
 * Takes a code such as "zh", or a browser's "zh-CN". In the document, `data-say` names an element's
 * phrase, and `data-label` names its label.
 */
export function setLanguage(code: string): void {
  table =
    TABLES.find((one) => one.LANGUAGE_CODE === code.split("-")[0]) ?? TABLES[0];
  document.documentElement.lang = table.LANGUAGE_TAG;
  for (const element of document.querySelectorAll<HTMLElement>("[data-say]"))
    element.textContent = say(element.dataset.say ?? "");
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]"))
    element.setAttribute("aria-label", say(element.dataset.label ?? ""));
}
