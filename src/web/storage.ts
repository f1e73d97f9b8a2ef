// What the page keeps in the browser. docs/page.md lists the keys, which later versions must read.

/** A browser may refuse storage, or have no room, and then things last until the page closes. */
const unsaved = new Map<string, string>();

export function recall(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`hand24.${key}`);
  } catch {
    return null;
  }
}

export const isSaved = (key: string): boolean => !unsaved.has(key);

/** False if it lasts only until the page closes. */
export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(`hand24.${key}`, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  return isSaved(key);
}

export function forget(key: string): void {
  try {
    localStorage.removeItem(`hand24.${key}`);
  } catch {
    // It was never saved.
  }
  unsaved.delete(key);
}

/** In another tab or window. */
export function onChangeElsewhere(key: string, action: () => void): void {
  addEventListener("storage", (event) => {
    if (event.key === `hand24.${key}`) action();
  });
}

export function recallList<Item>(key: string): Item[] {
  try {
    return [...(JSON.parse(recall(key) ?? "[]") as Item[])];
  } catch {
    return [];
  }
}

export const rememberList = (key: string, items: unknown[]): boolean =>
  remember(key, JSON.stringify(items));
