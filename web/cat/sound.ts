/** Each sound is a few notes: the pitch that it starts at, the pitch that it slides to, and its seconds. */
const SOUNDS = {
  jump: [[330, 660, 0.12]],
  point: [[880, 990, 0.06]],
  level: [
    [523, 523, 0.07],
    [659, 659, 0.07],
    [784, 784, 0.07],
    [1047, 1047, 0.18],
  ],
  crash: [
    [200, 60, 0.12],
    [620, 880, 0.12],
    [880, 420, 0.35],
  ],
} as const;
const VOLUME = 0.09;

let speaker: AudioContext | undefined;
let muted = false;

/** Returns whether the sound is now on. */
export function toggleSound(): boolean {
  muted = !muted;
  return !muted;
}

export function playSound(name: keyof typeof SOUNDS): void {
  if (muted) return;
  speaker ??= new AudioContext();
  if (speaker.state === 'suspended') void speaker.resume();
  let start = speaker.currentTime;
  for (const [from, to, seconds] of SOUNDS[name]) {
    const voice = new OscillatorNode(speaker, { type: 'triangle' });
    const volume = new GainNode(speaker);
    voice.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
    volume.gain.setValueAtTime(VOLUME, start).linearRampToValueAtTime(0, start + seconds);
    voice.connect(volume).connect(speaker.destination);
    voice.start(start);
    start += seconds;
    voice.stop(start);
  }
}
