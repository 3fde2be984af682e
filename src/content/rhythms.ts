import type { BlowStyle, Rhythm, Table } from "../sim/types/index.ts";

type Beat = Rhythm["blows"][number];

export const beat = (after: number, style: BlowStyle = "plain"): Beat => ({ after, style });
export const rhythm = (...blows: Beat[]): Rhythm => ({ blows });

export const rhythms: Table<Rhythm> = {
  single: rhythm(beat(1000)),
  double: rhythm(beat(1000), beat(500)),
  gallop: rhythm(beat(1000), beat(400), beat(750)),
  held: rhythm(beat(1600, "held")),
  feint: rhythm(beat(1500, "feint")),
  unparryable: { ...rhythm(beat(1000)), unparryable: true },
  beam: rhythm(beat(1000, "beam")),

  // Only Wardens use these. Each joins rhythms from above, keeping their gaps.
  "held-double": rhythm(beat(1600, "held"), beat(500)),
  "late-second": rhythm(beat(1000), beat(1600, "held")),
  "feint-double": rhythm(beat(1500, "feint"), beat(500)),
  drumroll: rhythm(beat(1000), beat(500), beat(1000), beat(500)),
  stampede: rhythm(beat(1000), beat(400), beat(750), beat(1600, "held")),
  toll: rhythm(beat(1600, "held"), beat(1600, "held"), beat(1600, "held")),
  "beam-quick": rhythm(beat(1000, "beam"), beat(500)),
  "quick-beam": rhythm(beat(1000), beat(1000, "beam")),
  "two-beams": rhythm(beat(1000, "beam"), beat(1000, "beam")),
  masque: rhythm(beat(1500, "feint"), beat(400), beat(750)),
};
