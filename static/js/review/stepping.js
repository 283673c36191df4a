/** @import { Study } from "./study.js" */
import { part } from "../ui/parts.js";

/** Milliseconds. Safari refuses a page that rewrites its address many times a second. */
const ADDRESS_DELAY = 350;

/** Moving between shots by buttons and keys, and keeping the address in step. @param {Study} study */
export function mountStepping(study) {
  const last = study.match.shots.length - 1;
  /** @type {{name: string, keys: string[], goal: () => number}[]} */
  const steps = [
    { name: "first", keys: ["Home"], goal: () => 0 },
    { name: "previous", keys: ["ArrowLeft", "ArrowUp"], goal: () => Math.max(0, study.index - 1) },
    {
      name: "next",
      keys: ["ArrowRight", "ArrowDown"],
      goal: () => Math.min(last, study.index + 1),
    },
    { name: "last", keys: ["End"], goal: () => last },
  ];
  for (const { name, goal } of steps) part(name).addEventListener("click", () => study.go(goal()));

  document.addEventListener("keydown", (event) => {
    const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
    const target = /** @type {Element} */ (event.target);
    if (altKey || ctrlKey || metaKey || shiftKey || target.closest(".site-header")) return;
    const step = steps.find(({ keys }) => keys.includes(key));
    // Outside the list, up and down still scroll the page.
    const scrolls = /Up|Down/.test(key) && !target.closest(".shot-list");
    if (step && !scrolls && !target.matches("input")) study.go(step.goal());
    else if (key === " " && !target.matches("button, a") && !study.loading) study.reel.toggle();
    else return;
    event.preventDefault();
  });

  let [addressed, timer] = [study.index, 0];
  return () => {
    // A disabled button would drop the keyboard's focus.
    for (const { name, goal } of steps) part(name).ariaDisabled = String(goal() === study.index);
    if (addressed === study.index) return;
    addressed = study.index;
    clearTimeout(timer);
    const address = `?shot=${study.shot.number}`;
    timer = setTimeout(() => history.replaceState(null, "", address), ADDRESS_DELAY);
  };
}
