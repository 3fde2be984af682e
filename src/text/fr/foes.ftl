foe-briar-wolf = Loup des ronces
move-briar-wolf-bite = Morsure
move-briar-wolf-worry = Harcèlement
move-briar-wolf-run-down = Curée
move-briar-wolf-onslaught = À la gorge

foe-dusk-moth = Phalène du soir
move-dusk-moth-flit = Voltige
move-dusk-moth-dust = Poudre d’aile

foe-stump-troll = Troll des souches
move-stump-troll-swat = Taloche
move-stump-troll-heave = Ahan
move-stump-troll-timber = Abattage

foe-orchid-mantis = Mante orchidée
move-orchid-mantis-false-bloom = Fausse fleur
move-orchid-mantis-shears = Cisailles
move-orchid-mantis-onslaught = Dernière prière

foe-thistle-boar = Sanglier-chardon
move-thistle-boar-gore = Boutoir
move-thistle-boar-bristle = Hérissement
move-thistle-boar-trample = Piétinement
move-thistle-boar-onslaught = Tête baissée

foe-hive-keeper = Maître des ruches
move-hive-keeper-open-hive = Essaimage
move-hive-keeper-smoke = Enfumage
move-hive-keeper-ladle = Louche
move-hive-keeper-onslaught = Toute la ruche

foe-glass-scorpion = Scorpion de verre
move-glass-scorpion-pincers = Pinces
move-glass-scorpion-sting = Dard
move-glass-scorpion-onslaught = Mille éclats

foe-gilt-scarab = Scarabée doré
move-gilt-scarab-nip = Pincement
move-gilt-scarab-roll = Roulade
move-gilt-scarab-gild = Dorure

foe-dune-seer = Oracle des dunes
move-dune-seer-foretell = Présage
move-dune-seer-mirage = Mirage
move-dune-seer-sunlance = Lance solaire
move-dune-seer-onslaught = C’était écrit

foe-bog-toad = Crapaud des marais
move-bog-toad-tongue = Langue
move-bog-toad-swell = Gonflement
move-bog-toad-belly-flop = Écrasement
move-bog-toad-onslaught = Tout rond

foe-mire-lamprey = Lamproie des vases
move-mire-lamprey-latch = Ventouse
move-mire-lamprey-coil = Étreinte

foe-spore-crone = Vieille aux spores
move-spore-crone-spores = Spores
move-spore-crone-stir = Remous
move-spore-crone-ripen = Mûrissement
move-spore-crone-onslaught = Vesse-de-loup

foe-rime-lynx = Lynx de givre
move-rime-lynx-rake = Griffade
move-rime-lynx-pounce = Bond
move-rime-lynx-onslaught = Mort blanche

foe-old-tusker = Vieux mammouth
move-old-tusker-tusk = Défense
move-old-tusker-dig-in = Ancrage
move-old-tusker-snowplough = Chasse-neige
move-old-tusker-onslaught = Avalanche

foe-snow-wraith = Spectre des neiges
move-snow-wraith-icicles = Glaçons
move-snow-wraith-lullaby = Berceuse

foe-cliff-harpy = Harpie des falaises
move-cliff-harpy-snatch = Rapine
move-cliff-harpy-talons = Serres
move-cliff-harpy-shriek = Cri strident
move-cliff-harpy-onslaught = Dans le vide

foe-cloud-ram = Bélier des nues
move-cloud-ram-butt = Coup de corne
move-cloud-ram-back-up = Élan
move-cloud-ram-thunderhead = Front d’orage
move-cloud-ram-onslaught = Trombe

foe-razor-swift = Martinet-rasoir
move-razor-swift-slice = Entaille
move-razor-swift-stoop = Piqué
move-razor-swift-wheel = Virevolte

foe-wreck-crab = Crabe d’épave
move-wreck-crab-claw = Pince
move-wreck-crab-broadside = Bordée
move-wreck-crab-onslaught = Grande cale

foe-storm-eel = Anguille d’orage
move-storm-eel-jolt = Décharge
move-storm-eel-arc = Arc
move-storm-eel-onslaught = Eau vive

foe-drowned-sailor = Marin noyé
move-drowned-sailor-anchor = Ancre
move-drowned-sailor-drag-under = Noyade

foe-scarecrow = Épouvantail
move-scarecrow-sickle = Faucille
move-scarecrow-play-dead = Faux mort
move-scarecrow-flail = Fléau
move-scarecrow-onslaught = Nuée de corbeaux

foe-vesper-bat = Noctule des vêpres
move-vesper-bat-sip = Gorgée
move-vesper-bat-screech = Crissement

foe-grave-hound = Chien des tombes
move-grave-hound-maul = Crocs
move-grave-hound-drag-down = Mise en terre
move-grave-hound-onslaught = Six pieds sous terre

foe-false-lantern = Faux fanal
move-false-lantern-lure = Leurre
move-false-lantern-gulp = Goulée
move-false-lantern-onslaught = Couvre-feu

foe-stilt-heron = Héron échassier
move-stilt-heron-wade = Enjambée
move-stilt-heron-stillness = Affût
move-stilt-heron-spearfish = Harponnage
move-stilt-heron-onslaught = De très haut

foe-reed-piper = Joueur de roseau
move-reed-piper-low-note = Note grave
move-reed-piper-reel = Gigue
move-reed-piper-high-note = Note aiguë
move-reed-piper-onslaught = Dernier air

foe-cinder-knight = Chevalier de cendre
move-cinder-knight-brand = Fer rouge
move-cinder-knight-bash = Coup de pavois
move-cinder-knight-onslaught = Serment brûlé

foe-ash-vulture = Vautour des cendres
move-ash-vulture-pick-over = Becquetage
move-ash-vulture-swoop = Plongeon
move-ash-vulture-feast = Festin

foe-urn-bearer = Porteur d’urne
move-urn-bearer-ashes = Cendres
move-urn-bearer-pour = Libation
move-urn-bearer-lid = Couvercle
move-urn-bearer-onslaught = Cendre à la cendre

foe-slag-golem = Golem de scories
move-slag-golem-molten-fist = Poing en fusion
move-slag-golem-spatter = Éclaboussure
move-slag-golem-onslaught = Coulée

foe-forge-imp = Diablotin de forge
move-forge-imp-tongs = Tenailles
move-forge-imp-hot-rivet = Rivet brûlant

foe-salamander = Salamandre
move-salamander-spit = Crachat de feu
move-salamander-tail-lash = Coup de queue
move-salamander-onslaught = Brasier

foe-star-eater = Mange-étoiles
move-star-eater-swallow = Engloutissement
move-star-eater-spit-stars = Crachat d’étoiles
move-star-eater-onslaught = Ciel vide

foe-hollow-twin = Double creux
move-hollow-twin-your-strike = Ta frappe
move-hollow-twin-your-brace = Ton rempart
move-hollow-twin-your-cleave = Ta taille
move-hollow-twin-onslaught = Ton pire

foe-watcher = Guetteur
move-watcher-blink = Clignement
move-watcher-stare = Regard fixe

foe-mimic = Coffre-gueule
move-mimic-snap = Happement
move-mimic-chatter = Claquement
move-mimic-slam-shut = Verrouillage

foe-antlered-warden = Le Gardien aux ramures
move-antlered-warden-reap = Fauchage
move-antlered-warden-high-swing = Faux levée
move-antlered-warden-harvest = Moisson
move-antlered-warden-lower-antlers = Ramure basse
move-antlered-warden-wild-charge = Charge sauvage
move-antlered-warden-bellow = Brame

foe-rose-widow = La Veuve aux roses
move-rose-widow-curtsy = Révérence
move-rose-widow-needlework = Broderie
move-rose-widow-full-bloom = Floraison
move-rose-widow-last-dance = Dernière danse
move-rose-widow-embrace = Étreinte

foe-hourglass-king = Le Roi-Sablier
move-hourglass-king-sceptre = Sceptre
move-hourglass-king-running-sand = Sable filant
move-hourglass-king-stolen-hour = Heure volée
move-hourglass-king-turn-the-glass = Retournement
move-hourglass-king-sandstorm = Vent de sable

foe-mother-root = Mère Racine
move-mother-root-bough = Maîtresse branche
move-mother-root-open-cage = Cage ouverte
move-mother-root-creepers = Lianes
move-mother-root-strangle = Étranglement
move-mother-root-upheaval = Déracinement

foe-winter-bear = L’Ours d’hiver
move-winter-bear-slumber = Sommeil
move-winter-bear-turn-over = Sursaut
move-winter-bear-maul = Coup de patte
move-winter-bear-rear-up = Debout
move-winter-bear-icefall = Chute de glace
move-winter-bear-rampage = Saccage

foe-gale-roc = Le Rokh des bourrasques
move-gale-roc-buffet = Bourrasque
move-gale-roc-talon = Serre
move-gale-roc-soar = Essor
move-gale-roc-skyfall = Chute du ciel
move-gale-roc-downdraught = Vent rabattant

foe-lighthouse-keeper = Le Veilleur du phare
move-lighthouse-keeper-boat-hook = Gaffe
move-lighthouse-keeper-beam = Faisceau
move-lighthouse-keeper-sweeping-beam = Balayage
move-lighthouse-keeper-breakers = Brisants
move-lighthouse-keeper-foghorn = Corne de brume

foe-headless-rider = Le Cavalier sans tête
move-headless-rider-canter = Petit galop
move-headless-rider-ride-by = Passe d’armes
move-headless-rider-ride-down = Chevauchée
move-headless-rider-thrown-head = Tête lancée
move-headless-rider-trample = Sous les sabots

foe-ferryman = Le Passeur
move-ferryman-pole = Perche
move-ferryman-fare = L’obole
move-ferryman-cold-wake = Sillage froid
move-ferryman-crossing = Traversée
move-ferryman-undertow = Courant noir

foe-bell-mourner = La Pleureuse au bourdon
move-bell-mourner-clapper = Battant
move-bell-mourner-peal = Volée
move-bell-mourner-knell = Tocsin
move-bell-mourner-keening = Lamentation

foe-deep-smith = Le Forgeron des tréfonds
move-deep-smith-hammer = Marteau
move-deep-smith-four-hands = Quatre mains
move-deep-smith-reforge = Reforge
move-deep-smith-quench = Trempe
move-deep-smith-anvil-drop = Enclume

foe-unlit-one = L’Éteint
move-unlit-one-pinch = Pincée
move-unlit-one-snuff = Éteignoir
move-unlit-one-corona = Couronne
move-unlit-one-totality = Éclipse totale
move-unlit-one-smother = Étouffoir

foe-moth-queen = La Reine des phalènes
move-moth-queen-brood = Couvée
move-moth-queen-wing-beat = Battement
move-moth-queen-moon-dust = Poudre de lune
move-moth-queen-courtship = Parade nuptiale
move-moth-queen-dust-storm = Nuée de poudre

foe-night-sphinx = Le Sphinx de la nuit
move-night-sphinx-paw = Patte
move-night-sphinx-riddle = Énigme
move-night-sphinx-two-answers = Deux réponses
move-night-sphinx-three-ages = Trois âges
move-night-sphinx-verdict = Verdict

foe-mire-hydra = L’Hydre des fanges
move-mire-hydra-two-heads = Deux têtes
move-mire-hydra-three-heads = Trois têtes
move-mire-hydra-four-heads = Quatre têtes
move-mire-hydra-bile = Bile
move-mire-hydra-coil = Anneaux

foe-glacier-giant = Le Géant du glacier
move-glacier-giant-tread = Foulée
move-glacier-giant-boulder = Bloc
move-glacier-giant-lift-the-ice = Soulèvement
move-glacier-giant-calving = Débâcle

foe-kite-dragon = Le Dragon cerf-volant
move-kite-dragon-loop = Boucle
move-kite-dragon-streamers = Banderoles
move-kite-dragon-cut-string = Fil coupé
move-kite-dragon-festival-fire = Feu de fête
move-kite-dragon-tangle = Sac de nœuds

foe-leviathan = Le Léviathan
move-leviathan-swell = Houle
move-leviathan-fluke = Nageoire
move-leviathan-sound = Plongée
move-leviathan-breach = Jaillissement
move-leviathan-great-waves = Lames de fond
move-leviathan-whirlpool = Gouffre

foe-cinder-phoenix = Le Phénix de cendre
move-cinder-phoenix-pinions = Rémiges
move-cinder-phoenix-dive = Piqué
move-cinder-phoenix-burn-down = Bûcher
move-cinder-phoenix-rebirth = Renaissance
move-cinder-phoenix-new-fire = Feu neuf
move-cinder-phoenix-heat-wave = Canicule

foe-first-walker = Le Premier Marcheur
move-first-walker-old-strike = Première frappe
move-first-walker-old-brace = Premier rempart
move-first-walker-old-trick = Vieille ruse
move-first-walker-long-road = Longue route
move-first-walker-raise-lantern = Lanterne haute
move-first-walker-daybreak = Point du jour
move-first-walker-old-weight = Poids de la route

foe-keeper = La Relève
