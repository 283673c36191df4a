/**
 * The Web Audio graph: sounds go into a channel, and every channel through a small room and a limiter.
 * @import { Sound, Voice } from "./sound-catalogue.js"
 */
import { waveOf } from "./sound-catalogue.js";
import { finished, hiss, RATE, seeded, silence } from "./waves.js";

/** Below this the limiter changes nothing; it bends whatever is above towards `CEILING`. */
const [KNEE, CEILING] = [0.7, 0.97];
/** Multiples of full scale that the limiter's curve covers. */
const HEADROOM = 4;
/** The gain of the room's echo. */
const ECHO = 0.8;
/** Seconds in which a damped note or a change of volume gets most of the way. */
const EASE = 0.05;

/** A compressor would let the first millisecond through, and a click is little more than that. @param {BaseAudioContext} context */
function limiter(context) {
  const curve = Float32Array.from({ length: 2049 }, (_, index) => {
    const sample = (index / 1024 - 1) * HEADROOM;
    const [over, room] = [Math.abs(sample) - KNEE, CEILING - KNEE];
    return over <= 0 ? sample : Math.sign(sample) * (KNEE + room * Math.tanh(over / room));
  });
  const input = new GainNode(context, { gain: 1 / HEADROOM });
  input.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
  return input;
}

/** @param {BaseAudioContext} context */
function room(context) {
  const sides = [1, 2].map((seed) => {
    const echo = { hertz: 2200, to: 500, q: 0.4, decay: 0.065, gain: 1, at: 0.009 };
    return finished(hiss(silence(0.4), seeded(seed), echo));
  });
  // A convolver takes only its context's own rate. At another, the room is simply another size.
  const buffer = context.createBuffer(2, sides[0].length, context.sampleRate);
  for (const [side, wave] of sides.entries()) buffer.copyToChannel(wave, side);
  return new ConvolverNode(context, { buffer });
}

export class Speakers {
  /** @type {Map<Voice, AudioBuffer>} */
  #buffers = new Map();
  #input;

  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.context = context;
    const output = limiter(context);
    this.#input = new GainNode(context);
    this.#input.connect(output);
    this.#input
      .connect(room(context))
      .connect(new GainNode(context, { gain: ECHO }))
      .connect(output);
  }

  /** @param {number} volume */
  channel(volume) {
    const fader = new GainNode(this.context, { gain: volume });
    fader.connect(this.#input);
    return new Channel(this, fader);
  }

  /** @param {Voice} voice */
  bufferOf(voice) {
    let buffer = this.#buffers.get(voice);
    if (buffer) return buffer;
    const wave = waveOf(voice);
    buffer = this.context.createBuffer(1, wave.length, RATE);
    buffer.copyToChannel(wave, 0);
    this.#buffers.set(voice, buffer);
    return buffer;
  }
}

export class Channel {
  #volume;

  /** @param {Speakers} speakers @param {GainNode} fader */
  constructor(speakers, fader) {
    this.speakers = speakers;
    this.fader = fader;
    this.#volume = fader.gain.value;
  }

  /** @param {number} volume */
  turnTo(volume) {
    if (volume === this.#volume) return;
    this.#volume = volume;
    this.fader.gain.setTargetAtTime(volume, this.speakers.context.currentTime, EASE);
  }

  /**
   * @param {Sound[]} sounds @param {number} [from] on the audio clock; otherwise now
   * @returns {() => void} calls off those that have not begun, and lets the rest ring
   */
  play(sounds, from) {
    const { speakers } = this;
    // Making a voice for the first time takes a while, and the clock runs on.
    for (const { voice } of sounds) speakers.bufferOf(voice);
    const zero = from ?? speakers.context.currentTime;
    const sources = sounds.map((sound) => this.#start(sound, zero + sound.at));
    return () => {
      for (const [index, source] of sources.entries())
        if (zero + sounds[index].at > speakers.context.currentTime) source.stop();
    };
  }

  /** @param {Sound} sound @param {number} when */
  #start({ voice, gain, rate = 1, pan = 0, muffle, length }, when) {
    const { context } = this.speakers;
    const buffer = this.speakers.bufferOf(voice);
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
    const level = new GainNode(context, { gain });
    const place = new StereoPannerNode(context, { pan });
    const frequency = Math.min(muffle ?? 0, 0.45 * context.sampleRate);
    const dulled = muffle ? source.connect(new BiquadFilterNode(context, { frequency })) : source;
    dulled.connect(level).connect(place).connect(this.fader);
    source.onended = () => place.disconnect();
    source.start(when);
    if (length) {
      level.gain.setTargetAtTime(0, when + length, EASE);
      source.stop(when + length + 7 * EASE);
    }
    return source;
  }
}
