foe-briar-wolf = Briar Wolf
move-briar-wolf-bite = Bite
move-briar-wolf-worry = Worry
move-briar-wolf-run-down = Run Down
move-briar-wolf-onslaught = For the Throat

foe-dusk-moth = Dusk Moth
move-dusk-moth-flit = Flit
move-dusk-moth-dust = Wing Dust

foe-stump-troll = Stump Troll
move-stump-troll-swat = Swat
move-stump-troll-heave = Heave
move-stump-troll-timber = Timber

foe-orchid-mantis = Orchid Mantis
move-orchid-mantis-false-bloom = False Bloom
move-orchid-mantis-shears = Shears
move-orchid-mantis-onslaught = Last Prayer

foe-thistle-boar = Thistle Boar
move-thistle-boar-gore = Gore
move-thistle-boar-bristle = Bristle
move-thistle-boar-trample = Trample
move-thistle-boar-onslaught = Headlong

foe-hive-keeper = Hive Keeper
move-hive-keeper-open-hive = Open the Hive
move-hive-keeper-smoke = Smoke
move-hive-keeper-ladle = Ladle
move-hive-keeper-onslaught = The Whole Hive

foe-glass-scorpion = Glass Scorpion
move-glass-scorpion-pincers = Pincers
move-glass-scorpion-sting = Sting
move-glass-scorpion-onslaught = Splinters

foe-gilt-scarab = Gilt Scarab
move-gilt-scarab-nip = Nip
move-gilt-scarab-roll = Roll
move-gilt-scarab-gild = Gild

foe-dune-seer = Dune Seer
move-dune-seer-foretell = Foretell
move-dune-seer-mirage = Mirage
move-dune-seer-sunlance = Sunlance
move-dune-seer-onslaught = As Foretold

foe-bog-toad = Bog Toad
move-bog-toad-tongue = Tongue
move-bog-toad-swell = Swell
move-bog-toad-belly-flop = Belly Flop
move-bog-toad-onslaught = Swallow Whole

foe-mire-lamprey = Mire Lamprey
move-mire-lamprey-latch = Latch On
move-mire-lamprey-coil = Coil

foe-spore-crone = Spore Crone
move-spore-crone-spores = Spores
move-spore-crone-stir = Stir the Pond
move-spore-crone-ripen = Ripen
move-spore-crone-onslaught = Puffball

foe-rime-lynx = Rime Lynx
move-rime-lynx-rake = Rake
move-rime-lynx-pounce = Pounce
move-rime-lynx-onslaught = White Death

foe-old-tusker = Old Tusker
move-old-tusker-tusk = Tusk
move-old-tusker-dig-in = Dig In
move-old-tusker-snowplough = Snowplough
move-old-tusker-onslaught = Avalanche

foe-snow-wraith = Snow Wraith
move-snow-wraith-icicles = Icicles
move-snow-wraith-lullaby = Lullaby

foe-cliff-harpy = Cliff Harpy
move-cliff-harpy-snatch = Snatch
move-cliff-harpy-talons = Talons
move-cliff-harpy-shriek = Shriek
move-cliff-harpy-onslaught = Over the Edge

foe-cloud-ram = Cloud Ram
move-cloud-ram-butt = Butt
move-cloud-ram-back-up = Back Up
move-cloud-ram-thunderhead = Thunderhead
move-cloud-ram-onslaught = Cloudburst

foe-razor-swift = Razor Swift
move-razor-swift-slice = Slice
move-razor-swift-stoop = Stoop
move-razor-swift-wheel = Wheel

foe-wreck-crab = Wreck Crab
move-wreck-crab-claw = Claw
move-wreck-crab-broadside = Broadside
move-wreck-crab-onslaught = Keelhaul

foe-storm-eel = Storm Eel
move-storm-eel-jolt = Jolt
move-storm-eel-arc = Arc
move-storm-eel-onslaught = Live Water

foe-drowned-sailor = Drowned Sailor
move-drowned-sailor-anchor = Anchor
move-drowned-sailor-drag-under = Drag Under

foe-scarecrow = Scarecrow
move-scarecrow-sickle = Sickle
move-scarecrow-play-dead = Play Dead
move-scarecrow-flail = Flail
move-scarecrow-onslaught = Murder of Crows

foe-vesper-bat = Vesper Bat
move-vesper-bat-sip = Sip
move-vesper-bat-screech = Screech

foe-grave-hound = Grave Hound
move-grave-hound-maul = Maul
move-grave-hound-drag-down = Drag Down
move-grave-hound-onslaught = Six Feet Down

foe-false-lantern = False Lantern
move-false-lantern-lure = Lure
move-false-lantern-gulp = Gulp
move-false-lantern-onslaught = Lights Out

foe-stilt-heron = Stilt Heron
move-stilt-heron-wade = Wade
move-stilt-heron-stillness = Stillness
move-stilt-heron-spearfish = Spearfish
move-stilt-heron-onslaught = From Above

foe-reed-piper = Reed Piper
move-reed-piper-low-note = Low Note
move-reed-piper-reel = Reel
move-reed-piper-high-note = High Note
move-reed-piper-onslaught = Last Tune

foe-cinder-knight = Cinder Knight
move-cinder-knight-brand = Brand
move-cinder-knight-bash = Bash
move-cinder-knight-onslaught = Burnt Oath

foe-ash-vulture = Ash Vulture
move-ash-vulture-pick-over = Pick Over
move-ash-vulture-swoop = Swoop
move-ash-vulture-feast = Feast

foe-urn-bearer = Urn Bearer
move-urn-bearer-ashes = Ashes
move-urn-bearer-pour = Pour
move-urn-bearer-lid = Lid
move-urn-bearer-onslaught = Ashes to Ashes

foe-slag-golem = Slag Golem
move-slag-golem-molten-fist = Molten Fist
move-slag-golem-spatter = Spatter
move-slag-golem-onslaught = Meltdown

foe-forge-imp = Forge Imp
move-forge-imp-tongs = Tongs
move-forge-imp-hot-rivet = Hot Rivet

foe-salamander = Salamander
move-salamander-spit = Spit Fire
move-salamander-tail-lash = Tail Lash
move-salamander-onslaught = Flashover

foe-star-eater = Star Eater
move-star-eater-swallow = Swallow
move-star-eater-spit-stars = Spit Stars
move-star-eater-onslaught = Empty Sky

foe-hollow-twin = Hollow Twin
move-hollow-twin-your-strike = Your Strike
move-hollow-twin-your-brace = Your Brace
move-hollow-twin-your-cleave = Your Cleave
move-hollow-twin-onslaught = Your Worst

foe-watcher = Watcher
move-watcher-blink = Blink
move-watcher-stare = Stare

foe-mimic = Mimic
move-mimic-snap = Snap
move-mimic-chatter = Chatter
move-mimic-slam-shut = Slam Shut

foe-antlered-warden = The Antlered Warden
move-antlered-warden-reap = Reap
move-antlered-warden-high-swing = High Swing
move-antlered-warden-harvest = Harvest
move-antlered-warden-lower-antlers = Lower Antlers
move-antlered-warden-wild-charge = Wild Charge
move-antlered-warden-bellow = Bellow

foe-rose-widow = The Rose Widow
move-rose-widow-curtsy = Curtsy
move-rose-widow-needlework = Needlework
move-rose-widow-full-bloom = Full Bloom
move-rose-widow-last-dance = Last Dance
move-rose-widow-embrace = Embrace

foe-hourglass-king = The Hourglass King
move-hourglass-king-sceptre = Sceptre
move-hourglass-king-running-sand = Running Sand
move-hourglass-king-stolen-hour = Stolen Hour
move-hourglass-king-turn-the-glass = Turn the Glass
move-hourglass-king-sandstorm = Sandstorm

foe-mother-root = Mother Root
move-mother-root-bough = Bough
move-mother-root-open-cage = Open a Cage
move-mother-root-creepers = Creepers
move-mother-root-strangle = Strangle
move-mother-root-upheaval = Upheaval

foe-winter-bear = The Winter Bear
move-winter-bear-slumber = Slumber
move-winter-bear-turn-over = Turn Over
move-winter-bear-maul = Maul
move-winter-bear-rear-up = Rear Up
move-winter-bear-icefall = Icefall
move-winter-bear-rampage = Rampage

foe-gale-roc = The Gale Roc
move-gale-roc-buffet = Buffet
move-gale-roc-talon = Talon
move-gale-roc-soar = Soar
move-gale-roc-skyfall = Skyfall
move-gale-roc-downdraught = Downdraught

foe-lighthouse-keeper = The Lighthouse Keeper
move-lighthouse-keeper-boat-hook = Boat Hook
move-lighthouse-keeper-beam = Beam
move-lighthouse-keeper-sweeping-beam = Sweeping Beam
move-lighthouse-keeper-breakers = Breakers
move-lighthouse-keeper-foghorn = Foghorn

foe-headless-rider = The Headless Rider
move-headless-rider-canter = Canter
move-headless-rider-ride-by = Ride By
move-headless-rider-ride-down = Ride Down
move-headless-rider-thrown-head = Thrown Head
move-headless-rider-trample = Trample

foe-ferryman = The Ferryman
move-ferryman-pole = Pole
move-ferryman-fare = The Fare
move-ferryman-cold-wake = Cold Wake
move-ferryman-crossing = Crossing
move-ferryman-undertow = Undertow

foe-bell-mourner = The Bell Mourner
move-bell-mourner-clapper = Clapper
move-bell-mourner-peal = Peal
move-bell-mourner-knell = Knell
move-bell-mourner-keening = Keening

foe-deep-smith = The Deep Smith
move-deep-smith-hammer = Hammer
move-deep-smith-four-hands = Four Hands
move-deep-smith-reforge = Reforge
move-deep-smith-quench = Quench
move-deep-smith-anvil-drop = Anvil

foe-unlit-one = The Unlit One
move-unlit-one-pinch = Pinch
move-unlit-one-snuff = Snuff
move-unlit-one-corona = Corona
move-unlit-one-totality = Totality
move-unlit-one-smother = Smother

foe-moth-queen = The Moth Queen
move-moth-queen-brood = Brood
move-moth-queen-wing-beat = Wingbeat
move-moth-queen-moon-dust = Moon Dust
move-moth-queen-courtship = Courtship
move-moth-queen-dust-storm = Dust Storm

foe-night-sphinx = The Night Sphinx
move-night-sphinx-paw = Paw
move-night-sphinx-riddle = Riddle
move-night-sphinx-two-answers = Two Answers
move-night-sphinx-three-ages = Three Ages
move-night-sphinx-verdict = Verdict

foe-mire-hydra = The Mire Hydra
move-mire-hydra-two-heads = Two Heads
move-mire-hydra-three-heads = Three Heads
move-mire-hydra-four-heads = Four Heads
move-mire-hydra-bile = Bile
move-mire-hydra-coil = Coil

foe-glacier-giant = The Glacier Giant
move-glacier-giant-tread = Tread
move-glacier-giant-boulder = Boulder
move-glacier-giant-lift-the-ice = Lift the Ice
move-glacier-giant-calving = Calving

foe-kite-dragon = The Kite Dragon
move-kite-dragon-loop = Loop
move-kite-dragon-streamers = Streamers
move-kite-dragon-cut-string = Cut String
move-kite-dragon-festival-fire = Festival Fire
move-kite-dragon-tangle = Tangle

foe-leviathan = The Leviathan
move-leviathan-swell = Swell
move-leviathan-fluke = Fluke
move-leviathan-sound = Sound
move-leviathan-breach = Breach
move-leviathan-great-waves = Great Waves
move-leviathan-whirlpool = Whirlpool

foe-cinder-phoenix = The Cinder Phoenix
move-cinder-phoenix-pinions = Pinions
move-cinder-phoenix-dive = Dive
move-cinder-phoenix-burn-down = Burn Down
move-cinder-phoenix-rebirth = Rebirth
move-cinder-phoenix-new-fire = New Fire
move-cinder-phoenix-heat-wave = Heat Wave

foe-first-walker = The First Walker
move-first-walker-old-strike = The First Strike
move-first-walker-old-brace = The First Brace
move-first-walker-old-trick = An Old Trick
move-first-walker-long-road = The Long Road
move-first-walker-raise-lantern = Raise the Lantern
move-first-walker-daybreak = Daybreak
move-first-walker-old-weight = Weight of the Road

foe-keeper = The One Who Stayed
