import { t } from "../messages";
import type { FaultKind } from "./protocol";

const MESSAGES: Record<FaultKind, (detail: string) => string> = {
  file: () =>
    t(
      "A browser will not run the games from a file:// address. Serve this folder instead, for example with “kabaler serve”.",
    ),
  unsupported: (detail) =>
    t("This browser cannot run the games, which need WebAssembly in a worker ({detail}).", { detail }),
  missing: (detail) =>
    t("A file that the games need is missing from the server ({detail}). Try again, or reload the page.", { detail }),
  network: (detail) => t("The games could not be fetched ({detail}). Check the connection and try again.", { detail }),
  slow: (seconds) =>
    t("The download is too slow: nothing has arrived for {seconds} seconds. Check the connection and try again.", {
      seconds,
    }),
  type: (detail) => t("The server sends a file with the wrong MIME type ({detail}).", { detail }),
  damaged: (detail) => t("A file that the games need arrived damaged ({detail}). Try again.", { detail }),
  dead: () => t("The engine stopped running, perhaps for want of memory. Try again."),
  restarted: () => t("The engine was restarted."),
  python: (detail) => t("The engine failed ({detail}).", { detail }),
};

/** The message may repeat what a server sent, so show it as text and never as markup. */
export class EngineError extends Error {
  readonly kind: FaultKind;
  readonly detail: string;

  constructor(kind: FaultKind, detail = "") {
    super(MESSAGES[kind](detail));
    this.name = "EngineError";
    this.kind = kind;
    this.detail = detail;
  }
}

export function fileName(url: URL): string {
  return url.pathname.slice(url.pathname.lastIndexOf("/") + 1);
}

/** Fetch a file, or throw the fault that says why not. */
export async function fetchOrFault(url: URL, cache: RequestCache): Promise<Response> {
  const response = await fetch(url, { cache }).catch(() => {
    throw new EngineError("network", fileName(url));
  });
  if (!response.ok) {
    throw new EngineError(response.status >= 500 ? "network" : "missing", `${fileName(url)}: ${response.status}`);
  }
  return response;
}
