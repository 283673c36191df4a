import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../../../static/js/chat/device.js";
import { canBuzz, declareSound } from "../../../static/js/lib/audio-session.js";

/** @param {object} value */
const useNavigator = (value) =>
  Object.defineProperty(globalThis, "navigator", { value, configurable: true });

test("sound plays through the silent switch, and gives way to the microphone", async () => {
  const audioSession = { type: "auto" };
  const track = { readyState: "live", stop() {} };
  // As WebKit does.
  const getUserMedia = async () => {
    if (audioSession.type === "playback") throw new DOMException("", "InvalidStateError");
    return { getTracks: () => [track] };
  };
  useNavigator({ audioSession, mediaDevices: { getUserMedia } });
  declareSound(true);
  assert.equal(audioSession.type, "playback");

  const microphone = new Device("audio", () => {});
  await microphone.toggle();
  declareSound(true);
  assert.deepEqual([microphone.on, audioSession.type], [true, "auto"]);
  await microphone.toggle();
  assert.equal(audioSession.type, "playback");
  declareSound(false);
  assert.equal(audioSession.type, "auto");
});

test("vibration is offered on Android in Chrome, and not in Firefox", () => {
  const phone = { vibrate: () => true, maxTouchPoints: 5 };
  useNavigator({ ...phone, userAgent: "Mozilla/5.0 (Linux; Android 10; K) Chrome/140.0.0.0" });
  assert.equal(canBuzz(), true);
  useNavigator({
    ...phone,
    userAgent: "Mozilla/5.0 (Android 15; Mobile) Gecko/140.0 Firefox/140.0",
  });
  assert.equal(canBuzz(), false);
});
