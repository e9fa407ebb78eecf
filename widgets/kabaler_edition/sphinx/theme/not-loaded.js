// Inlined in the head. When table.js itself cannot be loaded, nothing else is left to say why.
{
  const t = (message, { detail } = {}) =>
    (self.kabalerMessages?.[message]?.[0] ?? message).replace("{detail}", () => detail);
  const cause = async (url) => {
    if (location.protocol === "file:") {
      return t(
        "A browser will not run the games from a file:// address. Serve this folder instead, for example with “kabaler serve”.",
      );
    }
    const response = await fetch(url, { cache: "reload" }).catch(() => undefined);
    const type = response?.headers.get("content-type") ?? "";
    if (response?.ok && !/(java|ecma)script/.test(type)) {
      return t("The server sends table.js with the wrong MIME type ({detail}), so the games cannot start.", {
        detail: type,
      });
    }
    const detail = response && !response.ok ? `table.js: ${response.status}` : "table.js";
    return t("The table could not be fetched ({detail}).", { detail });
  };
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const explain = async ({ target }) => {
    if (!target.src?.endsWith("/table.js")) return;
    await parsed;
    const status = document.querySelector(".kb-status");
    status.textContent = await cause(target.src);
    status.closest(".kb").dataset.tone = "fault";
    if (location.protocol === "file:") return;
    const retry = { type: "button", textContent: t("Try again"), onclick: () => location.reload() };
    status.after(Object.assign(document.createElement("button"), retry));
  };
  addEventListener("error", explain, true);
}
