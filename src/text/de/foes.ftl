foe-briar-wolf = Dornwolf
move-briar-wolf-bite = Biss
move-briar-wolf-worry = Zerren
move-briar-wolf-run-down = Hetze
move-briar-wolf-onslaught = An die Kehle

foe-dusk-moth = Dämmer{"\u00AD"}motte
move-dusk-moth-flit = Flattern
move-dusk-moth-dust = Flügelstaub

foe-stump-troll = Stumpf{"\u00AD"}troll
move-stump-troll-swat = Klaps
move-stump-troll-heave = Hauruck
move-stump-troll-timber = Baum fällt

foe-orchid-mantis = Blüten{"\u00AD"}mantis
move-orchid-mantis-false-bloom = Trugblüte
move-orchid-mantis-shears = Scheren
move-orchid-mantis-onslaught = Letztes Gebet

foe-thistle-boar = Distel{"\u00AD"}keiler
move-thistle-boar-gore = Hauer
move-thistle-boar-bristle = Borsten
move-thistle-boar-trample = Trampeln
move-thistle-boar-onslaught = Kopfüber

foe-hive-keeper = Imker
move-hive-keeper-open-hive = Korb auf
move-hive-keeper-smoke = Rauch
move-hive-keeper-ladle = Kelle
move-hive-keeper-onslaught = Das ganze Volk

foe-glass-scorpion = Glas{"\u00AD"}skorpion
move-glass-scorpion-pincers = Zangen
move-glass-scorpion-sting = Stich
move-glass-scorpion-onslaught = Splitter

foe-gilt-scarab = Goldkäfer
move-gilt-scarab-nip = Zwicken
move-gilt-scarab-roll = Rollen
move-gilt-scarab-gild = Vergolden

foe-dune-seer = Dünen{"\u00AD"}seherin
move-dune-seer-foretell = Weissagung
move-dune-seer-mirage = Trugbild
move-dune-seer-sunlance = Sonnenlanze
move-dune-seer-onslaught = Wie geweissagt

foe-bog-toad = Moorkröte
move-bog-toad-tongue = Zunge
move-bog-toad-swell = Aufblähen
move-bog-toad-belly-flop = Platscher
move-bog-toad-onslaught = Am Stück

foe-mire-lamprey = Neunauge
move-mire-lamprey-latch = Festsaugen
move-mire-lamprey-coil = Umschlingen

foe-spore-crone = Sporenhexe
move-spore-crone-spores = Sporen
move-spore-crone-stir = Aufrühren
move-spore-crone-ripen = Reifen
move-spore-crone-onslaught = Bovist

foe-rime-lynx = Frostluchs
move-rime-lynx-rake = Kratzer
move-rime-lynx-pounce = Sprung
move-rime-lynx-onslaught = Weißer Tod

foe-old-tusker = Altes Mammut
move-old-tusker-tusk = Stoßzahn
move-old-tusker-dig-in = Stemmen
move-old-tusker-snowplough = Schneepflug
move-old-tusker-onslaught = Lawine

foe-snow-wraith = Schnee{"\u00AD"}geist
move-snow-wraith-icicles = Eiszapfen
move-snow-wraith-lullaby = Wiegenlied

foe-cliff-harpy = Fels{"\u00AD"}harpyie
move-cliff-harpy-snatch = Entreißen
move-cliff-harpy-talons = Krallen
move-cliff-harpy-shriek = Kreischen
move-cliff-harpy-onslaught = Über die Kante

foe-cloud-ram = Wolken{"\u00AD"}widder
move-cloud-ram-butt = Kopfstoß
move-cloud-ram-back-up = Anlauf
move-cloud-ram-thunderhead = Donnerkopf
move-cloud-ram-onslaught = Wolkenbruch

foe-razor-swift = Klingen{"\u00AD"}segler
move-razor-swift-slice = Schnitt
move-razor-swift-stoop = Sturzflug
move-razor-swift-wheel = Kehre

foe-wreck-crab = Wrack{"\u00AD"}krabbe
move-wreck-crab-claw = Schere
move-wreck-crab-broadside = Breitseite
move-wreck-crab-onslaught = Kielholen

foe-storm-eel = Sturmaal
move-storm-eel-jolt = Stromstoß
move-storm-eel-arc = Lichtbogen
move-storm-eel-onslaught = Zitterwasser

foe-drowned-sailor = Ertrun{"\u00AD"}kener
move-drowned-sailor-anchor = Anker
move-drowned-sailor-drag-under = In die Tiefe

foe-scarecrow = Vogel{"\u00AD"}scheuche
move-scarecrow-sickle = Sichel
move-scarecrow-play-dead = Totstellen
move-scarecrow-flail = Flegel
move-scarecrow-onslaught = Krähenschwarm

foe-vesper-bat = Abend{"\u00AD"}segler
move-vesper-bat-sip = Nippen
move-vesper-bat-screech = Schrillen

foe-grave-hound = Grabhund
move-grave-hound-maul = Zerfleischen
move-grave-hound-drag-down = Niederreißen
move-grave-hound-onslaught = Unter die Erde

foe-false-lantern = Irrlaterne
move-false-lantern-lure = Locken
move-false-lantern-gulp = Schlucken
move-false-lantern-onslaught = Licht aus

foe-stilt-heron = Stelz{"\u00AD"}reiher
move-stilt-heron-wade = Waten
move-stilt-heron-stillness = Stillstand
move-stilt-heron-spearfish = Fischstechen
move-stilt-heron-onslaught = Von oben

foe-reed-piper = Schilf{"\u00AD"}pfeifer
move-reed-piper-low-note = Tiefer Ton
move-reed-piper-reel = Reigen
move-reed-piper-high-note = Hoher Ton
move-reed-piper-onslaught = Letztes Lied

foe-cinder-knight = Glutritter
move-cinder-knight-brand = Brandmal
move-cinder-knight-bash = Stoß
move-cinder-knight-onslaught = Verbrannter Eid

foe-ash-vulture = Aschegeier
move-ash-vulture-pick-over = Fleddern
move-ash-vulture-swoop = Herabstoßen
move-ash-vulture-feast = Festmahl

foe-urn-bearer = Urnen{"\u00AD"}träger
move-urn-bearer-ashes = Asche
move-urn-bearer-pour = Ausschütten
move-urn-bearer-lid = Deckel
move-urn-bearer-onslaught = Asche zu Asche

foe-slag-golem = Schlacken{"\u00AD"}golem
move-slag-golem-molten-fist = Glutfaust
move-slag-golem-spatter = Spritzer
move-slag-golem-onslaught = Schmelze

foe-forge-imp = Glutkobold
move-forge-imp-tongs = Zange
move-forge-imp-hot-rivet = Heiße Niete

foe-salamander = Salamander
move-salamander-spit = Feuerspeien
move-salamander-tail-lash = Schwanzhieb
move-salamander-onslaught = Feuerwalze

foe-star-eater = Stern{"\u00AD"}fresser
move-star-eater-swallow = Verschlingen
move-star-eater-spit-stars = Sternspeien
move-star-eater-onslaught = Leerer Himmel

foe-hollow-twin = Hohler Zwilling
move-hollow-twin-your-strike = Dein Hieb
move-hollow-twin-your-brace = Deine Deckung
move-hollow-twin-your-cleave = Dein Spalter
move-hollow-twin-onslaught = Dein Ärgstes

foe-watcher = Beobachter
move-watcher-blink = Blinzeln
move-watcher-stare = Starren

foe-mimic = Beißtruhe
move-mimic-snap = Schnappen
move-mimic-chatter = Klappern
move-mimic-slam-shut = Zuklappen

foe-antlered-warden = Der Geweih{"\u00AD"}wächter
move-antlered-warden-reap = Mahd
move-antlered-warden-high-swing = Hoher Schwung
move-antlered-warden-harvest = Ernte
move-antlered-warden-lower-antlers = Geweih senken
move-antlered-warden-wild-charge = Ansturm
move-antlered-warden-bellow = Röhren

foe-rose-widow = Die Rosenwitwe
move-rose-widow-curtsy = Knicks
move-rose-widow-needlework = Nadelarbeit
move-rose-widow-full-bloom = Volle Blüte
move-rose-widow-last-dance = Letzter Tanz
move-rose-widow-embrace = Umarmung

foe-hourglass-king = Der Sanduhr{"\u00AD"}könig
move-hourglass-king-sceptre = Zepter
move-hourglass-king-running-sand = Rinnender Sand
move-hourglass-king-stolen-hour = Stundenraub
move-hourglass-king-turn-the-glass = Glas wenden
move-hourglass-king-sandstorm = Sandsturm

foe-mother-root = Mutter Wurzel
move-mother-root-bough = Ast
move-mother-root-open-cage = Käfig auf
move-mother-root-creepers = Ranken
move-mother-root-strangle = Würgegriff
move-mother-root-upheaval = Aufwühlen

foe-winter-bear = Der Winterbär
move-winter-bear-slumber = Schlummer
move-winter-bear-turn-over = Umdrehen
move-winter-bear-maul = Pranke
move-winter-bear-rear-up = Aufrichten
move-winter-bear-icefall = Eissturz
move-winter-bear-rampage = Toben

foe-gale-roc = Der Sturmgreif
move-gale-roc-buffet = Bö
move-gale-roc-talon = Kralle
move-gale-roc-soar = Aufsteigen
move-gale-roc-skyfall = Himmelssturz
move-gale-roc-downdraught = Fallwind

foe-lighthouse-keeper = Der Turmwärter
move-lighthouse-keeper-boat-hook = Bootshaken
move-lighthouse-keeper-beam = Strahl
move-lighthouse-keeper-sweeping-beam = Leuchtkegel
move-lighthouse-keeper-breakers = Brecher
move-lighthouse-keeper-foghorn = Nebelhorn

foe-headless-rider = Der Kopflose Reiter
move-headless-rider-canter = Galopp
move-headless-rider-ride-by = Vorbeiritt
move-headless-rider-ride-down = Niederreiten
move-headless-rider-thrown-head = Kopfwurf
move-headless-rider-trample = Trampeln

foe-ferryman = Der Fährmann
move-ferryman-pole = Stange
move-ferryman-fare = Fährgeld
move-ferryman-cold-wake = Kielwasser
move-ferryman-crossing = Überfahrt
move-ferryman-undertow = Sog

foe-bell-mourner = Die Glöcknerin
move-bell-mourner-clapper = Klöppel
move-bell-mourner-peal = Geläut
move-bell-mourner-knell = Grabgeläut
move-bell-mourner-keening = Wehklage

foe-deep-smith = Der Tiefen{"\u00AD"}schmied
move-deep-smith-hammer = Hammer
move-deep-smith-four-hands = Vier Hände
move-deep-smith-reforge = Umschmieden
move-deep-smith-quench = Abschrecken
move-deep-smith-anvil-drop = Amboss

foe-unlit-one = Das Lichtlose
move-unlit-one-pinch = Kneifen
move-unlit-one-snuff = Auslöschen
move-unlit-one-corona = Korona
move-unlit-one-totality = Finsternis
move-unlit-one-smother = Ersticken

foe-moth-queen = Die Motten{"\u00AD"}königin
move-moth-queen-brood = Brut
move-moth-queen-wing-beat = Flügelschlag
move-moth-queen-moon-dust = Mondstaub
move-moth-queen-courtship = Balz
move-moth-queen-dust-storm = Staubsturm

foe-night-sphinx = Die Nacht{"\u00AD"}sphinx
move-night-sphinx-paw = Tatze
move-night-sphinx-riddle = Rätsel
move-night-sphinx-two-answers = Zwei Antworten
move-night-sphinx-three-ages = Drei Alter
move-night-sphinx-verdict = Urteil

foe-mire-hydra = Die Moorhydra
move-mire-hydra-two-heads = Zwei Köpfe
move-mire-hydra-three-heads = Drei Köpfe
move-mire-hydra-four-heads = Vier Köpfe
move-mire-hydra-bile = Galle
move-mire-hydra-coil = Umschlingen

foe-glacier-giant = Der Gletscher{"\u00AD"}riese
move-glacier-giant-tread = Tritt
move-glacier-giant-boulder = Findling
move-glacier-giant-lift-the-ice = Eis stemmen
move-glacier-giant-calving = Eisbruch

foe-kite-dragon = Der Papier{"\u00AD"}drache
move-kite-dragon-loop = Salto
move-kite-dragon-streamers = Bänder
move-kite-dragon-cut-string = Schnurriss
move-kite-dragon-festival-fire = Feuerwerk
move-kite-dragon-tangle = Verheddern

foe-leviathan = Der Leviathan
move-leviathan-swell = Dünung
move-leviathan-fluke = Fluke
move-leviathan-sound = Abtauchen
move-leviathan-breach = Walsprung
move-leviathan-great-waves = Große Wogen
move-leviathan-whirlpool = Strudel

foe-cinder-phoenix = Der Asche{"\u00AD"}phönix
move-cinder-phoenix-pinions = Schwingen
move-cinder-phoenix-dive = Sturzflug
move-cinder-phoenix-burn-down = Abbrennen
move-cinder-phoenix-rebirth = Wiedergeburt
move-cinder-phoenix-new-fire = Neues Feuer
move-cinder-phoenix-heat-wave = Hitzewelle

foe-first-walker = Der Erste Wanderer
move-first-walker-old-strike = Der erste Hieb
move-first-walker-old-brace = Die erste Deckung
move-first-walker-old-trick = Ein alter Trick
move-first-walker-long-road = Der lange Weg
move-first-walker-raise-lantern = Laterne hoch
move-first-walker-daybreak = Morgenrot
move-first-walker-old-weight = Last des Weges

foe-keeper = Das Ich, das blieb
