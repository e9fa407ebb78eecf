import { EngineError, fetchOrFault } from "./faults";
import type { RuntimeFile } from "./protocol";

/**
 * A file's bytes as they arrive, checked against the size that the build recorded. The result carries `type`
 * whatever the server said, so a host that knows neither .wasm nor .mjs does no harm.
 */
export async function download(
  file: RuntimeFile,
  type: string,
  onBytes: (count: number) => void,
  onFault: (fault: EngineError) => void,
): Promise<Response> {
  const url = new URL(file.name, self.location.href);
  const response = await fetchOrFault(url, self.name === "retry" ? "reload" : "default");
  const sent = response.headers.get("content-type") ?? "";
  // Some hosts answer for a missing file with a page of their own. Unpacking it would call it damaged first.
  if (sent.includes("html")) {
    const page = await response
      .clone()
      .arrayBuffer()
      .catch(() => undefined);
    if (page && page.byteLength !== file.bytes) throw new EngineError("type", `${file.name}: ${sent}`);
  }
  const reader = response.body?.getReader();
  let arrived = 0;
  const body = new ReadableStream<Uint8Array>(
    {
      async pull(stream) {
        const part = await reader?.read().catch(() => undefined);
        if (!part) return onFault(new EngineError("network", file.name));
        if (!part.done) {
          arrived += part.value.length;
          onBytes(part.value.length);
          return stream.enqueue(part.value);
        }
        if (arrived === file.bytes) return stream.close();
        onFault(new EngineError("damaged", `${file.name}: ${arrived} / ${file.bytes} B`));
      },
    },
    { highWaterMark: Number.POSITIVE_INFINITY },
  );
  return new Response(body, { headers: { "content-type": type } });
}
