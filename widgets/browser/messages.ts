/**
 * What the browser says, in the page's language. The English stands in the code, as a plain string so that it can be
 * collected for browser.po. A Norwegian page has loaded that catalogue as messages.js.
 */

type Parts = Record<string, string | number | null | undefined>;

// The engine's worker has neither.
const { document, kabalerMessages: catalogue } = globalThis as {
  document?: Document;
  kabalerMessages?: Record<string, string[]>;
};

export const LANGUAGE = document?.documentElement.lang === "nb" ? "nb" : "en";

export function t(message: string, parts?: Parts): string {
  return filled(catalogue?.[message]?.[0] ?? message, parts);
}

/** For English that has more than one translation. */
export function inContext(context: string, message: string, parts?: Parts): string {
  return filled(catalogue?.[`${context}\u0004${message}`]?.[0] ?? message, parts);
}

export function plural(one: string, many: string, count: number, parts?: Parts): string {
  return filled((catalogue?.[one] ?? [one, many])[count === 1 ? 0 : 1] ?? many, { count, ...parts });
}

function filled(message: string, parts: Parts = {}): string {
  return message.replace(/\{(\w+)\}/g, (_, name: string) => `${parts[name] ?? ""}`);
}

/** Python writes its words as `{en, nb}`. In JSON that has just been parsed, each such pair gives way to one side. */
export function localised<Data>(data: Data): Data {
  if (typeof data !== "object" || data === null) return data;
  if ("en" in data && "nb" in data) return data[LANGUAGE] as Data;
  for (const key in data) data[key] = localised(data[key]);
  return data;
}
