import { expect } from "chai";
import { BIOME_KEYS, TITLE_KEY } from "../../src/audio/keys.ts";
import { buildMixer } from "../../src/audio/mixer.ts";
import { chime, musicFor } from "../../src/audio/score.ts";
import { ELEMENT_SOUNDS, pressSound, SOUNDS } from "../../src/audio/sounds.ts";
import { play } from "../../src/audio/synth.ts";
import { THEMES } from "../../src/audio/themes.ts";
import { Track } from "../../src/audio/track.ts";

const RATE = 32_000;

/** Renders through the real mixer, with both volumes at their highest. */
async function render(seconds, schedule) {
  const context = new OfflineAudioContext(1, seconds * RATE, RATE);
  schedule(buildMixer(context));
  return (await context.startRendering()).getChannelData(0);
}

function renderTheme(theme, key, intensity, seconds = 5) {
  return render(seconds, ({ duck }) => {
    const track = new Track(duck, THEMES[theme], key);
    track.intensity = intensity;
    track.playUntil(seconds);
  });
}

const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const power = (samples) => samples.reduce((sum, sample) => sum + sample * sample, 0);
const loudness = (samples) => Math.sqrt(power(samples) / samples.length);

/** 1 for the same waveform, and near 0 for unrelated ones. */
function likeness(a, b) {
  return (
    Math.abs(a.reduce((sum, sample, i) => sum + sample * b[i], 0)) / Math.sqrt(power(a) * power(b))
  );
}

function expectAllDifferent(renders) {
  renders.forEach(([name, samples], index) => {
    for (const [other, theirs] of renders.slice(0, index)) {
      expect(likeness(samples, theirs), `${name} against ${other}`).to.be.below(0.5);
    }
  });
}

it("each of the seven themes is audible, unclipped and its own", async () => {
  const renders = [];
  for (const theme of Object.keys(THEMES))
    renders.push([theme, await renderTheme(theme, TITLE_KEY, 2)]);
  expect(renders).to.have.length(7);
  for (const [theme, samples] of renders) {
    expect(loudness(samples), theme).to.be.above(0.03);
    expect(peak(samples), theme).to.be.below(1);
  }
  expectAllDifferent(renders);
  expect(likeness(renders[0][1], await renderTheme("title", TITLE_KEY, 2))).to.be.above(0.7);
});

it("each of the ending's tunes is audible, unclipped and its own", async () => {
  const renders = [];
  for (const shot of [
    "prelude.followed",
    "walk-on.rise",
    "take-lantern.take",
    "take-lantern.light",
    "hang-it-up.come",
    "hang-it-up.hang",
    "credits.0",
  ]) {
    const { theme, key, intensity } = musicFor(shot);
    const samples = await render(4, ({ duck }) => {
      Object.assign(new Track(duck, theme, key), { intensity }).playUntil(4);
      chime(duck, shot);
    });
    expect(loudness(samples), shot).to.be.above(0.03);
    expect(peak(samples), shot).to.be.below(1);
    renders.push([shot, samples]);
  }
  expectAllDifferent(renders);
});

it("each biome's road has its own sound", async () => {
  const renders = [];
  for (const [biome, key] of Object.entries(BIOME_KEYS))
    renders.push([biome, await renderTheme("road", key, 0, 2)]);
  expectAllDifferent(renders);
});

it("intensity brings in more", async () => {
  const calm = await renderTheme("combat", TITLE_KEY, 0, 3);
  expect(loudness(await renderTheme("combat", TITLE_KEY, 2, 3))).to.be.above(loudness(calm) * 1.1);
});

it("every effect is audible and unclipped", async () => {
  const presses = ["perfect", "parry", "guard", "miss"].map((grade) => [
    grade,
    pressSound(grade, 0),
  ]);
  for (const [name, tones] of [...Object.entries({ ...SOUNDS, ...ELEMENT_SOUNDS }), ...presses]) {
    const samples = await render(1.2, ({ sfx }) => tones.forEach((tone) => play(sfx, tone, 0.3)));
    expect(peak(samples), name).to.be.within(0.01, 1);
  }
});

it("a tone sounds the same through a channel that another has used, and tones at once don't share one", async () => {
  const tone = { wave: "sawtooth", pitch: 220, loudness: 0.5, attack: 0.1, decay: 0.2, cutoff: 6 };
  const other = { ...tone, pitch: 700, loudness: 0.1, cutoff: 2 };
  const dry = async (...played) => {
    const context = new OfflineAudioContext(1, RATE, RATE);
    for (const [each, at] of played) play(context.destination, each, at);
    return (await context.startRendering()).getChannelData(0).subarray(RATE / 2);
  };
  const apart = (a, b) => peak(a.map((sample, i) => sample - b[i]));
  const [alone, second] = [await dry([tone, 0.5]), await dry([other, 0.6])];
  expect(peak(alone)).to.be.above(0.2);
  expect(apart(await dry([other, 0], [tone, 0.5]), alone)).to.be.below(0.01);
  const together = alone.map((sample, i) => sample + second[i]);
  expect(apart(await dry([tone, 0.5], [other, 0.6]), together)).to.be.below(0.01);
});
