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

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`hand24.${key}`, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

export function recallList<Item>(key: string): Item[] {
  try {
    return [...(JSON.parse(recall(key) ?? "[]") as Item[])];
  } catch {
    return [];
  }
}

/** Keeps the first `most`. */
export const rememberList = (
  key: string,
  items: unknown[],
  most: number,
): void => remember(key, JSON.stringify(items.slice(0, most)));
