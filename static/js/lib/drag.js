/**
 * Drag gestures, from pointer events.
 * @typedef {[number, number]} Point CSS pixels
 *
 * @typedef {object} Gesture
 * @property {(pixel: Point, time: number) => void} move the time is the event's, in milliseconds
 * @property {(pixel: Point, time: number) => void} [release] the pointer was let go on purpose
 * @property {() => void} [cancel] it was lost, or the player thought better of it
 * @property {(pixel: Point, time: number) => void} [trace] hears of each step that a move stands for
 */

/** CSS pixels. A finger that slides off the glass is reported as lifted at the very edge. */
const GLASS_EDGE = 3;

/** @param {MouseEvent} event @returns {Point} */
export const pixelOf = (event) => [event.clientX, event.clientY];

/** CSS pixels, though some wheels count in lines. @param {WheelEvent} event */
export const scrollOf = ({ deltaY, deltaMode }) =>
  deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY : 33 * deltaY;

/** @param {PointerEvent} event */
function offWindow({ clientX: x, clientY: y, pointerType }) {
  const edge = pointerType === "mouse" ? 0 : GLASS_EDGE;
  return x < edge || y < edge || x > window.innerWidth - edge || y > window.innerHeight - edge;
}

/**
 * Follows one pointer from its press on `element`. Anything but a plain release cancels: Escape,
 * a second finger or button, leaving the window, or the window losing focus or changing shape.
 * @param {HTMLElement} element
 * @param {(press: PointerEvent) => Gesture | null} begin
 */
export function onDrag(element, begin) {
  let busy = false;
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  element.addEventListener("pointerdown", (press) => {
    const gesture = busy || press.button !== 0 || !press.isPrimary ? null : begin(press);
    if (!gesture) return;
    busy = true;
    element.setPointerCapture(press.pointerId);
    const listening = new AbortController();
    const finish = () => {
      listening.abort();
      busy = false;
    };
    const cancel = () => {
      finish();
      gesture.cancel?.();
    };
    /** @type {<K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void) => void} */
    const on = (type, listener) =>
      window.addEventListener(type, listener, { signal: listening.signal });

    on("pointermove", (event) => {
      if (event.pointerId !== press.pointerId) return;
      if (offWindow(event) || event.buttons > 1) return cancel();
      // A page gets one event a frame, with the others folded in. Only a secure page may unfold it.
      const steps = event.getCoalescedEvents?.() ?? [];
      for (const step of steps) gesture.trace?.(pixelOf(step), step.timeStamp);
      gesture.move(pixelOf(event), event.timeStamp);
    });
    on("pointerup", (event) => {
      if (event.pointerId !== press.pointerId) return;
      if (offWindow(event)) return cancel();
      finish();
      gesture.release?.(pixelOf(event), event.timeStamp);
    });
    on("pointerdown", (event) => event !== press && cancel());
    on("keydown", (event) => event.key === "Escape" && cancel());
    on("lostpointercapture", (event) => event.pointerId === press.pointerId && cancel());
    on("pointercancel", cancel);
    on("blur", cancel);
    on("resize", cancel);
  });
}
