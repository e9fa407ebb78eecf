/**
 * Keeps one release whole, in the languages that the reader has asked for. Each file is stored under its path and its
 * hash, so a new release fetches only what changed, and the old one stays untouched until the new one takes over.
 */

import { LANGUAGES, type Language, type News, type Order, storeName, wishedLanguages, wishName } from "../store";

declare const self: ServiceWorkerGlobalScope;
/** Each file's path and the start of its SHA-256. The build writes it above this script. */
declare const RELEASE: Record<"shared" | Language, Record<string, string>>;

const AT_ONCE = 6;
const { scope } = self.registration;
const cacheName = storeName(scope);
const hashes = new Map(Object.values(RELEASE).flatMap((list) => Object.entries(list)));

function filesOf(languages: readonly Language[]): string[] {
  return (["shared", ...languages] as const).flatMap((list) => Object.keys(RELEASE[list]));
}

/** The file of the release that an address names. */
function pathOf(address: string): string | undefined {
  if (!address.startsWith(scope)) return undefined;
  const asked = decodeURIComponent(address.slice(scope.length).replace(/[?#].*/, ""));
  return [asked, `${asked}index.html`, `${asked}.html`].find((name) => hashes.has(name));
}

function addressOf(path: string): string {
  return scope + path.split("/").map(encodeURIComponent).join("/");
}

function keyOf(path: string): string {
  return `${addressOf(path)}?sha=${hashes.get(path)}`;
}

async function isIntact(path: string, content: ArrayBuffer): Promise<boolean> {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const hash = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hash.startsWith(hashes.get(path) ?? "");
}

async function download(path: string): Promise<[Response, ArrayBuffer]> {
  // A server may call a stale copy unchanged, so a wrong file is fetched again past the browser's own cache.
  for (const cache of ["no-cache", "reload"] as const) {
    const response = await fetch(addressOf(path), { cache });
    const content = await response.arrayBuffer();
    // Some hosts rewrite pages as they serve them.
    const trusted = cache === "reload" && path.endsWith(".html");
    if (response.ok && (trusted || (await isIntact(path, content)))) return [response, content];
  }
  throw new Error(path);
}

async function keep(cache: Cache, path: string): Promise<void> {
  if (await cache.match(keyOf(path))) return;
  const [response, content] = await download(path);
  // A copy, because a browser will not show a page from a stored redirect.
  const headers = { "content-type": response.headers.get("content-type") ?? "application/octet-stream" };
  await cache.put(keyOf(path), new Response(content, { headers }));
}

async function keepAll(languages: readonly Language[]): Promise<void> {
  const channel = new BroadcastChannel(cacheName);
  const tell = (news: News) => channel.postMessage(news);
  const cache = await caches.open(cacheName);
  const waiting = filesOf(languages);
  const total = waiting.length;
  let kept = 0;
  const work = async () => {
    for (let file = waiting.pop(); file !== undefined; file = waiting.pop()) {
      await keep(cache, file).catch((error: Error) => {
        waiting.length = 0;
        tell({ failed: error.name === "QuotaExceededError" ? "space" : "download", file });
        throw error;
      });
      tell({ kept: ++kept, total });
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

/** A copy that is older than the Norwegian pages names no language, and had both in each page. */
async function install(): Promise<void> {
  const wished = await wishedLanguages(scope);
  const languages = wished.length ? wished : LANGUAGES;
  await keepAll(languages);
  await Promise.all(languages.map((language) => caches.open(wishName(scope, language))));
}

async function takeOver(): Promise<void> {
  const cache = await caches.open(cacheName);
  const current = new Set([...hashes.keys()].map(keyOf));
  // A still newer release may be filling the same cache, and will clear up in its turn.
  if (!self.registration.installing) {
    await Promise.all((await cache.keys()).map((key) => current.has(key.url) || cache.delete(key)));
  }
  await self.clients.claim();
}

/** A browser may empty the cache and leave the worker in place. */
async function isWhole(language: Language): Promise<boolean> {
  const kept = new Set((await (await caches.open(cacheName)).keys()).map(({ url }) => url));
  return filesOf([language]).every((path) => kept.has(keyOf(path)));
}

async function drop(language: Language): Promise<void> {
  const cache = await caches.open(cacheName);
  const own = (await cache.keys()).filter(({ url }) => (pathOf(url) ?? "") in RELEASE[language]);
  await Promise.all(own.map((key) => cache.delete(key)));
}

async function obey({ do: what, language }: Order, port?: MessagePort): Promise<void> {
  if (what === "take over") return self.skipWaiting();
  if (what === "mend") await keepAll([language]).catch(() => undefined);
  if (what === "drop") await drop(language);
  port?.postMessage(await isWhole(language).catch(() => false));
}

function copyOf(path: string | undefined): Promise<Response | undefined> | undefined {
  return path === undefined ? undefined : caches.match(keyOf(path), { cacheName });
}

async function answer({ request, clientId }: FetchEvent, path: string): Promise<Response> {
  const copy = await copyOf(path);
  if (!copy) return fetch(request).catch(() => inOtherLanguage(request, path));
  // A page that came from the server may be of a newer release, and needs that release's scripts.
  const page = request.mode === "navigate" ? undefined : await self.clients.get(clientId);
  const fetched = page?.type === "window" && !(await copyOf(pathOf(page.url)));
  return fetched ? fetch(request).catch(() => copy) : copy;
}

/** Without a connection, a page in a language that is not kept gives way to its twin. */
async function inOtherLanguage(request: Request, path: string): Promise<Response> {
  const twin = path.startsWith("nb/") ? path.slice("nb/".length) : `nb/${path}`;
  if (request.mode !== "navigate" || !(await copyOf(twin))) return Response.error();
  const address = new URL(addressOf(twin) + new URL(request.url).search);
  // Or a reader who has chosen Norwegian would be sent back.
  if (twin in RELEASE.en) address.searchParams.set("lang", "en");
  return Response.redirect(address);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", (event) => {
  // A page of an older copy sends a bare word.
  const order = typeof event.data === "string" ? { do: event.data, language: "en" } : event.data;
  event.waitUntil(obey(order, event.ports[0]));
});
self.addEventListener("fetch", (event) => {
  const path = event.request.method === "GET" ? pathOf(event.request.url) : undefined;
  if (path !== undefined) event.respondWith(answer(event, path));
});
