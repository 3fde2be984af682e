/** The areas that the Pilgrimage's screens say, which between them name nearly all that a run can hold. */
export const PILGRIMAGE_WORDS = [
  "pilgrimage",
  "nights",
  "walkers",
  "achievements",
  "records",
  "places",
  "rules",
  "foes",
  "boons",
  "items",
  "play",
  "pick",
  "build",
  "share",
  "links",
];
