"""What must hold of the table page in a window of any size."""

SIZES = [(360, 640), (390, 844), (844, 390), (820, 1180), (1280, 720), (1920, 1080)]
SMALLEST_TEXT = 12

# Every visible piece of text within `root`, as the element that holds it.
TEXT_HOLDERS = """(root) => [...root.querySelectorAll("*")].filter((each) =>
    each.checkVisibility({ visibilityProperty: true })
    && !each.closest(".visually-hidden, [aria-hidden=true]")
    && [...each.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()))"""
SMALL_TEXT = f"""(root) => ({TEXT_HOLDERS})(root)
    .map((each) => [each.textContent.trim(), parseFloat(getComputedStyle(each).fontSize)])
    .filter(([, size]) => size < {SMALLEST_TEXT})
    .map(([text, size]) => `"${{text}}" is ${{size}}px`)"""

TARGETS = "button, input, [data-part=power], [data-part=dial], [data-part=elevation], .roller"
FAULTS = f"""() => {{
    // A card grows as it comes in, and is measured where it ends.
    for (const animation of document.getAnimations()) {{
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }}
    const page = document.documentElement;
    const faults = [];
    if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("scrolls");
    for (const target of document.querySelectorAll(".room :is({TARGETS})")) {{
        if (!target.checkVisibility({{ visibilityProperty: true }})) continue;
        if (target.closest("[inert]")) continue;
        const box = target.getBoundingClientRect();
        const name = target.dataset.part ?? target.textContent;
        if (Math.min(box.width, box.height) < 44) faults.push(`${{name}} is small`);
        const corners = [[box.left + 12, box.top + 12], [box.right - 12, box.bottom - 12]];
        const found = corners.map((at) => document.elementFromPoint(...at));
        const reached = found.every((top) => target.parentNode.contains(top));
        if (!reached) faults.push(`${{name}} is out of reach`);
    }}
    const [status, stage] = [".status", ".stage"].map((part) => document.querySelector(part));
    const overlap = stage.getBoundingClientRect().bottom - status.getBoundingClientRect().top;
    if (overlap > 0) faults.push("the verdict hides the table");
    const strips = ".status, .status-actions, .status-actions .button, .facts, .dock, .cue-panel";
    for (const strip of document.querySelectorAll(strips)) {{
        if (!strip.checkVisibility({{ visibilityProperty: true }})) continue;
        const box = strip.getBoundingClientRect();
        const spills = strip.scrollWidth > strip.clientWidth + 1 || box.bottom > innerHeight + 1;
        if (spills) faults.push(`${{strip.dataset.part ?? strip.className}} overflows`);
    }}
    faults.push(...({SMALL_TEXT})(document.querySelector(".room")));
    return faults;
}}"""


def assert_fits(visitor, sizes=SIZES):
    """Try every size, and go back to the visitor's own."""
    own = visitor.page.viewport_size
    for width, height in sizes:
        visitor.resize(width, height)
        faults = visitor.page.evaluate(FAULTS)
        assert faults == [], (width, height, faults)
    visitor.resize(**own)
