/** Stands in where the browser forbids storage, until the page is closed. */
const fallback = new Map<string, string>();

export function recall(name: string): string | undefined {
  try {
    return localStorage.getItem(`turnhall.${name}`) ?? fallback.get(name);
  } catch {
    return fallback.get(name);
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`turnhall.${name}`, value);
  } catch {
    fallback.set(name, value);
  }
}
