/** The puzzle maker. */
import { Draft } from "../maker/draft.js";
import { Easel } from "../maker/easel.js";
import { listenForEditing } from "../maker/editing.js";
import { mountPanel } from "../maker/panel.js";
import { loadDraft, saveDraft } from "../maker/saving.js";
import { part } from "../ui/parts.js";

const { config, stock, puzzle } = JSON.parse(document.getElementById("bench")?.textContent ?? "");
let isRequested = false;

const stage = part("stage");
const draft = new Draft(config.geometry, stock, puzzle, () => {
  const latest = draft.saved;
  if (latest.puzzle !== kept.puzzle || latest.finding !== kept.finding) saveDraft(latest);
  kept = latest;
  if (!isRequested) requestAnimationFrame(show);
  isRequested = true;
});
draft.restore(loadDraft(new URLSearchParams(location.search).get("from")) ?? { puzzle });
let kept = draft.saved;
saveDraft(kept);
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
