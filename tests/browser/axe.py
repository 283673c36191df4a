"""What must hold of any page: axe-core's rules, and targets that a finger can hit."""

from functools import cache

from tests.hall import ROOT

PHONE, DESK = (360, 640), (1280, 720)

GRAVE_FAULTS = """async ([theme, within, only]) => {
    document.documentElement.dataset.theme = theme;
    const isGrave = ({ impact }) => ["serious", "critical"].includes(impact);
    const options = { resultTypes: ["violations"], preload: false, ...(only && { runOnly: only }) };
    const { violations } = await axe.run(within, options);
    return violations.filter(isGrave).flatMap(({ id, nodes }) =>
        nodes.map((node) => `${theme}: ${id}: ${node.target}: ${node.any[0]?.message}`));
}"""
# A link in a sentence is as small as its words. A label is part of its input's target.
SMALL_TARGETS = """(within) => {
    const page = document.documentElement;
    const faults = page.scrollWidth > page.clientWidth ? ["scrolls sideways"] : [];
    const kinds = "a[href], button, input, select, summary, textarea";
    for (const target of document.querySelector(within).querySelectorAll(kinds)) {
        if (!target.checkVisibility({ visibilityProperty: true })) continue;
        const isInline = getComputedStyle(target).display === "inline";
        const words = (element) => element.textContent.trim();
        if (isInline && words(target.parentNode) !== words(target)) continue;
        const boxes = [target, ...(target.labels ?? [])].map((it) => it.getBoundingClientRect());
        if (boxes.some(({ width, height }) => Math.min(width, height) > 43.9)) continue;
        const size = [boxes[0].width, boxes[0].height].map(Math.round).join(" by ");
        faults.push(`${size}: ${target.outerHTML.slice(0, 120)}`);
    }
    return faults;
}"""
# The rules whose verdict can change with the theme or with the size of the window.
OF_LOOKS = [
    "button-name",
    "color-contrast",
    "link-in-text-block",
    "link-name",
    "scrollable-region-focusable",
]


@cache
def _source():
    return (ROOT / "node_modules/axe-core/axe.min.js").read_text()


def faults_of(page, within="html", themes=("dark", "light")):
    """Look at the page at a desk in one theme, and on a phone in the other."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {_source()} }}")
    faults = []
    for theme, (width, height), rules in zip(themes, (DESK, PHONE), (None, OF_LOOKS), strict=True):
        page.set_viewport_size({"width": width, "height": height})
        faults += page.evaluate(GRAVE_FAULTS, [theme, within, rules])
    return faults + page.evaluate(SMALL_TARGETS, within)
