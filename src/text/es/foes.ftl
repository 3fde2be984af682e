foe-briar-wolf = Lobo de zarza
move-briar-wolf-bite = Mordisco
move-briar-wolf-worry = Zarandeo
move-briar-wolf-run-down = Acoso
move-briar-wolf-onslaught = A la garganta

foe-dusk-moth = Polilla del ocaso
move-dusk-moth-flit = Revoloteo
move-dusk-moth-dust = Polvo de alas

foe-stump-troll = Trol del tocón
move-stump-troll-swat = Manotazo
move-stump-troll-heave = Alzada
move-stump-troll-timber = ¡Árbol va!

foe-orchid-mantis = Mantis orquídea
move-orchid-mantis-false-bloom = Falsa flor
move-orchid-mantis-shears = Tijeras
move-orchid-mantis-onslaught = Último rezo

foe-thistle-boar = Jabalí de cardos
move-thistle-boar-gore = Colmillada
move-thistle-boar-bristle = Erizarse
move-thistle-boar-trample = Pisoteo
move-thistle-boar-onslaught = De cabeza

foe-hive-keeper = Colmenero
move-hive-keeper-open-hive = Abrir la colmena
move-hive-keeper-smoke = Humo
move-hive-keeper-ladle = Cucharón
move-hive-keeper-onslaught = Toda la colmena

foe-glass-scorpion = Alacrán de vidrio
move-glass-scorpion-pincers = Pinzas
move-glass-scorpion-sting = Aguijón
move-glass-scorpion-onslaught = Esquirlas

foe-gilt-scarab = Escarabajo de oro
move-gilt-scarab-nip = Pellizco
move-gilt-scarab-roll = Rodada
move-gilt-scarab-gild = Dorarse

foe-dune-seer = Vidente de dunas
move-dune-seer-foretell = Augurio
move-dune-seer-mirage = Espejismo
move-dune-seer-sunlance = Lanza solar
move-dune-seer-onslaught = Estaba escrito

foe-bog-toad = Sapo de ciénaga
move-bog-toad-tongue = Lengua
move-bog-toad-swell = Hincharse
move-bog-toad-belly-flop = Panzazo
move-bog-toad-onslaught = De un bocado

foe-mire-lamprey = Lamprea del fango
move-mire-lamprey-latch = Ventosa
move-mire-lamprey-coil = Enroscarse

foe-spore-crone = Bruja de esporas
move-spore-crone-spores = Esporas
move-spore-crone-stir = Remover el charco
move-spore-crone-ripen = Madurar
move-spore-crone-onslaught = Bejín

foe-rime-lynx = Lince de escarcha
move-rime-lynx-rake = Arañazo
move-rime-lynx-pounce = Salto
move-rime-lynx-onslaught = Muerte blanca

foe-old-tusker = Viejo colmilludo
move-old-tusker-tusk = Colmillo
move-old-tusker-dig-in = Plantarse
move-old-tusker-snowplough = Quitanieves
move-old-tusker-onslaught = Avalancha

foe-snow-wraith = Ánima de nieve
move-snow-wraith-icicles = Carámbanos
move-snow-wraith-lullaby = Arrullo

foe-cliff-harpy = Arpía del risco
move-cliff-harpy-snatch = Rapiña
move-cliff-harpy-talons = Garras
move-cliff-harpy-shriek = Alarido
move-cliff-harpy-onslaught = Al precipicio

foe-cloud-ram = Carnero de nube
move-cloud-ram-butt = Topetazo
move-cloud-ram-back-up = Tomar impulso
move-cloud-ram-thunderhead = Nubarrón
move-cloud-ram-onslaught = Aguacero

foe-razor-swift = Vencejo navaja
move-razor-swift-slice = Corte
move-razor-swift-stoop = Picado
move-razor-swift-wheel = Giro

foe-wreck-crab = Cangrejo pecio
move-wreck-crab-claw = Pinza
move-wreck-crab-broadside = Andanada
move-wreck-crab-onslaught = Por la quilla

foe-storm-eel = Anguila de rayo
move-storm-eel-jolt = Descarga
move-storm-eel-arc = Arco
move-storm-eel-onslaught = Agua eléctrica

foe-drowned-sailor = Marino ahogado
move-drowned-sailor-anchor = Ancla
move-drowned-sailor-drag-under = Al fondo

foe-scarecrow = Espantajo
move-scarecrow-sickle = Hoz
move-scarecrow-play-dead = Falso muerto
move-scarecrow-flail = Mayal
move-scarecrow-onslaught = Nube de cuervos

foe-vesper-bat = Murciélago
move-vesper-bat-sip = Sorbo
move-vesper-bat-screech = Chillido

foe-grave-hound = Perro de tumba
move-grave-hound-maul = Dentellada
move-grave-hound-drag-down = Derribo
move-grave-hound-onslaught = Bajo tierra

foe-false-lantern = Falso farol
move-false-lantern-lure = Señuelo
move-false-lantern-gulp = Trago
move-false-lantern-onslaught = Apagón

foe-stilt-heron = Garza zancuda
move-stilt-heron-wade = Vadeo
move-stilt-heron-stillness = Quietud
move-stilt-heron-spearfish = Arponazo
move-stilt-heron-onslaught = Desde arriba

foe-reed-piper = Flautista de juncos
move-reed-piper-low-note = Nota grave
move-reed-piper-reel = Giga
move-reed-piper-high-note = Nota aguda
move-reed-piper-onslaught = Última tonada

foe-cinder-knight = Caballero tizón
move-cinder-knight-brand = Hierro al rojo
move-cinder-knight-bash = Porrazo
move-cinder-knight-onslaught = Juramento quemado

foe-ash-vulture = Buitre de ceniza
move-ash-vulture-pick-over = Rebusca
move-ash-vulture-swoop = Pasada
move-ash-vulture-feast = Festín

foe-urn-bearer = Portaurnas
move-urn-bearer-ashes = Cenizas
move-urn-bearer-pour = Verter
move-urn-bearer-lid = Tapa
move-urn-bearer-onslaught = Polvo eres

foe-slag-golem = Gólem de escoria
move-slag-golem-molten-fist = Puño fundido
move-slag-golem-spatter = Salpicadura
move-slag-golem-onslaught = Fundición

foe-forge-imp = Diablillo de fragua
move-forge-imp-tongs = Tenazas
move-forge-imp-hot-rivet = Remache al rojo

foe-salamander = Salamandra
move-salamander-spit = Escupir fuego
move-salamander-tail-lash = Coletazo
move-salamander-onslaught = Llamarada

foe-star-eater = Comeastros
move-star-eater-swallow = Tragar
move-star-eater-spit-stars = Escupir estrellas
move-star-eater-onslaught = Cielo vacío

foe-hollow-twin = Doble hueco
move-hollow-twin-your-strike = Tu Ataque
move-hollow-twin-your-brace = Tu Guardia
move-hollow-twin-your-cleave = Tu Tajo
move-hollow-twin-onslaught = Lo peor de ti

foe-watcher = Vigía
move-watcher-blink = Parpadeo
move-watcher-stare = Mirada

foe-mimic = Mímico
move-mimic-snap = Tarascada
move-mimic-chatter = Castañeteo
move-mimic-slam-shut = Cerrojazo

foe-antlered-warden = El Guardián Astado
move-antlered-warden-reap = Siega
move-antlered-warden-high-swing = Golpe alto
move-antlered-warden-harvest = Cosecha
move-antlered-warden-lower-antlers = Bajar las astas
move-antlered-warden-wild-charge = Carga salvaje
move-antlered-warden-bellow = Bramido

foe-rose-widow = La Viuda de las Rosas
move-rose-widow-curtsy = Reverencia
move-rose-widow-needlework = Bordado
move-rose-widow-full-bloom = Plena flor
move-rose-widow-last-dance = Último baile
move-rose-widow-embrace = Abrazo

foe-hourglass-king = El Rey de las Horas
move-hourglass-king-sceptre = Cetro
move-hourglass-king-running-sand = Arena que corre
move-hourglass-king-stolen-hour = Hora robada
move-hourglass-king-turn-the-glass = Girar el reloj
move-hourglass-king-sandstorm = Simún

foe-mother-root = Madre Raíz
move-mother-root-bough = Rama
move-mother-root-open-cage = Abrir una jaula
move-mother-root-creepers = Enredaderas
move-mother-root-strangle = Estrangular
move-mother-root-upheaval = Sacudida

foe-winter-bear = El Oso del Invierno
move-winter-bear-slumber = Letargo
move-winter-bear-turn-over = Media vuelta
move-winter-bear-maul = Zarpazo
move-winter-bear-rear-up = Erguirse
move-winter-bear-icefall = Alud de hielo
move-winter-bear-rampage = Estrago

foe-gale-roc = El Roc del Vendaval
move-gale-roc-buffet = Aletazo
move-gale-roc-talon = Garra
move-gale-roc-soar = Remontar
move-gale-roc-skyfall = Cielo abajo
move-gale-roc-downdraught = Ventarrón

foe-lighthouse-keeper = El Farero
move-lighthouse-keeper-boat-hook = Bichero
move-lighthouse-keeper-beam = Rayo
move-lighthouse-keeper-sweeping-beam = Barrido
move-lighthouse-keeper-breakers = Rompientes
move-lighthouse-keeper-foghorn = Sirena de niebla

foe-headless-rider = El Jinete sin Cabeza
move-headless-rider-canter = Trote
move-headless-rider-ride-by = Al pasar
move-headless-rider-ride-down = Atropello
move-headless-rider-thrown-head = Cabeza voladora
move-headless-rider-trample = Pisoteo

foe-ferryman = El Barquero
move-ferryman-pole = Pértiga
move-ferryman-fare = El pasaje
move-ferryman-cold-wake = Estela fría
move-ferryman-crossing = Travesía
move-ferryman-undertow = Resaca

foe-bell-mourner = La Plañidera
move-bell-mourner-clapper = Badajo
move-bell-mourner-peal = Repique
move-bell-mourner-knell = Campanada
move-bell-mourner-keening = Lamento

foe-deep-smith = El Herrero Hondo
move-deep-smith-hammer = Martillo
move-deep-smith-four-hands = Cuatro manos
move-deep-smith-reforge = Reforja
move-deep-smith-quench = Temple
move-deep-smith-anvil-drop = Yunque

foe-unlit-one = El Sin Luz
move-unlit-one-pinch = Pellizco
move-unlit-one-snuff = Apagavelas
move-unlit-one-corona = Corona
move-unlit-one-totality = Eclipse total
move-unlit-one-smother = Sofocar

foe-moth-queen = La Reina Polilla
move-moth-queen-brood = Prole
move-moth-queen-wing-beat = Aleteo
move-moth-queen-moon-dust = Polvo de luna
move-moth-queen-courtship = Cortejo
move-moth-queen-dust-storm = Polvareda

foe-night-sphinx = La Esfinge Nocturna
move-night-sphinx-paw = Zarpa
move-night-sphinx-riddle = Enigma
move-night-sphinx-two-answers = Dos respuestas
move-night-sphinx-three-ages = Tres edades
move-night-sphinx-verdict = Veredicto

foe-mire-hydra = La Hidra del Fango
move-mire-hydra-two-heads = Dos cabezas
move-mire-hydra-three-heads = Tres cabezas
move-mire-hydra-four-heads = Cuatro cabezas
move-mire-hydra-bile = Bilis
move-mire-hydra-coil = Enroscarse

foe-glacier-giant = El Gigante Glaciar
move-glacier-giant-tread = Pisada
move-glacier-giant-boulder = Peñasco
move-glacier-giant-lift-the-ice = Alzar el hielo
move-glacier-giant-calving = Derrumbe

foe-kite-dragon = El Dragón Cometa
move-kite-dragon-loop = Pirueta
move-kite-dragon-streamers = Serpentinas
move-kite-dragon-cut-string = Hilo cortado
move-kite-dragon-festival-fire = Fuego de feria
move-kite-dragon-tangle = Enredo

foe-leviathan = El Leviatán
move-leviathan-swell = Marejada
move-leviathan-fluke = Coletazo
move-leviathan-sound = Inmersión
move-leviathan-breach = Emerger
move-leviathan-great-waves = Grandes olas
move-leviathan-whirlpool = Remolino

foe-cinder-phoenix = El Fénix de Ceniza
move-cinder-phoenix-pinions = Plumas
move-cinder-phoenix-dive = Picado
move-cinder-phoenix-burn-down = Consumirse
move-cinder-phoenix-rebirth = Renacer
move-cinder-phoenix-new-fire = Fuego nuevo
move-cinder-phoenix-heat-wave = Ola de calor

foe-first-walker = El Primer Caminante
move-first-walker-old-strike = El primer Ataque
move-first-walker-old-brace = La primera Guardia
move-first-walker-old-trick = Un viejo truco
move-first-walker-long-road = El largo camino
move-first-walker-raise-lantern = Alzar el farol
move-first-walker-daybreak = Amanecer
move-first-walker-old-weight = Peso del camino

foe-keeper = Quien Se Quedó
