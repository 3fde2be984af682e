/** A biome's whole look comes from six colours, each `#rrggbb`. */
export interface Palette {
  readonly zenith: string;
  readonly mid: string;
  readonly horizon: string;
  readonly fog: string;
  readonly ink: string;
  readonly accent: string;
}

function palette(colours: string): Palette {
  const [zenith = "", mid = "", horizon = "", fog = "", ink = "", accent = ""] = colours.split(" ");
  return { zenith, mid, horizon, fog, ink, accent };
}

export const TITLE_PALETTE = palette("#1d1440 #a2466a #ffc07a #d9806c #150a1c #ffcf7a");

const PALETTES: Readonly<Record<string, Palette>> = {
  greenway: palette("#1f4a5c #6fa58f #fbe7a6 #c9d9a0 #0d1f1c #ffd76a"),
  bloomvale: palette("#4a3a7a #d68aa8 #ffe3cf #f3bcc0 #25122b #ffc2dd"),
  sunsands: palette("#2f6f96 #f0b47a #fff3cf #f6cf94 #381a14 #fff0b0"),
  mirewood: palette("#0c1f22 #3b6350 #cfdc8e #86a070 #06110e #d6ff7a"),
  frostmarch: palette("#16305c #7aa9d6 #f4faff #cfe2f4 #0c1730 #bff0ff"),
  skyreach: palette("#2a62c4 #8fc6f2 #fff8e6 #e9f1fb #16264a #fff3c4"),
  stormcoast: palette("#0e1620 #3c5566 #c8dcd8 #7f9aa0 #060b10 #cdeeff"),
  duskvale: TITLE_PALETTE,
  gloomfen: palette("#090b1c #27335c #93b4c4 #55708e #04050d #8affe0"),
  ashfall: palette("#241f22 #70615c #f0d2b4 #b39f92 #120e0f #ff9a5a"),
  emberdeep: palette("#14060a #7a1c14 #ffb347 #d4562a #0e0405 #ffd257"),
  voidreach: palette("#04020e #32186a #e7b4ff #8457c4 #05020c #9ff4ff"),
};

/** `late` is the biome's second visit, at another hour. */
export function paletteOf({ biome }: { biome: string; late: boolean }): Palette {
  const found = PALETTES[biome];
  if (!found) throw new Error(`The biome "${biome}" has no palette.`);
  return found;
}
