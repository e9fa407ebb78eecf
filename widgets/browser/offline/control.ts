/** "Keep for offline use", in the page's language. Nothing is stored, and no service worker runs, until the reader asks. */

import { button, element, joined, root } from "../dom";
import { LANGUAGE, t } from "../messages";
import { type News, type Order, storeName, wishedLanguages, wishName } from "./store";

/** A worker that does not answer in this time cannot vouch for its copy. */
const PATIENCE_MS = 20_000;

const KEEP = t("Keep for offline use");
const RETRY = t("Try again");
const REMOVE = t("Remove the offline copy");
const UPDATE = t("Use it now");
const FETCHING = t("Fetching the book…");
const KEPT = t("The whole book reads and plays offline.");
const EVICTABLE = t("The browser may remove it if it runs short of space.");
const SAFARI = t("Safari clears a site that is left unvisited for seven days, saved games too.");
const LOST = t("The browser has removed the offline copy, or part of it.");
const AGAIN = t("Fetch it again");
const NEWER = t("A new release has been fetched.");
const LATER = t("Later");
const NO_SPACE = t("The browser has no room for the book.");
const REFUSED = t("The book could not be kept: the connection is down, or the browser blocks storage.");
const UNAVAILABLE = t("Offline use needs an https address and a browser that allows service workers.");

class Control {
  readonly #host: HTMLElement;
  readonly #status = element("span", { role: "status", id: "offline-status" });
  readonly #progress = element("progress", { "aria-labelledby": this.#status.id });
  readonly #button = element("button", { type: "button" });
  readonly #later = button(LATER, () => this.#host.classList.remove("is-announced"), { class: "later" });
  readonly #scope = new URL(root.dataset.site || "./", location.href).href;
  #failure = REFUSED;
  #channel: BroadcastChannel | undefined;
  /** Counts what has been shown, so that a late check overwrites nothing newer. */
  #shown = 0;

  constructor(host: HTMLElement) {
    this.#host = host;
    host.replaceChildren(this.#status, this.#progress, this.#button);
    // A tab may stand open for longer than the copy lasts.
    document.addEventListener(
      "visibilitychange",
      () => !document.hidden && host.dataset.offline === "kept" && this.start(),
    );
  }

  async start(): Promise<void> {
    try {
      const registration = await navigator.serviceWorker.getRegistration(this.#scope);
      const wished = await wishedLanguages(this.#scope);
      // A browser that empties the store takes the reader's wishes with it.
      const own = !wished.length || wished.includes(LANGUAGE);
      if (registration?.scope === this.#scope && own) this.#follow(registration);
      else this.#offer();
    } catch {
      this.#show("unavailable", UNAVAILABLE);
    }
  }

  #show(state: string, status?: string, label?: string, action?: () => unknown): void {
    this.#shown += 1;
    if (state !== this.#host.dataset.offline) this.#announce(state === "newer");
    this.#host.dataset.offline = state;
    this.#status.replaceChildren(status ?? "");
    this.#button.replaceChildren(label ?? KEEP);
    this.#progress.hidden = state !== "fetching";
    this.#button.hidden = state === "unavailable";
    // Not `disabled`, which would take the keyboard's focus away.
    this.#button.setAttribute("aria-disabled", String(!action));
    this.#button.onclick = action ?? null;
  }

  /** A new release is told at the top of the window, until the reader takes it or puts it off. */
  #announce(on: boolean): void {
    this.#host.classList.toggle("is-announced", on);
    if (on) this.#host.append(this.#later);
    else this.#later.remove();
  }

  #offer(): void {
    this.#show("off", undefined, KEEP, () => this.#keep());
  }

  #fail(): void {
    this.#show("failed", this.#failure, RETRY, () => this.#keep());
  }

  async #keep(): Promise<void> {
    this.#failure = REFUSED;
    this.#show("fetching", FETCHING);
    // Not awaited, since a browser may ask the reader first.
    void navigator.storage?.persist?.().catch(() => false);
    try {
      this.#follow(await this.#fetch());
    } catch {
      this.#fail();
    }
  }

  async #fetch(): Promise<ServiceWorkerRegistration> {
    const wish = wishName(this.#scope, LANGUAGE);
    const before = await caches.has(wish);
    await caches.open(wish);
    try {
      const registration = await navigator.serviceWorker.register(`${this.#scope}offline.js`);
      if (!registration.active) return registration;
      this.#listen();
      // The missing files may be of a release that the server no longer has.
      await registration.update();
      const whole = registration.installing || (await ask(registration.waiting ?? registration.active, "mend"));
      if (!whole) throw new Error("The copy is not whole");
      return registration;
    } catch (error) {
      // A language that could not be kept must not hold back the next release of the other.
      if (!before) await caches.delete(wish);
      throw error;
    }
  }

  #listen(): void {
    this.#channel ??= new BroadcastChannel(storeName(this.#scope));
    this.#channel.onmessage = ({ data }: MessageEvent<News>) => {
      if ("kept" in data) this.#progress.value = data.kept / data.total;
      else if (data.failed === "space") this.#failure = NO_SPACE;
      else this.#failure = t("{file} could not be fetched.", { file: data.file });
      if ("failed" in data && this.#host.dataset.offline === "failed") this.#fail();
    };
  }

  #follow(registration: ServiceWorkerRegistration): void {
    this.#listen();
    const update = () => {
      const { installing, waiting, active } = registration;
      for (const worker of [installing, waiting, active]) if (worker) worker.onstatechange = update;
      if (active && waiting) this.#show("newer", NEWER, UPDATE, () => switchTo(waiting));
      else if (active?.state === "activated") void this.#check(registration, active);
      else if (active || waiting || (installing && installing.state !== "redundant")) this.#show("fetching", FETCHING);
      else this.#fail();
    };
    registration.onupdatefound = update;
    update();
  }

  /** The book is said to be kept only when every file of it has been found. */
  async #check(registration: ServiceWorkerRegistration, worker: ServiceWorker): Promise<void> {
    const shown = ++this.#shown;
    const silence = new Promise<boolean>((resolve) => setTimeout(resolve, PATIENCE_MS, false));
    const whole = await Promise.race([ask(worker, "check"), silence]);
    const lasting = await navigator.storage?.persisted?.().catch(() => false);
    if (shown !== this.#shown) return;
    const kept = joined([KEPT, lasting ? null : EVICTABLE, SAFARI]);
    if (whole) this.#show("kept", kept, REMOVE, () => this.#remove(registration));
    else if (registration.installing) this.#show("fetching", FETCHING);
    else this.#show("lost", LOST, AGAIN, () => this.#keep());
  }

  async #remove(registration: ServiceWorkerRegistration): Promise<void> {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) if (worker) worker.onstatechange = null;
    registration.onupdatefound = null;
    await caches.delete(wishName(this.#scope, LANGUAGE));
    if (active && (await wishedLanguages(this.#scope)).length) await ask(active, "drop");
    else {
      await registration.unregister();
      await caches.delete(storeName(this.#scope));
    }
    this.#offer();
  }
}

function ask(worker: ServiceWorker, what: Order["do"]): Promise<boolean> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage({ do: what, language: LANGUAGE } satisfies Order, [port2]);
  });
}

function switchTo(worker: ServiceWorker): void {
  worker.addEventListener("statechange", () => worker.state === "activated" && location.reload());
  void ask(worker, "take over");
}

/** Fills the page's `[data-offline]`, an attribute that then tells the state. */
export function setUpOffline(): void {
  for (const host of document.querySelectorAll<HTMLElement>("[data-offline]")) void new Control(host).start();
}
