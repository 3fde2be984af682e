import type { Pool } from "../../sim/types/index.ts";
import { ids } from "../shorthand.ts";

export const dailyPool: Pool = {
  boons: ids(`
    forked-lightning sunburst kindling pyre ghost-wolf whirling-steel hailstorm undertow
    falling-star miasma adder-tooth heavy-hand war-drum iron-answer coiled-spring soft-rain
    briar-coat deep-roots full-cup empty-hands blood-ink open-veins cold-iron steady-beat
    daredevil fencing-master winter-breath spite owl-eyes mist-step bell-ringer no-quarter
    crushing-weight high-wick night-eyes lamplighter ambush slow-fuse headsman last-stand
    red-thirst glass-heart small-mercy apothecary hard-lessons tempest supernova
    firestorm wild-hunt maelstrom black-bloom walking-keep red-eclipse
    last-word drillmaster quick-change spendthrift contagion carrion-eye bitter-cup red-harvest
    earthshaker perfect-form deep-winter battle-hymn thousand-cuts thorn-throne storm-glass guillotine
    thin-ice open-door last-breath beacon crescendo plague-doctor puppeteer duel-to-death
    unbroken-thread encore overflow hall-of-echoes stuck-clock undying-fire slow-rot dominoes
    second-hand echoing-word red-ledger living-wall fools-grace
    change-of-step walking-song sure-footing well-packed held-breath second-intention spilt-wine open-line
    tallow afterglow last-drop moth-light overtone mortar sounding-wall high-belfry slipped-leash hackles
    marrow-bone locked-jaw one-for-sorrow two-for-joy light-fingers bright-hoard
  `),
  /** None grants a skill, so a turn has few enough choices for a run to be watched from its link. */
  bases: ids(`
    road-sword riders-sabre greatsword ember-brand court-rapier oathbreaker bread-knife
    wolfpack-claw adder-kris parrying-dagger bonesaw last-word hatchet bearded-axe labrys
    headsmans-moon ice-biter red-harvest fence-mallet crows-beak morning-star quarry-maul
    ironbound-anvil kings-mace ash-spear boar-spear tide-trident glaive harpoon last-banner
    hay-scythe long-mower briar-hook twin-sorrow waning-moon void-reaper shortbow steppe-bow
    blackthorn-bow yew-longbow horn-bow roc-wing walking-staff shepherds-crook dawn-staff
    rime-staff antler-staff moon-cradle hazel-wand wishing-star quartz-wand seers-lens
    everlit-taper storm-fork iron-quoit four-winds swift-wheel mill-saw fortunes-wheel
    whirlpool-disc dawn-vestment ironbound-plate wolfpack-pelt tide-scale ember-scale
    void-shroud wolfpack-hood void-cowl dawn-halo ember-crown ironbound-helm tide-helm
    ember-treads void-steps ironbound-sabatons wolfpack-paws tide-waders dawn-sandals
    wolfpack-fang ember-heart ironbound-signet tide-pearl void-eye dawn-star
  `),
  foes: ids(`
    briar-wolf dusk-moth stump-troll orchid-mantis thistle-boar hive-keeper gilt-scarab
    glass-scorpion dune-seer mire-lamprey bog-toad spore-crone rime-lynx old-tusker snow-wraith
    razor-swift cliff-harpy cloud-ram wreck-crab storm-eel drowned-sailor vesper-bat scarecrow
    grave-hound stilt-heron false-lantern reed-piper ash-vulture cinder-knight urn-bearer
    forge-imp salamander slag-golem hollow-twin star-eater watcher
  `),
  prizes: ["lesson", "salve", "oil"],
  /** Those that pay in neither loot nor gold. */
  bounties: ["lightning", "barehanded", "sure-handed"],
  /** They pay in points. An empty pouch would cost nothing to one who has drunk both potions. */
  terms: ids("enraged winded rising plated bloodied unshielded"),
  marks: ids(`
    thorned armoured vampiric frenzied venomous shrouded smouldering draining
  `),
};
