/**
 * @import { Voice } from "../../company/call.js"
 * @import { Company } from "../../company/company.js"
 */
import { onPress } from "../../input/controls.js";
import { part, say, write } from "../parts.js";
import { keepRows } from "../rows.js";

const STATES = {
  connecting: "Connecting…",
  connected: "",
  failed: "No connection",
  ignored: "Muted by you",
};

/** @param {HTMLElement} icon @param {boolean} on @param {string} label */
function showDevice(icon, on, label) {
  icon.dataset.on = String(on);
  icon.title = label;
  icon.setAttribute("aria-label", label);
}

/** @param {HTMLMediaElement | null} player @param {MediaStreamTrack | null} [track] */
function playTrack(player, track = null) {
  const playing = player?.srcObject instanceof MediaStream ? player.srcObject.getTracks()[0] : null;
  if (player && playing !== track) player.srcObject = track && new MediaStream([track]);
}

function tile() {
  const { content } = /** @type {HTMLTemplateElement} */ (part("voice"));
  return /** @type {HTMLElement} */ (document.importNode(content, true).firstElementChild);
}

/** @param {HTMLElement} row @param {Voice} voice */
function showVoice(row, { key, username, state, mic, camera, tracks }) {
  row.dataset.state = state;
  row.classList.toggle("own", key === "me");
  row.classList.toggle("seen", camera);
  write(part("who", row), key === "me" ? "You" : username);
  write(part("initial", row), [...username][0].toUpperCase());
  say(part("state", row), STATES[state]);
  showDevice(part("voice-mic", row), mic, `Microphone ${mic ? "on" : "off"}`);
  showDevice(part("voice-camera", row), camera, `Camera ${camera ? "on" : "off"}`);
  // Apart, since a video element plays no sound until it has a picture.
  playTrack(row.querySelector("audio"), tracks.audio);
  playTrack(row.querySelector("video"), tracks.video);
}

/** @param {Company} company */
function noteOf({ call, here, linkState }) {
  if (call.state === "waiting") return "Reconnecting…";
  if (call.state !== "out") return "";
  if (linkState === "polling") return "A call needs a live connection, and yours is a slow link.";
  const names = [...new Set(here.call.map(({ username }) => username))];
  return names.length > 0 ? `In the call: ${names.join(", ")}` : "Voice and video. You join muted.";
}

/** @param {Company} company @returns {() => void} */
export function mountVoiceCall(company) {
  const { call } = company;
  const showVoices = keepRows(part("voices"), ({ key }) => key, tile, showVoice);
  const switches = Object.entries({ mic: call.mic, camera: call.camera });
  for (const [name, device] of switches) onPress(part(name), () => device.toggle());
  for (const [name, deed, next] of /** @type {const} */ ([
    ["join-call", () => call.join(), "mic"],
    ["retry-call", () => call.rejoin(), "mic"],
    ["leave-call", () => call.leave(), "join-call"],
  ])) {
    onPress(part(name), () => {
      const byKey = document.activeElement === part(name);
      deed();
      if (byKey) part(next).focus();
    });
  }
  // A browser that holds sound back until a gesture lets it go at the next.
  document.addEventListener("click", () => {
    for (const player of part("voices").querySelectorAll("audio")) {
      if (player.srcObject && player.paused) player.play().catch(() => {});
    }
  });

  return () => {
    const out = call.state === "out";
    part("voice-call").hidden = out && !company.here.calls_on;
    showVoices(call.voices);
    say(part("call-note"), noteOf(company));
    part("join-call").hidden = !out;
    part("join-call").toggleAttribute("disabled", company.linkState !== "live");
    part("leave-call").hidden = out;
    for (const [name, device] of switches) {
      part(name).hidden = out;
      part(name).setAttribute("aria-busy", String(device.starting));
      const label = `Turn the ${device.name} ${device.track || device.starting ? "off" : "on"}`;
      showDevice(part(name), device.on, label);
    }
    say(part("call-trouble"), call.troubles.join(" "));
    part("retry-call").hidden = call.unreached.length === 0;
  };
}
