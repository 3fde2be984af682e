foe-briar-wolf = Lobo das Sarças
move-briar-wolf-bite = Mordida
move-briar-wolf-worry = Sacudida
move-briar-wolf-run-down = Perseguição
move-briar-wolf-onslaught = Na Jugular

foe-dusk-moth = Mariposa do Ocaso
move-dusk-moth-flit = Esvoaçar
move-dusk-moth-dust = Pó de Asa

foe-stump-troll = Troll do Toco
move-stump-troll-swat = Safanão
move-stump-troll-heave = Impulso
move-stump-troll-timber = Madeira!

foe-orchid-mantis = Louva-a-Deus
move-orchid-mantis-false-bloom = Flor Falsa
move-orchid-mantis-shears = Tesouras
move-orchid-mantis-onslaught = Última Prece

foe-thistle-boar = Javali dos Cardos
move-thistle-boar-gore = Presas
move-thistle-boar-bristle = Eriçar
move-thistle-boar-trample = Atropelo
move-thistle-boar-onslaught = De Cabeça

foe-hive-keeper = Abelheiro
move-hive-keeper-open-hive = Abrir a Colmeia
move-hive-keeper-smoke = Fumaça
move-hive-keeper-ladle = Concha
move-hive-keeper-onslaught = A Colmeia Toda

foe-glass-scorpion = Escorpião de Vidro
move-glass-scorpion-pincers = Pinças
move-glass-scorpion-sting = Ferrão
move-glass-scorpion-onslaught = Cacos

foe-gilt-scarab = Besouro Dourado
move-gilt-scarab-nip = Beliscão
move-gilt-scarab-roll = Rolar
move-gilt-scarab-gild = Dourar

foe-dune-seer = Vidente das Dunas
move-dune-seer-foretell = Profecia
move-dune-seer-mirage = Miragem
move-dune-seer-sunlance = Lança de Sol
move-dune-seer-onslaught = Estava Escrito

foe-bog-toad = Sapo do Brejo
move-bog-toad-tongue = Língua
move-bog-toad-swell = Inchar
move-bog-toad-belly-flop = Barrigada
move-bog-toad-onslaught = De uma Bocada

foe-mire-lamprey = Lampreia do Lodo
move-mire-lamprey-latch = Grudar
move-mire-lamprey-coil = Enroscar

foe-spore-crone = Velha dos Esporos
move-spore-crone-spores = Esporos
move-spore-crone-stir = Mexer o Charco
move-spore-crone-ripen = Madurar
move-spore-crone-onslaught = Bufa-de-Lobo

foe-rime-lynx = Lince da Geada
move-rime-lynx-rake = Unhada
move-rime-lynx-pounce = Bote
move-rime-lynx-onslaught = Morte Branca

foe-old-tusker = Velho Mamute
move-old-tusker-tusk = Presa
move-old-tusker-dig-in = Fincar Pé
move-old-tusker-snowplough = Limpa-Neve
move-old-tusker-onslaught = Avalanche

foe-snow-wraith = Espectro da Neve
move-snow-wraith-icicles = Agulhas de Gelo
move-snow-wraith-lullaby = Acalanto

foe-cliff-harpy = Harpia do Penhasco
move-cliff-harpy-snatch = Rapina
move-cliff-harpy-talons = Garras
move-cliff-harpy-shriek = Grito
move-cliff-harpy-onslaught = Abismo Abaixo

foe-cloud-ram = Carneiro-Nuvem
move-cloud-ram-butt = Marrada
move-cloud-ram-back-up = Recuo
move-cloud-ram-thunderhead = Trovoada
move-cloud-ram-onslaught = Toró

foe-razor-swift = Andorinha-Navalha
move-razor-swift-slice = Talho
move-razor-swift-stoop = Mergulho
move-razor-swift-wheel = Volteio

foe-wreck-crab = Siri de Naufrágio
move-wreck-crab-claw = Pinça
move-wreck-crab-broadside = Bordada
move-wreck-crab-onslaught = Sob a Quilha

foe-storm-eel = Enguia da Tormenta
move-storm-eel-jolt = Choque
move-storm-eel-arc = Arco
move-storm-eel-onslaught = Água Elétrica

foe-drowned-sailor = Marujo Afogado
move-drowned-sailor-anchor = Âncora
move-drowned-sailor-drag-under = Para o Fundo

foe-scarecrow = Espantalho
move-scarecrow-sickle = Foice
move-scarecrow-play-dead = Fingir de Morto
move-scarecrow-flail = Mangual
move-scarecrow-onslaught = Bando de Corvos

foe-vesper-bat = Morcego da Tarde
move-vesper-bat-sip = Golinho
move-vesper-bat-screech = Guincho

foe-grave-hound = Cão de Cemitério
move-grave-hound-maul = Dentada
move-grave-hound-drag-down = Derrubada
move-grave-hound-onslaught = Sete Palmos

foe-false-lantern = Falsa Lanterna
move-false-lantern-lure = Chamariz
move-false-lantern-gulp = Bocada
move-false-lantern-onslaught = Apagão

foe-stilt-heron = Garça Pernalta
move-stilt-heron-wade = Vadear
move-stilt-heron-stillness = Quietude
move-stilt-heron-spearfish = Fisgada
move-stilt-heron-onslaught = Lá de Cima

foe-reed-piper = Flautista do Junco
move-reed-piper-low-note = Nota Grave
move-reed-piper-reel = Ciranda
move-reed-piper-high-note = Nota Aguda
move-reed-piper-onslaught = Última Toada

foe-cinder-knight = Cavaleiro Tisnado
move-cinder-knight-brand = Ferrete
move-cinder-knight-bash = Pancada
move-cinder-knight-onslaught = Jura Queimada

foe-ash-vulture = Urubu das Cinzas
move-ash-vulture-pick-over = Catar
move-ash-vulture-swoop = Rasante
move-ash-vulture-feast = Banquete

foe-urn-bearer = Porta-Urna
move-urn-bearer-ashes = Cinzas
move-urn-bearer-pour = Despejar
move-urn-bearer-lid = Tampa
move-urn-bearer-onslaught = Do Pó ao Pó

foe-slag-golem = Golem de Escória
move-slag-golem-molten-fist = Punho Fundido
move-slag-golem-spatter = Respingo
move-slag-golem-onslaught = Derretimento

foe-forge-imp = Diabrete da Forja
move-forge-imp-tongs = Tenaz
move-forge-imp-hot-rivet = Rebite Quente

foe-salamander = Salamandra
move-salamander-spit = Cuspir Fogo
move-salamander-tail-lash = Chicotada
move-salamander-onslaught = Labareda

foe-star-eater = Papa-Estrelas
move-star-eater-swallow = Engolir
move-star-eater-spit-stars = Cuspir Estrelas
move-star-eater-onslaught = Céu Vazio

foe-hollow-twin = Sósia Oco
move-hollow-twin-your-strike = Seu Ataque
move-hollow-twin-your-brace = Sua Defesa
move-hollow-twin-your-cleave = Seu Talho
move-hollow-twin-onslaught = Seu Pior

foe-watcher = Vigia
move-watcher-blink = Piscar
move-watcher-stare = Encarar

foe-mimic = Mímico
move-mimic-snap = Abocanhar
move-mimic-chatter = Bater os Dentes
move-mimic-slam-shut = Bater a Tampa

foe-antlered-warden = O Guardião Galhado
move-antlered-warden-reap = Ceifa
move-antlered-warden-high-swing = Golpe Alto
move-antlered-warden-harvest = Colheita
move-antlered-warden-lower-antlers = Baixar a Galhada
move-antlered-warden-wild-charge = Carga Selvagem
move-antlered-warden-bellow = Bramido

foe-rose-widow = A Viúva das Rosas
move-rose-widow-curtsy = Mesura
move-rose-widow-needlework = Bordado
move-rose-widow-full-bloom = Plena Flor
move-rose-widow-last-dance = Última Dança
move-rose-widow-embrace = Abraço

foe-hourglass-king = O Rei da Ampulheta
move-hourglass-king-sceptre = Cetro
move-hourglass-king-running-sand = Areia que Corre
move-hourglass-king-stolen-hour = Hora Roubada
move-hourglass-king-turn-the-glass = Virar a Ampulheta
move-hourglass-king-sandstorm = Vento de Areia

foe-mother-root = Mãe Raiz
move-mother-root-bough = Galho
move-mother-root-open-cage = Abrir uma Gaiola
move-mother-root-creepers = Cipós
move-mother-root-strangle = Estrangular
move-mother-root-upheaval = Revirar a Terra

foe-winter-bear = O Urso do Inverno
move-winter-bear-slumber = Sono
move-winter-bear-turn-over = Virar de Lado
move-winter-bear-maul = Patada
move-winter-bear-rear-up = Empinar
move-winter-bear-icefall = Queda de Gelo
move-winter-bear-rampage = Desatino

foe-gale-roc = A Roca do Vendaval
move-gale-roc-buffet = Lufada
move-gale-roc-talon = Garra
move-gale-roc-soar = Alçar Voo
move-gale-roc-skyfall = Queda do Céu
move-gale-roc-downdraught = Pé de Vento

foe-lighthouse-keeper = O Faroleiro
move-lighthouse-keeper-boat-hook = Croque
move-lighthouse-keeper-beam = Feixe
move-lighthouse-keeper-sweeping-beam = Varredura
move-lighthouse-keeper-breakers = Arrebentação
move-lighthouse-keeper-foghorn = Sirene

foe-headless-rider = O Sem-Cabeça
move-headless-rider-canter = Meio Galope
move-headless-rider-ride-by = De Passagem
move-headless-rider-ride-down = Cavalgada
move-headless-rider-thrown-head = Lá Vai Cabeça
move-headless-rider-trample = Atropelo

foe-ferryman = O Barqueiro
move-ferryman-pole = Vara
move-ferryman-fare = A Passagem
move-ferryman-cold-wake = Rastro Frio
move-ferryman-crossing = Travessia
move-ferryman-undertow = Repuxo

foe-bell-mourner = A Carpideira do Sino
move-bell-mourner-clapper = Badalo
move-bell-mourner-peal = Repique
move-bell-mourner-knell = Dobre
move-bell-mourner-keening = Lamento

foe-deep-smith = O Ferreiro da Furna
move-deep-smith-hammer = Martelo
move-deep-smith-four-hands = Quatro Mãos
move-deep-smith-reforge = Reforjar
move-deep-smith-quench = Têmpera
move-deep-smith-anvil-drop = Bigorna

foe-unlit-one = O Sem-Luz
move-unlit-one-pinch = Beliscão
move-unlit-one-snuff = Apagar
move-unlit-one-corona = Coroa Solar
move-unlit-one-totality = Eclipse Total
move-unlit-one-smother = Abafar

foe-moth-queen = A Rainha Mariposa
move-moth-queen-brood = Ninhada
move-moth-queen-wing-beat = Bater de Asas
move-moth-queen-moon-dust = Pó de Lua
move-moth-queen-courtship = Cortejo
move-moth-queen-dust-storm = Nuvem de Pó

foe-night-sphinx = A Esfinge da Noite
move-night-sphinx-paw = Pata
move-night-sphinx-riddle = Enigma
move-night-sphinx-two-answers = Duas Respostas
move-night-sphinx-three-ages = Três Idades
move-night-sphinx-verdict = Veredito

foe-mire-hydra = A Hidra do Lodo
move-mire-hydra-two-heads = Duas Cabeças
move-mire-hydra-three-heads = Três Cabeças
move-mire-hydra-four-heads = Quatro Cabeças
move-mire-hydra-bile = Bile
move-mire-hydra-coil = Enroscar

foe-glacier-giant = O Gigante da Geleira
move-glacier-giant-tread = Pisada
move-glacier-giant-boulder = Pedregulho
move-glacier-giant-lift-the-ice = Erguer o Gelo
move-glacier-giant-calving = Degelo

foe-kite-dragon = O Dragão-Pipa
move-kite-dragon-loop = Pirueta
move-kite-dragon-streamers = Rabiola
move-kite-dragon-cut-string = Cerol
move-kite-dragon-festival-fire = Fogos de Festa
move-kite-dragon-tangle = Embolar

foe-leviathan = O Leviatã
move-leviathan-swell = Vagalhão
move-leviathan-fluke = Cauda
move-leviathan-sound = Submergir
move-leviathan-breach = Emergir
move-leviathan-great-waves = Grandes Ondas
move-leviathan-whirlpool = Redemoinho

foe-cinder-phoenix = A Fênix das Cinzas
move-cinder-phoenix-pinions = Plumas
move-cinder-phoenix-dive = Mergulho
move-cinder-phoenix-burn-down = Virar Cinza
move-cinder-phoenix-rebirth = Renascer
move-cinder-phoenix-new-fire = Fogo Novo
move-cinder-phoenix-heat-wave = Onda de Calor

foe-first-walker = O Primeiro Andarilho
move-first-walker-old-strike = O Primeiro Ataque
move-first-walker-old-brace = A Primeira Defesa
move-first-walker-old-trick = Um Velho Truque
move-first-walker-long-road = A Longa Estrada
move-first-walker-raise-lantern = Erguer a Lanterna
move-first-walker-daybreak = Alvorada
move-first-walker-old-weight = Peso da Estrada

foe-keeper = Quem Ficou
