// Inlined in the head, so that the reader's choices hold from the first paint.
{
  const root = document.documentElement;
  const chosen = (name, allowed) => {
    try {
      return allowed.find((value) => value === localStorage.getItem(`kabaler:${name}`));
    } catch {
      return undefined;
    }
  };
  const dark = matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = chosen("theme", ["light", "dark"]) ?? (dark ? "dark" : "light");
  root.classList.add("scripted");

  const languageOf = (tag) => (/^en\b/i.test(tag) ? "en" : /^n[bno]\b/i.test(tag) ? "nb" : undefined);
  const usual = () => {
    const stored = chosen("ui", ["en", "nb"]);
    // A frame has no switch, so there the browser's language counts too.
    if ("embedded" in root.dataset) return stored ?? languageOf(navigator.language);
    // Back and a link within the site lead to the page that the reader asked for.
    const back = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
    const fromHere = document.referrer.startsWith(new URL(root.dataset.site || "./", location.href).href);
    return back || fromHere ? undefined : stored;
  };
  // A Norwegian address says its language. The others are older than the Norwegian pages.
  const wanted = languageOf(new URLSearchParams(location.search).get("lang")) ?? (root.lang === "en" && usual());
  if (root.dataset.twin && wanted && wanted !== root.lang) {
    location.replace(root.dataset.twin + location.search + location.hash);
  }
}
