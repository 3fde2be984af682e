/** A biome's whole look comes from six colours, each `#rrggbb`. */
export interface Palette {
  readonly zenith: string;
  readonly mid: string;
  readonly horizon: string;
  readonly fog: string;
  readonly ink: string;
  readonly accent: string;
}

export function palette(colours: string): Palette {
  const [zenith = "", mid = "", horizon = "", fog = "", ink = "", accent = ""] = colours.split(" ");
  return { zenith, mid, horizon, fog, ink, accent };
}

const PALETTES: Readonly<Record<string, Palette>> = {
  greenway: palette("#1f4a5c #6fa58f #fbe7a6 #c9d9a0 #0d1f1c #ffd76a"),
  bloomvale: palette("#4a3a7a #d68aa8 #ffe3cf #f3bcc0 #25122b #ffc2dd"),
  sunsands: palette("#2f6f96 #f0b47a #fff3cf #f6cf94 #381a14 #fff0b0"),
  mirewood: palette("#0c1f22 #3b6350 #cfdc8e #86a070 #06110e #d6ff7a"),
  frostmarch: palette("#16305c #7aa9d6 #f4faff #cfe2f4 #0c1730 #bff0ff"),
  skyreach: palette("#2a62c4 #8fc6f2 #fff8e6 #e9f1fb #16264a #fff3c4"),
  stormcoast: palette("#0e1620 #3c5566 #c8dcd8 #7f9aa0 #060b10 #cdeeff"),
  duskvale: palette("#1d1440 #a2466a #ffc07a #d9806c #150a1c #ffcf7a"),
  gloomfen: palette("#090b1c #27335c #93b4c4 #55708e #04050d #8affe0"),
  ashfall: palette("#241f22 #70615c #f0d2b4 #b39f92 #120e0f #ff9a5a"),
  emberdeep: palette("#14060a #7a1c14 #ffb347 #d4562a #0e0405 #ffd257"),
  voidreach: palette("#04020e #32186a #e7b4ff #8457c4 #05020c #9ff4ff"),
};

/** The same places by moonlight, at dawn or under a storm. */
const LATE_PALETTES: Readonly<Record<string, Palette>> = {
  bloomvale: palette("#0b0d30 #45408c #f2c6ee #9a84c8 #0c0820 #ffb3e6"),
  sunsands: palette("#070c2a #2c4488 #cfe0f4 #8496c8 #0a0c22 #ffd98a"),
  mirewood: palette("#2a1a2c #96603c #ffdc8a #c49a5a #160d08 #c8ff6a"),
  frostmarch: palette("#04121f #17596a #c2fbe6 #6cb4b4 #04101a #8dffc4"),
  skyreach: palette("#35286e #e8788a #ffe2a0 #f8b8a0 #26123a #fff0b8"),
  stormcoast: palette("#1e0f26 #84384a #ffbe8c #b87670 #10060e #a8f4ff"),
  emberdeep: palette("#040818 #17348c #a4e8ff #4484d4 #030512 #b6f6ff"),
  voidreach: palette("#1c1030 #9c6478 #fff2cc #dcb094 #120818 #ffe9a8"),
};

/** `late` is the biome's second visit, at another hour. */
export function paletteOf({ biome, late }: { biome: string; late: boolean }): Palette {
  const found = (late ? LATE_PALETTES[biome] : undefined) ?? PALETTES[biome];
  if (!found) throw new Error(`The biome "${biome}" has no palette.`);
  return found;
}
