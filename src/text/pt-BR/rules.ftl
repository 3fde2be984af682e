skill-strike = Ataque
skill-brace = Defesa
skill-ember-cleave = Talho em Brasa
skill-riposte = Revide
skill-flurry = Rajada
skill-envenom = Envenenar
skill-rend = Rasgar
skill-whirlwind = Turbilhão
skill-sunder = Fender
skill-shield-slam = Escudada
skill-skewer = Espetar
skill-set-spear = Lança em Riste
skill-reap = Ceifa
skill-last-rites = Extrema-Unção
skill-take-aim = Mirar
skill-volley = Saraivada
skill-frost-ring = Anel de Geada
skill-starfall = Cair de Astros
skill-cinder = Fagulha
skill-ignite = Incendiar
skill-ricochet = Ricochete
skill-orbit = Órbita
skill-war-cry = Grito de Guerra
skill-headbutt = Cabeçada
skill-vanish = Sumiço
skill-still-mind = Mente Calma
skill-decree = Decreto
skill-mend = Curativo
skill-flare = Clarão
skill-bramble = Espinheiro
skill-blood-price = Preço de Sangue
skill-thunderclap = Trovão
skill-potion = Poção
skill-firepot = Pote de Fogo
skill-bitterroot = Raiz Amarga
skill-flashpowder = Pó de Clarão
counter-counter = Contragolpe
finisher-finisher = Arremate
road-road = A estrada

skill-wildfire = Queimada
skill-tempered-cleave = Talho Temperado
skill-lightning-riposte = Revide Veloz
skill-guarded-riposte = Revide Coberto
skill-blur = Borrão
skill-opening-cuts = Primeiros Cortes
skill-nightshade = Beladona
skill-quicken-venom = Veneno Rápido
skill-hamstring = Corta-Tendão
skill-butcher = Carnear
skill-cyclone = Ciclone
skill-blood-wheel = Roda de Sangue
skill-quake = Tremor
skill-shatter = Estilhaçar
skill-bastion = Bastião
skill-battering-ram = Aríete
skill-pinning-skewer = Espeto Cravado
skill-chain-skewer = Espeto em Série
skill-pike-wall = Muro de Piques
skill-impale = Empalar
skill-soul-reap = Ceifa de Almas
skill-winnow = Joeirar
skill-requiem = Réquiem
skill-grave-gift = Oferenda
skill-hawk-eye = Olho de Gavião
skill-snap-shot = Tiro Rápido
skill-arrow-storm = Chuva de Flechas
skill-heartseeker = Fura-Coração
skill-whiteout = Nevasca
skill-ice-lance = Lança de Gelo
skill-meteor-shower = Meteoros
skill-pole-star = Estrela Polar
skill-cinder-spray = Leque de Brasas
skill-slow-coal = Brasa Lenta
skill-detonate = Detonar
skill-fan-flames = Atiçar
skill-wild-ricochet = Ricochete Louco
skill-homing-ring = Aro Certeiro
skill-razor-orbit = Órbita Afiada
skill-warding-orbit = Órbita Guardiã

skill-wild-charge = Carga Selvagem
skill-last-dance = Última Dança
skill-stolen-hour = Hora Roubada
skill-strangle = Estrangular
skill-slumber = Sono
skill-skyfall = Queda do Céu
skill-sweeping-beam = Varredura
skill-ride-down = Cavalgada
skill-fare = A Passagem
skill-knell = Dobre
skill-reforge = Reforjar
skill-snuff = Apagar
skill-moon-dust = Pó de Lua
skill-riddle = Enigma
skill-four-heads = Quatro Cabeças
skill-calving = Degelo
skill-festival-fire = Fogos de Festa
skill-breach = Emergir
skill-rebirth = Renascer
skill-daybreak = Alvorada

stance-steady = Firme
    .rule = Os golpes vêm como são.
stance-braced = Defensiva
    .rule = As janelas de aparo ficam 50% maiores.
stance-open = Aberta
    .rule = Abre sua postura: você sofre ×1,5 de dano dos golpes.
stance-riposte = Revide
    .rule = Apertar cedo não rende Guarda.
say-blow = { $style ->
        [held] retido
        [feint] finta
        [beam] feixe
       *[plain] simples
    }
say-named = { $name }: { $does }
rival-gather = Erguer a Lanterna
rival-reckoning = Acerto de Contas
rival-onslaught = Barrar a Estrada
rhythm-single = Simples
rhythm-double = Duplo
rhythm-gallop = Galope
rhythm-held = Retido
rhythm-feint = Finta
rhythm-unparryable = Inaparável
rhythm-held-double = Retido e rápido
rhythm-late-second = Rápido e retido
rhythm-feint-double = Finta e rápido
rhythm-drumroll = Dois duplos
rhythm-stampede = Galope e retido
rhythm-toll = Três retidos
rhythm-beam = Feixe
rhythm-beam-quick = Feixe e rápido
rhythm-quick-beam = Rápido e feixe
rhythm-two-beams = Dois feixes
rhythm-masque = Finta e galope

status-burn = Queimadura
status-poison = Veneno
status-bleed = Sangramento
status-chill = Frio
status-weaken = Fraqueza
status-exposed = Brecha
status-stun = Tontura
status-hex = Feitiço
status-rot = Podridão
status-doom = Sina
status-regen = Rebrota
status-rage = Raiva
status-shell = Carapaça
status-veil = Véu
status-ward = Égide
status-thorns = Espinhos
status-focus = Foco
status-spark = Faísca
status-clarity = Clareza
status-blessing = Bênção
status-hunger = Fome

rule-greenway = Chão Firme
rule-bloomvale = Pólen Pesado
rule-sunsands = Sol a Pino
rule-mirewood = Água Parada
rule-frostmarch = Frio de Rachar
rule-skyreach = Vento a Favor
rule-stormcoast = Relâmpagos
rule-duskvale = Sombras Longas
rule-gloomfen = Terra de Lanternas
rule-ashfall = Últimas Brasas
rule-emberdeep = Ar de Fornalha
rule-voidreach = Mundo Tênue
rule-vengeful = Vingança
rule-prepared = Prontidão
rule-desperate = Desespero
rule-unbowed = Altivez
rule-cruel = Crueldade
rule-tireless = Tenacidade
rule-thorned = Farpas
rule-armoured = Couraça
rule-vampiric = Vampirismo
rule-frenzied = Frenesi
rule-venomous = Peçonha
rule-shrouded = Mortalha
rule-smouldering = Fogo Lento
rule-draining = Dreno
rule-glass = Dia de Vidro
rule-surge = Maré Cheia
rule-duel = Dia de Duelo
rule-wildfire = Dia de Queimada
rule-siege = Dia de Cerco
rule-blood-moon = Lua de Sangue
rule-brittle = Ossos Frágeis
rule-thunder = Dia de Trovão
rule-fog = Cerração
rule-avalanche = Avalanche
rule-bright = Lanterna Viva
rule-powder = Barris de Pólvora

rule-enraged = Cólera
rule-winded = Sem Fôlego
rule-empty-pouch = Bornal Vazio
rule-rising = Ira Crescente
rule-plated = Blindagem
rule-bloodied = Ferida Aberta
rule-unshielded = Sem Escudo
rule-omen-thorns = Presságio de Espinhos
rule-omen-embers = Presságio de Brasas
rule-omen-wrath = Presságio de Ira
rule-omen-iron = Presságio de Ferro
rule-omen-mist = Presságio de Névoa
rule-omen-weariness = Presságio de Cansaço
rule-omen-roots = Presságio de Raízes
rule-omen-blight = Presságio de Praga
rule-wary = Cautela
rule-bitter-draughts = Remédio Amargo
rule-guttering = Chama Trêmula
prize-item = Item
prize-purse = Moedas
prize-lesson = Lição
prize-salve = Bálsamo
prize-oil = Óleo
prize-potion = Poção
prize-firepot = Pote de Fogo
bounty-lightning = Relâmpago
bounty-swift = Vapt-Vupt
bounty-barehanded = Só no Aço
bounty-breaker = Quebradeira
bounty-untouched = Sem Arranhão
bounty-sure-handed = Mão Firme
bounty-patient = Paciência
bend-mud = Atoleiro
bend-ice = Gelo Liso
bend-updraught = Vento Alto
bend-fog = Neblina
bend-hot-ground = Chão Quente
bend-dark = Breu

talent-might = Força
talent-guard = Proteção
talent-vigor = Vigor
talent-precision = Precisão
stat-health = { $change } de vida
stat-power = { $change } de poder
stat-startEnergy = { $change } de energia inicial
stat-cost = { $change } no custo das técnicas
stat-vigor = { $change }% de vida
stat-damage = { $change }% de dano
stat-defence = { $change }% de proteção
stat-frailty = { $change }% de dano sofrido por golpes
stat-window = { $change }% de janela de aparo
stat-stagger = { $change }% de abalo
stat-counter = { $change }% de dano de contragolpe
stat-finisher = { $change }% de dano de arremate
stat-shield = { $change }% de escudo
stat-healing = { $change }% de cura
stat-gold = { $change }% de ouro
stat-xp = { $change }% de XP
stat-luck = { $change }% de sorte

say-trigger = { $clauses }{ $once ->
        [round] , uma vez por rodada.
        [fight] , uma vez por luta.
       *[always] .
    }
say-given = { $given }, { $result }
say-occasion = { $when } { $stance }
say-series = { $first }, { $next }
say-and = { $first } e { $next }
say-paragraph = { $first } { $next }
say-rise = { $from } → { $to }
say-grows = { $side ->
        [foe] O efeito { $status } no inimigo cresce { $percent }% por rodada.
        [foes] O efeito { $status } nos inimigos cresce { $percent }% por rodada.
       *[hero] O efeito { $status } em você cresce { $percent }% por rodada.
    }
say-subject = { $side ->
        [foe] o inimigo { $operations }
        [foes] cada inimigo { $operations }
       *[hero] { $operations }
    }
say-stats = { $side ->
        [foes] Os inimigos têm { $stats }.
       *[hero] { $stats }.
    }
say-operations = { $operations }.
say-repeated = { $object } ×{ $times }
say-dose = { $status } ×{ $amount }
    .portion = { $status } ({ $amount })
    .outcome = { $status } ×{ $amount } ({ $outcome })
say-outcome = { $span ->
        [hit] { $points } por golpe sofrido
        [round] { $points } por rodada
       *[all] { $points } ao todo
    }
say-stacks = { $status } { $stacks }
say-notches = Entalhes até agora: { $count }.
say-stacking = Cada acúmulo dá { $stats }.
say-stuns = { $side ->
        [hero] Você não pode usar técnicas.
       *[foe] A manobra do inimigo tem de esperar.
    }
say-fade = { $fade ->
        [third] Cai um terço a cada rodada.
        [half] Cai pela metade a cada rodada.
        [all] Acaba com a rodada.
       *[single] Perde um acúmulo por rodada.
    }
say-hit = { $times ->
        [1] Golpeie com { $force }.
        [2] Golpeie duas vezes com { $force }.
       *[other] Golpeie { $times } vezes com { $force }.
    }
    .all = { $times ->
        [1] Golpeie todos os inimigos com { $force }.
        [2] Golpeie todos os inimigos duas vezes com { $force }.
       *[other] Golpeie todos os inimigos { $times } vezes com { $force }.
    }
say-stagger = { $times ->
        [1] Cause { $amount } de abalo.
       *[other] Cada acerto causa { $amount } de abalo.
    }
say-blocks = Ganhe um escudo igual a { $percent }% do dano previsto.
say-counter = Cada Perfeito nesta rodada devolve { $force }.
say-attack = { $rhythm }: { $times ->
        [1] { $force }.
       *[other] { $times } golpes com { $force }.
    }
say-beam = Contra um feixe, aperte quando o primeiro anel fechar e solte no segundo.
say-unparryable = { $brace ->
        [none] Quebre o inimigo antes que ele ataque.
       *[other] Use { $brace } ou quebre o inimigo.
    }
say-resolve = { $brace ->
        [none] Quebre o inimigo ou faça-o sofrer { $damage } para que vacile.
       *[other] Use { $brace }, quebre o inimigo ou faça-o sofrer { $damage } para que vacile.
    }
    .parryable = O inimigo vacila se sofrer { $damage }.
say-afflicts = Se você não aparar, o inimigo { $operations }.
    .unparryable = Se um escudo não detiver tudo, o inimigo { $operations }.
say-charge = Prepara um grande golpe. Quebre o inimigo para cancelar.
say-item = { $base } { $affix }
say-term = { $term }: { $meaning }
say-pays = Recompensa: { $pay }.
say-sight = { $rows ->
        [1] Você só vê a próxima fileira.
       *[other] Você só vê { $rows } fileiras à frente.
    }
    .flame = Você vê uma fileira por chama, e sempre a próxima.
say-reach = { $least ->
        [0] Você alcança qualquer trilha.
       *[other] Você não pode ficar na sua trilha, mas alcança as outras duas.
    }
say-staying = Ficar na trilha: { $toll }.
say-crossing = Mudar de trilha: { $toll }.
ask-round = Vença até a rodada { $limit }
ask-skills = { $limit ->
        [0] Não use técnicas
        [1] Use no máximo uma técnica
       *[other] Use no máximo { $limit } técnicas
    }
ask-breaks = { $limit ->
        [1] Quebre um inimigo
        [2] Quebre inimigos duas vezes
       *[other] Quebre inimigos { $limit } vezes
    }
ask-perfects = { $limit ->
        [1] Faça um Perfeito
       *[other] Faça { $limit } Perfeitos
    }
ask-taken = { $limit ->
        [0] Não perca vida
       *[other] Perca no máximo { $limit } de vida
    }
ask-braces = { $limit ->
        [1] Use Defesa uma vez
        [2] Use Defesa duas vezes
       *[other] Use Defesa { $limit } vezes
    }
rewrite-echo = { $moment ->
        [parry] Seus efeitos ao aparar ocorrem duas vezes.
        [roundStart] Seus efeitos de início de rodada ocorrem duas vezes.
        [roundEnd] Seus efeitos de fim de rodada ocorrem duas vezes, até Queimadura ou Veneno em você.
        [break] Seus efeitos ao quebrar um inimigo ocorrem duas vezes.
       *[afflict] Seus efeitos ao aplicar uma aflição ocorrem duas vezes.
    }
rewrite-twice = { $tag ->
        [strike] Cada Ataque sai duas vezes.
        [brace] Cada Defesa sai duas vezes.
        [heavy] Cada técnica pesada sai duas vezes, pelo preço de uma.
        [supply] Cada provisão age duas vezes.
       *[skill] Cada técnica sai duas vezes, pelo preço de uma.
    }
rewrite-barred = { $tag ->
        [strike] Você não pode usar Ataque.
        [brace] Você não pode usar Defesa.
        [heavy] Você não pode usar técnicas pesadas.
        [supply] Você não pode usar provisões.
       *[skill] Você não pode usar técnicas.
    }
rewrite-lasts = O efeito { $status } nunca diminui, nem nos inimigos nem em você.
rewrite-stance = { $stance ->
        [open] Toda ação abre sua postura: você sofre ×1,5 de dano dos golpes.
       *[other] Toda ação põe você na postura { $name }.
    }
rewrite-bloodPays = As técnicas podem gastar energia que você não tem, ao custo de { $price } por ponto.
rewrite-noGuard = Apertar cedo não rende Guarda.
rewrite-parryIsPerfect = Todo Aparo é um Perfeito.
rewrite-parriesAll = Você pode aparar o inaparável.
rewrite-shieldLasts = Seu escudo dura de uma rodada para outra, até o valor da sua vida máxima.
rewrite-boonsHit = O dano dos dons conta como acerto e ativa os efeitos de um acerto.
rewrite-flameLasts = Com { $flame } de chama ou menos, trilhas sem luta não custam nada.

when-fightStart = no início da luta
    .foe = no início da luta
when-roundStart = a cada rodada
    .foe = a cada rodada
when-roundEnd = no fim da rodada
    .foe = no fim da rodada
when-every = { $moment ->
        [roundEnd] ao fim de cada { $rounds } rodadas
       *[other] a cada { $rounds } rodadas
    }
when-act = { $how ->
        [strike] ao usar Ataque
        [brace] ao usar Defesa
        [skill] após uma técnica
        [heavy] após uma técnica pesada
        [stolen] após uma manobra roubada
        [supply] após usar uma provisão
       *[any] ao agir
    }
    .foe = após agir
when-aim = { $how ->
        [strike] com um Ataque
        [skill] com uma técnica
        [heavy] com uma técnica pesada
        [stolen] com uma manobra roubada
       *[any] no seu próximo ataque
    }
    .foe = no próximo ataque
when-deal = { $how ->
        [boon] com dons
        [counter] com contragolpes
        [status] com aflições
       *[skill] com suas próprias ações
    }
when-hit = { $how ->
        [strike] ao acertar um Ataque
        [skill] ao acertar uma técnica
        [heavy] ao acertar uma técnica pesada
        [companion] a cada mordida
       *[any] ao acertar
    }
    .foe = { $how ->
        [miss] quando você erra um aparo
       *[any] ao acertar
    }
when-struck = { $how ->
        [guard] ao fazer uma Guarda
        [miss] ao errar um aparo
       *[any] ao levar um golpe
    }
    .foe = { $how ->
        [strike] ao sofrer um Ataque
        [skill] ao ser atingido por uma técnica
        [heavy] ao ser atingido por uma técnica pesada
        [counter] ao ser atingido, mesmo por um contragolpe
       *[any] ao ser atingido
    }
when-parry = { $how ->
        [perfect] ao fazer um Perfeito
       *[any] ao aparar
    }
    .foe = { $how ->
        [perfect] quando você faz um Perfeito
       *[any] quando você apara
    }
when-finisher = após um arremate
when-afflict = { $how ->
        [named] ao aplicar { $status }
       *[any] ao aplicar uma aflição
    }
when-heal = ao se curar
when-break = ao quebrar um inimigo
    .foe = ao ser quebrado
when-kill = ao abater um inimigo
when-death =
    .foe = ao morrer

if-stance = na postura { $stance }
    .foe = contra sua postura { $stance }
if-broken = se o inimigo estiver quebrado
    .foe = se estiver quebrado
if-repeated = se você repetir a última ação
if-varied = se você variar a ação
if-round = { $is ->
        [atLeast] a partir da rodada { $value }
       *[below] { $value ->
            [2] na primeira rodada
           *[other] antes da rodada { $value }
        }
    }
if-foes = { $is ->
        [atLeast] com { $value } ou mais inimigos de pé
       *[below] com um só inimigo de pé
    }
if-streak = a partir de { $value } aparos seguidos
if-having = { $who ->
        [you] se você estiver { $what }
        [it] se estiver { $what }
       *[target] se o inimigo estiver { $what }
    }
having-healthPercent = { $is ->
        [atLeast] com { $value }% de vida ou mais
       *[below] com menos de { $value }% de vida
    }
having-shield = { $is ->
        [atLeast] com escudo
       *[below] sem escudo
    }
having-energy = { $is ->
        [atLeast] com { $value } de energia ou mais
       *[below] { $value ->
            [1] sem energia
           *[other] com menos de { $value } de energia
        }
    }
having-flame = { $is ->
        [atLeast] com { $value } de chama ou mais
       *[below] com menos de { $value } de chama
    }
having-stacks = { $is ->
        [below] sem { $status }
       *[atLeast] { $value ->
            [1] com { $status }
           *[other] com { $status } ×{ $value }
        }
    }

do-damage = { $to ->
        [self] sofra { $amount }
        [enemies] cause { $amount } a todos os inimigos
        [them] cause { $amount } a cada um
        [rest] cause { $amount } aos outros inimigos
       *[other] cause { $amount }
    }
    .foe = { $to ->
        [self] sofre { $amount }
        [allies] causa { $amount } aos aliados
       *[other] causa { $amount } a você
    }
do-hit = { $to ->
        [enemies] golpeie todos os inimigos com { $amount }
        [them] golpeie cada um com { $amount }
        [rest] golpeie os outros inimigos com { $amount }
       *[other] golpeie com { $amount }
    }
do-heal = recupere { $amount }
    .foe = { $to ->
        [allies] restaura { $amount } aos aliados
        [other] faz você recuperar { $amount }
       *[self] recupera { $amount }
    }
do-shield = ganhe um escudo de { $amount }
    .foe = { $to ->
        [allies] dá aos aliados um escudo de { $amount }
       *[self] ganha um escudo de { $amount }
    }
do-stagger = { $to ->
        [enemies] cause { $amount } de abalo a todos os inimigos
        [them] cause { $amount } de abalo a cada um
       *[other] cause { $amount } de abalo
    }
    .foe = { $to ->
        [allies] causa { $amount } de abalo aos aliados
       *[self] sofre { $amount } de abalo
    }
do-status = { $to ->
        [less] perca { $amount }
        [self] receba { $amount }
        [enemies] aplique { $amount } em todos os inimigos
        [them] aplique { $amount } em cada um
        [rest] aplique { $amount } nos outros inimigos
       *[other] aplique { $amount }
    }
    .foe = { $to ->
        [less] perde { $amount }
        [self] recebe { $amount }
        [allies] dá { $amount } aos aliados
       *[other] aplica { $amount } em você
    }
do-cleanse = livre-se de todas as aflições
    .foe = remove as próprias aflições
do-remove = { $to ->
        [self] perca todo o acúmulo de { $amount }
       *[other] remova { $amount } do alvo
    }
    .foe = { $to ->
        [self] perde todo o acúmulo de { $amount }
        [allies] remove { $amount } dos aliados
       *[other] remove { $amount } de você
    }
do-boost = cause { $amount }% de dano
    .foe = causa { $amount }% de dano
do-multiply = multiplique o dano por { $amount }
    .growing = aumente o multiplicador de dano em { $amount }%
do-notch = ganhe { $amount }
do-clear = perca esses entalhes
do-again = ganhe uma ação extra
do-energy = { $to ->
        [less] perca { $amount } de energia
       *[self] ganhe { $amount } de energia
    }
    .foe = { $to ->
        [less] drena { $amount } de energia
       *[self] dá { $amount } de energia a você
    }
do-flame = { $to ->
        [less] queime { $amount } de chama
       *[self] ganhe { $amount } de chama
    }
    .foe = { $to ->
        [less] rouba { $amount } de chama
       *[self] dá { $amount } de chama a você
    }
do-summon = invoca { $amount }

points-damage = { $amount } de dano
    .portion = { $amount } como dano
points-heal = { $amount } de vida
    .portion = { $amount } como vida
points-notch = { $amount ->
        [1] um entalhe
       *[other] { $amount } entalhes
    }
    .portion = { $amount } em entalhes
portion-power = { $percent }% do poder
portion-maxHealth = { $who ->
        [you] { $percent }% da sua vida máxima
       *[it] { $percent }% da própria vida máxima
    }
portion-missingHealth = { $who ->
        [you] { $percent }% da vida que você perdeu
        [it] { $percent }% da vida que perdeu
       *[target] { $percent }% da vida perdida do inimigo
    }
portion-shield = { $who ->
        [you] { $percent }% do seu escudo
       *[it] { $percent }% do próprio escudo
    }
portion-stacks = { $who ->
        [you] { $percent }% do seu acúmulo de { $status }
        [it] { $percent }% do próprio acúmulo de { $status }
       *[target] { $percent }% do acúmulo de { $status } do inimigo
    }
portion-damage = { $percent }% do dano
portion-blow = { $percent }% do dano do golpe
portion-health = { $who ->
        [you] { $percent }% da sua vida
       *[it] { $percent }% da própria vida
    }
portion-overkill = { $percent }% do dano excedente
portion-healed = { $percent }% da cura
portion-notches = { $percent }% dos entalhes
per-stacks = { $who ->
        [you] { $operation } por acúmulo de { $status } que você tiver
        [it] { $operation } por acúmulo de { $status } nele
       *[target] { $operation } por acúmulo de { $status } no inimigo
    }
per-energy = { $operation } por ponto de energia que você tiver
per-flame = { $operation } por chama na sua lanterna
per-round = { $operation } por rodada de luta
per-foes = { $operation } por inimigo de pé
per-streak = { $operation } por aparo seguido
per-spent = { $operation } por ponto de energia gasto
per-notches = { $operation } por entalhe
per-afflictions = { $who ->
        [you] { $operation } por aflição que você tiver
        [it] { $operation } por aflição nele
       *[target] { $operation } por aflição no inimigo
    }

stake-heals = Cura até { $health }
stake-points = +{ $points } pontos
stake-nothing = Nada mais
gift-health = { $change }% de vida
gift-flame = { $change } de chama
gift-gold = { $change } de ouro
gift-gems = { $change } { $count ->
        [1] gema
       *[other] gemas
    }
gift-xp = { $change } XP
gift-boons = { $count ->
        [1] Um dom
       *[other] { $count } dons
    }
gift-wildBoons = { $count ->
        [1] Um dom selvagem
       *[other] { $count } dons selvagens
    }
gift-keeps = { $count ->
        [1] Guarde mais um dom
       *[other] Guarde mais { $count } dons
    }
gift-bagSlots = { $change } espaços na bolsa
gift-fortune = Seus próximos { $count } achados sorteiam a raridade duas vezes
gift-drop = { $slot ->
        [set] Uma peça de conjunto
        [weapon] Uma arma
        [armour] Uma armadura
        [helm] Um elmo
        [boots] Botas
        [charm] Um amuleto
       *[any] Um item
    }
    .rare = { $thing } (mínimo: { $rarity })
gift-supply = { $supply } ×{ $count }
gift-status = { $status } na próxima luta
rarity-0 = Comum
rarity-1 = Incomum
rarity-2 = Raro
rarity-3 = Épico
rarity-4 = Lendário
rarity-5 = Mítico
