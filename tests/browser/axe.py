"""What must hold of any page: axe-core's rules, and targets that a finger can hit."""

from tests.support.server import ROOT

PHONE, DESK = {"width": 360, "height": 640}, {"width": 1280, "height": 720}

GRAVE_FAULTS = """async ([theme, within, seen, only]) => {
    document.documentElement.dataset.theme = theme;
    if (!window.axe) startAxe();
    const isGrave = ({ impact }) => ["serious", "critical"].includes(impact);
    const rules = axe._audit.rules.filter((rule) => rule.enabled && isGrave(rule))
        .filter(({ tags }) => !tags.includes("experimental"));
    const runOnly = only ?? rules.map(({ id }) => id);
    const options = { runOnly, resultTypes: ["violations"], preload: false };
    const { violations } = await axe.run({ include: within, exclude: seen }, options);
    return violations.flatMap(({ id, nodes }) =>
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


def load_axe(page):
    """Give axe to every page that follows. It is run only when it is first wanted."""
    source = (ROOT / "node_modules/axe-core/axe.min.js").read_text()
    page.add_init_script(f"window.startAxe = () => {{ {source} }};")


def faults_of(page, within="html", seen=()):
    """Look at the page at a desk in the dark, and on a phone in the light, but for `seen`."""
    faults = []
    for size, theme, rules in ((DESK, "dark", None), (PHONE, "light", OF_LOOKS)):
        page.set_viewport_size(size)
        faults += page.evaluate(GRAVE_FAULTS, [theme, within, list(seen), rules])
    return faults + page.evaluate(SMALL_TARGETS, within)
