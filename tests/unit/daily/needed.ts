const TABLES = [
  "walkers",
  "companions",
  "pools",
  "biomes",
  "rules",
  "foes",
  "rhythms",
  "statuses",
  "skills",
  "weaponSkills",
  "supplies",
  "bases",
  "sets",
  "boons",
  "prizes",
  "bounties",
  "terms",
  "bends",
];

/** Every string and key, however deep. Any of them may be an id. */
function wordsIn(data) {
  if (typeof data === "string") return [data];
  return data instanceof Object ? Object.entries(data).flatMap(([k, v]) => [k, ...wordsIn(v)]) : [];
}

/** An entry without what only a journey reads: packs outside the day's pool, when a base drops, and habits. */
function trimmed(content, table, entry) {
  const isDrawn = ({ foes }) => foes.every((foe) => content.pools.daily.foes.includes(foe));
  if (table === "biomes")
    return { ...entry, packs: entry.packs.filter(isDrawn), elites: entry.elites.filter(isDrawn) };
  if (table === "bases") return { ...entry, from: 1 };
  return table === "walkers" ? { ...entry, habits: null } : entry;
}

/** The part of the content that can be reached from the Daily Road's plan, by following ids. */
export function neededByDaily(content) {
  const { daily, tunables } = content;
  const stretches = content.route.filter(({ warden }) => daily.wardens.includes(warden));
  const { demo: _demo, danger: _danger, loot, ...used } = tunables;
  const needed = {
    daily,
    tunables: {
      ...used,
      // A day has no second attempt at its leg.
      fall: {},
      loot: {
        itemScale: loot.itemScale,
        rarityScale: loot.rarityScale,
        levelsPerLeg: loot.levelsPerLeg,
      },
    },
    route: Object.fromEntries(stretches.map((stretch) => [stretch.warden, stretch])),
    ...Object.fromEntries(TABLES.map((table) => [table, {}])),
  };
  // A set's loop also visits what is added during it.
  const ids = new Set(wordsIn([daily, stretches]));
  for (const id of ids) {
    for (const table of TABLES.filter((name) => Object.hasOwn(content[name], id))) {
      needed[table][id] = trimmed(content, table, content[table][id]);
      // A foe's moves can be stolen, as skills named for both.
      if (table === "foes")
        for (const move in content.foes[id].moves) ids.add([id, move].join("-"));
      for (const word of wordsIn(needed[table][id])) ids.add(word);
    }
  }
  return needed;
}
