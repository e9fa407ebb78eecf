/** What the offline control and the service worker share. */

/** Names both the cache and the channel. Other sites, and other copies of this one, may share the origin. */
export function storeName(scope: string): string {
  return `kabaler-offline:${scope}`;
}

/** An empty cache of this name says that the reader keeps the book in that language. */
export function wishName(scope: string, language: Language): string {
  return `${storeName(scope)}#${language}`;
}

export async function wishedLanguages(scope: string): Promise<Language[]> {
  const names = await caches.keys();
  return LANGUAGES.filter((language) => names.includes(wishName(scope, language)));
}

export const LANGUAGES = ["en", "nb"] as const;
export type Language = (typeof LANGUAGES)[number];

export type News = { kept: number; total: number } | { failed: "space" | "download"; file: string };

/** What a page may ask of a worker. All but the first are answered, on the port sent along, by whether its copy is whole. */
export interface Order {
  do: "take over" | "check" | "mend" | "drop";
  language: Language;
}
