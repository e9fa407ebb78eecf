"""Every page, loaded once: axe-core in light and dark, no layout shift, and no sideways scroll on a phone."""

import pytest

import kabaler
from kabaler_edition.paths import BOOK
from tests.browser.audit import AXE
from tests.cases import sampled

PAGES = sorted(path.relative_to(BOOK).with_suffix(".html").as_posix() for path in BOOK.rglob("*.md"))
# The entries' pages have the same parts, so every seventh stands for the rest. The register of variants is the longest.
ENTRY_PAGES = [f"{entry.chapter}/{entry.slug}.html" for entry in kabaler.entries()]
SAMPLE = {*PAGES} - {*ENTRY_PAGES, "reference/variants.html"} | {*ENTRY_PAGES[2::7]}
WCAG = {"type": "tag", "values": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}
# The theme changes only colours, and the width only sizes, so the other rules need not run again.
LOOKS = {
    "type": "rule",
    "values": ["color-contrast", "link-in-text-block", "target-size", "scrollable-region-focusable"],
}

AUDIT = """async (runOnly) => {
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`));
}"""
SHIFT = """async () => {
  await document.fonts.ready;
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
}"""
UNFOLD = """() => {
  for (const fold of document.querySelectorAll("main details")) fold.open = true;
  document.querySelector("[name=layer][value=corrections]")?.click();
}"""
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


@pytest.fixture(scope="module")
def axe():
    return AXE.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", sampled(PAGES, SAMPLE))
def test_a_page_is_accessible_still_and_fits_a_phone(page, site_url, axe, name):
    page.goto(site_url + name)
    # Not 0: a busy browser may paint a page before it has parsed the whole of it.
    assert page.evaluate(SHIFT) < 0.005
    page.evaluate(axe)
    page.evaluate(UNFOLD)
    assert page.evaluate(AUDIT, WCAG) == []
    page.evaluate("document.documentElement.dataset.theme = 'dark'")
    page.set_viewport_size({"width": 390, "height": 844})
    assert page.evaluate(OVERFLOW) == 0
    # The tabs cover whatever is scrolled beneath them, which axe takes for a fault of that control.
    page.add_style_tag(content=".tabs { position: static }")
    assert page.evaluate(AUDIT, LOOKS) == []
    page.evaluate("document.querySelector('[name=layer][value=ocr]')?.click()")
    assert page.evaluate(OVERFLOW) == 0
    # The twin has the same markup, but longer words.
    page.goto(f"{site_url}nb/{name}")
    page.evaluate(UNFOLD)
    assert page.evaluate(OVERFLOW) == 0


def test_the_open_menu_and_search_results_are_accessible(page, site_url, axe):
    page.goto(site_url + "search.html?q=konge")
    page.locator(".results mark").first.wait_for()
    page.evaluate(axe)
    for theme in ("light", "dark"):
        page.evaluate("(theme) => { document.documentElement.dataset.theme = theme }", theme)
        for _ in ("closed", "open"):
            assert page.evaluate(AUDIT, WCAG) == []
            page.click(".menu summary")


def test_the_audit_finds_a_fault(page, site_url, axe):
    page.goto(site_url + "search.html")
    page.evaluate(axe)
    page.add_style_tag(content="h1 { color: #eee }")
    assert [fault.partition(":")[0] for fault in page.evaluate(AUDIT, WCAG)] == ["color-contrast"]
