import assert from "node:assert/strict";
import { test } from "node:test";
import { CONNECT_WITHIN, Peer } from "../../../static/js/chat/peer.js";
import { ignoring, joinChatRoom } from "../support/fake-chat-server.js";

const track = (kind) => ({
  kind,
  readyState: "live",
  muted: false,
  stop() {
    this.readyState = "ended";
  },
});

/** As much of a connection as shows what is asked of it. Real ones are tested in a browser. */
globalThis.RTCPeerConnection = class {
  signalingState = "stable";
  transceivers = [];
  restarts = 0;
  addTransceiver(kind) {
    const sender = { replaceTrack: async (sent) => Object.assign(sender, { track: sent }) };
    this.transceivers.push({ sender, receiver: { track: track(kind) } });
  }
  getTransceivers = () => this.transceivers;
  async setLocalDescription() {
    const type = this.signalingState === "have-remote-offer" ? "answer" : "offer";
    this.localDescription = { type };
    this.signalingState = type === "offer" ? "have-local-offer" : "stable";
  }
  async setRemoteDescription({ type }) {
    this.signalingState = type === "offer" ? "have-remote-offer" : "stable";
  }
  restartIce = () => this.restarts++;
  close = () => Object.assign(this, { closed: true });
  become(connectionState) {
    this.connectionState = connectionState;
    for (const { receiver } of this.transceivers) this.ontrack(receiver);
    this.onconnectionstatechange();
  }
};

function plugIn(getUserMedia) {
  const value = { mediaDevices: getUserMedia && { getUserMedia } };
  Object.defineProperty(globalThis, "navigator", { value, configurable: true });
}

const ANN = { peer: 2, player: 1, username: "ann", mic: false, camera: false };
const BOB = { peer: 1, player: 2, username: "bob", mic: true, camera: false };

/** Ann has joined Bob. */
async function calling(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  plugIn(async (wanted) => ({ getTracks: () => Object.keys(wanted).map(track) }));
  const room = joinChatRoom();
  const { call } = room.chatRoom;
  room.sendRoster({ call_access: "open" });
  call.enter();
  const joined = await room.answer("join_call", { peer: 2, ice_servers: [], peers: [1] });
  room.sendRoster({ call: [BOB, ANN] });
  const { connection } = call.peers.get(1);
  const sent = () => connection.transceivers.map(({ sender }) => sender.track?.kind ?? null);
  return { ...room, call, joined, connection, sent };
}

test("one joins with no device, and the camera is let go when it is turned off", async (t) => {
  const { call, joined, answer, sent } = await calling(t);
  assert.deepEqual(
    [joined, sent()],
    [{ mic: false, camera: false, invite_opponent: true }, [null, null]],
  );
  await call.camera.toggle();
  const held = call.camera.track;
  assert.deepEqual(
    [await answer("call_state"), sent()],
    [{ mic: false, camera: true }, [null, "video"]],
  );
  call.camera.toggle();
  assert.deepEqual([held.readyState, sent()], ["ended", [null, null]]);
});

test("a device that is unplugged shows as off, here and to the others", async (t) => {
  const { call, answer } = await calling(t);
  await call.mic.toggle();
  await answer("call_state");
  call.mic.track.onended();
  assert.deepEqual([call.voices[0].mic, (await answer("call_state")).mic], [false, false]);
  assert.match(call.troubles[0], /microphone was unplugged/);
});

test("each reason for having no microphone is given, and the call goes on", async (t) => {
  const { call } = await calling(t);
  const failing = (name) => () => Promise.reject({ name });
  for (const [getUserMedia, words] of [
    [failing("NotAllowedError"), /Permission to use the microphone was refused/],
    [failing("NotFoundError"), /No microphone was found/],
    [failing("NotReadableError"), /Another program/],
    [undefined, /only on HTTPS/],
  ]) {
    plugIn(getUserMedia);
    await call.mic.toggle();
    assert.match(call.troubles[0], words);
    assert.deepEqual([call.state, call.mic.on], ["in", false]);
  }
});

test("leaving stops every track, even one that is granted afterwards", async (t) => {
  const { call, connection, told } = await calling(t);
  await call.mic.toggle();
  const [heard, late] = [call.mic.track, track("video")];
  plugIn(async () => ({ getTracks: () => [late] }));
  const starting = call.camera.toggle();
  call.leave();
  await starting;
  assert.deepEqual(
    [heard.readyState, late.readyState, connection.closed],
    ["ended", "ended", true],
  );
  assert.equal(told.at(-1).action, "leave_call");
});

test("another's microphone is on only while the connection carries it", async (t) => {
  const { call, connection } = await calling(t);
  const bob = () => [call.voices[1].state, call.voices[1].mic];
  assert.deepEqual(bob(), ["connecting", false]);
  connection.become("connected");
  assert.deepEqual(bob(), ["connected", true]);
  connection.become("disconnected");
  assert.deepEqual([...bob(), connection.restarts], ["connecting", false, 1]);
  t.mock.timers.tick(CONNECT_WITHIN);
  assert.match(call.troubles[0], /Could not connect to bob.*TURN server/);
});

test("a muted person is not played, and a blocked one is sent nothing either", async (t) => {
  const { call, connection, sendRoster, sent } = await calling(t);
  connection.become("connected");
  await call.mic.toggle();
  sendRoster(ignoring("bob", "mute"));
  assert.deepEqual([call.voices[1].tracks, sent()], [{}, ["audio", null]]);
  sendRoster(ignoring("bob", "block"));
  assert.deepEqual([call.voices[1].tracks, sent()], [{}, [null, null]]);
});

test("the call is joined again after a reconnect, with the devices as they were", async (t) => {
  const { chatRoom, call, connection, answer, sendRoster } = await calling(t);
  await call.mic.toggle();
  chatRoom.follow("offline");
  assert.deepEqual([call.state, connection.closed], ["waiting", true]);
  chatRoom.follow("live");
  sendRoster({ call: [BOB] });
  const again = await answer("join_call", { peer: 3, peers: [1] });
  assert.deepEqual([again.mic, again.invite_opponent], [true, false]);
  assert.deepEqual([call.state, [...call.peers.keys()]], ["in", [1]]);
});

test("whoever the server drops from the call is told, and their devices go off", async (t) => {
  const { call, sendRoster } = await calling(t);
  await call.mic.toggle();
  sendRoster({ call: [BOB] });
  assert.deepEqual([call.state, call.mic.track], ["out", null]);
  assert.match(call.troubles[0], /out of the call/);
});

test("a reconnect that is refused does not turn into a request", async (t) => {
  const { chatRoom, call, asked, refuse } = await calling(t);
  await call.mic.toggle();
  chatRoom.follow("offline");
  chatRoom.follow("live");
  await refuse("join_call", "A seated player in the call must let you in.");
  assert.deepEqual([call.state, call.mic.track], ["out", null]);
  assert.ok(!asked.some(({ action }) => action === "ask_to_join_call"));
});

test("a request is made once, again after a reconnect, and joins when it is granted", async () => {
  const { chatRoom, asked, answer, sendRoster } = joinChatRoom();
  const { call } = chatRoom;
  call.enter();
  call.enter();
  await answer("ask_to_join_call", { peer: 5 });
  sendRoster({ call: [BOB], call_access: "asked" });
  chatRoom.follow("offline");
  assert.deepEqual([call.isOn, call.voices], [false, []]);
  chatRoom.follow("live");
  sendRoster({ call_access: "ask" });
  await answer("ask_to_join_call", { peer: 6 });
  assert.deepEqual(
    [call.state, asked.filter(({ action }) => action !== "get_chat")],
    ["asking", []],
  );
  sendRoster({ call_access: "open" });
  await answer("join_call", { peer: 7, peers: [] });
  assert.equal(call.state, "in");
});

test("a request that is refused, or lapses, ends the wait", () => {
  for (const call_access of ["refused", "ask"]) {
    const { chatRoom, sendRoster } = joinChatRoom();
    chatRoom.call.enter();
    sendRoster({ call_access: "asked" });
    sendRoster({ call_access });
    assert.equal(chatRoom.call.state, "out");
  }
});

test("when offers cross, only the newcomer's is answered", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  for (const newcomer of [true, false]) {
    const said = [];
    const peer = new Peer(
      [],
      newcomer,
      ({ description }) => said.push(description.type),
      () => {},
    );
    await peer.connection.onnegotiationneeded();
    await peer.hear({ description: { type: "offer" } });
    assert.deepEqual(said, newcomer ? ["offer"] : ["offer", "answer"]);
  }
});
