/** The puzzle maker. */
import { Draft } from "../maker/draft.js";
import { Easel } from "../maker/easel.js";
import { listenForEditing } from "../maker/editing.js";
import { mountPanel } from "../maker/panel.js";
import { part } from "../ui/parts.js";

/** Of the puzzle that is kept in the browser's history, for Back and for a reload. */
const FORMAT = 1;

const { config, stock, puzzle } = JSON.parse(document.getElementById("bench")?.textContent ?? "");
let kept = history.state?.format === FORMAT ? history.state.puzzle : puzzle;
let isRequested = false;

const stage = part("stage");
const draft = new Draft(config.geometry, stock, kept, () => {
  if (draft.puzzle !== kept) history.replaceState({ format: FORMAT, puzzle: draft.puzzle }, "");
  kept = draft.puzzle;
  if (!isRequested) requestAnimationFrame(show);
  isRequested = true;
});
const easel = new Easel(part("floor"), stage, part("tag"), config);
const updatePanel = mountPanel(draft, easel);

function show() {
  isRequested = false;
  easel.draw(draft);
  updatePanel();
}

listenForEditing(stage, draft, easel);
new ResizeObserver(() => {
  easel.fit();
  show();
}).observe(stage);
