import type { Numbering } from "../../sim/types/index.ts";
import { ids } from "../shorthand.ts";

/**
 * A duel's link names each thing by its place in one of these lists. Links outlive releases, so add
 * only at a list's end, and never move or remove an id, even one that has left the game.
 */
export const numbering: Numbering = {
  walkers: ids(`
    wayfarer duellist lampwright bell-bearer houndkeeper magpie
  `),
  skins: ids(`
    beta wireframe glitch void-chrome
  `),
  biomes: ids(`
    greenway bloomvale sunsands mirewood frostmarch skyreach stormcoast duskvale gloomfen ashfall
    emberdeep voidreach
  `),
  bases: ids(`
    road-sword riders-sabre greatsword ember-brand court-rapier oathbreaker bread-knife
    wolfpack-claw adder-kris parrying-dagger bonesaw last-word hatchet bearded-axe labrys
    headsmans-moon ice-biter red-harvest fence-mallet crows-beak morning-star quarry-maul
    ironbound-anvil kings-mace ash-spear boar-spear tide-trident glaive harpoon last-banner
    hay-scythe long-mower briar-hook twin-sorrow waning-moon void-reaper shortbow steppe-bow
    blackthorn-bow yew-longbow horn-bow roc-wing walking-staff shepherds-crook dawn-staff rime-staff
    antler-staff moon-cradle hazel-wand wishing-star quartz-wand seers-lens everlit-taper storm-fork
    iron-quoit four-winds swift-wheel mill-saw fortunes-wheel whirlpool-disc travel-cloak
    pilgrims-cape moth-mantle leather-jerkin poachers-vest duelling-doublet ring-mail briar-mail
    storm-hauberk hermits-robe dawn-vestment star-robe dented-cuirass ironbound-plate bell-plate
    sheepskin wolfpack-pelt bear-coat lizard-scale tide-scale ember-scale beggars-rags void-shroud
    grave-wrappings wool-hood wolfpack-hood void-cowl leather-cap feathered-cap candle-cap
    horned-helm ram-helm antler-helm tin-crown dawn-halo ember-crown straw-hat witchs-hat
    wreckers-tricorn pot-helm ironbound-helm tide-helm fox-mask plague-mask mourning-mask
    plumed-helm crested-helm winged-helm walking-boots hobnails ember-treads soft-shoes
    dancing-slippers void-steps tin-greaves ironbound-sabatons spiked-greaves fur-boots
    wolfpack-paws snowshoes fen-waders tide-waders riding-boots pilgrims-sandals dawn-sandals
    winged-sandals milk-tooth wolfpack-fang healing-herb bramble-knot flint-and-steel ember-heart
    copper-ring ironbound-signet snail-shell tide-pearl prayer-beads moon-locket glass-eye void-eye
    sun-penny dawn-star goat-bell thunder-bell leech-jar little-hourglass rusty-key skeleton-key
    crow-feather phoenix-feather
  `),
  skills: ids(`
    ember-cleave riposte flurry envenom rend whirlwind sunder shield-slam skewer set-spear reap
    last-rites take-aim volley frost-ring starfall cinder ignite ricochet orbit war-cry headbutt
    vanish still-mind decree mend flare bramble blood-price thunderclap wildfire tempered-cleave
    lightning-riposte guarded-riposte blur opening-cuts nightshade quicken-venom hamstring butcher
    cyclone blood-wheel quake shatter bastion battering-ram pinning-skewer chain-skewer pike-wall
    impale soul-reap winnow requiem grave-gift hawk-eye snap-shot arrow-storm heartseeker whiteout
    ice-lance meteor-shower pole-star cinder-spray slow-coal detonate fan-flames wild-ricochet
    homing-ring razor-orbit warding-orbit wild-charge last-dance stolen-hour strangle slumber
    skyfall sweeping-beam ride-down fare knell reforge snuff moon-dust riddle four-heads calving
    festival-fire breach rebirth daybreak
  `),
  boons: ids(`
    forked-lightning sunburst kindling pyre ghost-wolf whirling-steel hailstorm undertow
    falling-star miasma adder-tooth heavy-hand war-drum iron-answer coiled-spring soft-rain
    briar-coat deep-roots full-cup empty-hands blood-ink open-veins cold-iron steady-beat daredevil
    fencing-master winter-breath spite owl-eyes mist-step last-word drillmaster quick-change
    spendthrift contagion carrion-eye bitter-cup red-harvest bell-ringer no-quarter crushing-weight
    high-wick night-eyes lamplighter ambush slow-fuse headsman last-stand red-thirst glass-heart
    small-mercy apothecary magpie-luck hard-lessons tempest supernova firestorm wild-hunt maelstrom
    black-bloom walking-keep red-eclipse earthshaker perfect-form deep-winter battle-hymn
    thousand-cuts thorn-throne storm-glass guillotine thin-ice open-door last-breath black-lantern
    beacon crescendo plague-doctor puppeteer duel-to-death unbroken-thread tally-stick
    bell-collector encore scar-tissue overflow hall-of-echoes stuck-clock undying-fire slow-rot
    dominoes second-hand echoing-word red-ledger living-wall fools-grace crimson-tide change-of-step
    walking-song sure-footing well-packed held-breath second-intention spilt-wine open-line tallow
    afterglow last-drop moth-light overtone mortar sounding-wall high-belfry slipped-leash hackles
    marrow-bone locked-jaw one-for-sorrow two-for-joy light-fingers bright-hoard
  `),
  givens: ids(`
    mossback grudge thistle tallow nettle ember crumb vesper soot hob rust wick gloam turnip ash
    drizzle morrow bramble rook blister hollow moth thunder pebble winter gristle nobody marigold
    doom puddle sorrow kevin
  `),
  epithets: ids(`
    unbudged last-biscuit nine-scars wet-socks lamp-eater overdue long-dusk twice-buried mostly-tame
    iron-thumb sleepless cold-soup road-ender unsorry many-knees dawn-thief offbeat geese black-bell
    just-leaving hungry short-wick oathless next-door storm-shod polite last-light taller crows
    unread inevitable again
  `),
  greetings: ids(`
    waiting nothing-personal lantern dance kettle shorter closed practised friends listen dug mother
    owe crows blink gentle walked thumb sorry dark toll work remember feint missed luck turn three
    song boots silence boo
  `),
};
