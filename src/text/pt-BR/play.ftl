play-level = Nv. { $level }
play-hero = Nível { $level }, { $xp } de { $next } XP.
play-health = Vida: { $health } de { $most }
play-xp = { $xp } XP
play-gold = { $gold } de ouro
play-gems = { $gems ->
        [1] { $gems } gema
       *[other] { $gems } gemas
    }
play-flame = Chama: { $flame } de { $most }
    .change = { $change } de chama
    .rule = Luta vencida a alimenta. Outras trilhas queimam 1, ou { $burn } de vida se ela se apagou.
    .use = Chama alta revela itens mais raros. Abaixo de { $safe }, o Guardião fica mais forte.
play-boost = +{ $boost }%
play-warden = { $rows ->
        [0] O Guardião está aqui.
        [1] Uma fileira até o Guardião.
       *[other] { $rows } fileiras até o Guardião.
    } { $boost ->
        [0] Sua chama basta.
       *[other] A chama baixa o deixa { $boost }% mais forte.
    }
play-powers = Dons e regras
play-talents = { $points ->
        [1] Gastar { $points } ponto de talento
       *[other] Gastar { $points } pontos de talento
    }
play-map = Mapa
play-bag = Bolsa
    .upgrade = Bolsa, com uma melhoria
play-gear = Itens
arrival-night = Noite { $night } · Etapa { $number } de { $legs }
play-pause = Pausa
play-nothing = Nada para mostrar agora.

arrival = Etapa { $number }{ $rank ->
        [1] {""}
       *[other] {" "}· Grau { $rank }
    }{ $attempt ->
        [1] {""}
       *[other] {" "}· Tentativa { $attempt }
    }
lanes = Trilhas
    .side = { $lane ->
        [0] Esquerda:
        [1] Meio:
       *[2] Direita:
    }
    .beyond = Fileira { $number }. Esquerda: { $left }. Meio: { $middle }. Direita: { $right }.
    .barred = Fileira { $number }. { $middle } barra todas as trilhas.
    .elite = { $name }, elite
    .burn = Queima { $burn } de vida
    .slides = Não dá para ficar
stake-prize = Prêmio:
stake-bounty = Desafio:
stake-terms = Condições:
standing-open = { $done } de { $needed }
standing-met = { $needed ->
        [0] indo bem
       *[other] feito, agora vença
    }
standing-lost = perdido
danger-easy = Luta fácil
danger-fair = Luta justa
danger-hard = Luta dura
danger-deadly = Luta mortal
lane-elite = Elite · { $danger ->
        [easy] fácil
        [fair] justa
        [hard] dura
       *[deadly] mortal
    }
    .prize = { $loot ->
        [loot] item raro, dom
       *[none] um dom
    }
lane-warden = Guardião
    .more = Não há desvio
    .plain = Sem condições
lane-chest = Baú
    .gives = Um item
    .mimic = Está… respirando?
lane-coins = Moedas
lane-campfire = Fogueira
    .gives = { $health ->
        [0] Vida cheia
       *[other] Cura { $health }
    }
    .more = ou tempera item
lane-shrine = Altar
    .gives = Um dom
    .more = por { $health } de vida
lane-trader = Mascate
    .gives = Compra, venda, melhoria
lane-unknown = Mistério
    .gives = Alguém, ou algo
    .traveller = Uma viajante

fight-round = Rodada { $round }
fight-phase = Fase { $phase }
fight-fury = Fúria +{ $fury }%
fight-greeting = “{ $words }”
fight-sheet = Ficha do Guardião
fight-log = Diário
fight-foes = Inimigos
fight-actions = Ações
fight-supplies = Provisões
fight-flee = Fugir
fight-shield = Escudo { $shield }
fight-stagger = Abalo: { $stagger } de { $poise }
fight-broken = Quebrado
fight-energy = Energia: { $energy } de { $most }
    .rule = +1 por Ataque, por Defesa, por rodada e pelo primeiro aparo da rodada.
fight-cost = Custa { $cost } de energia
    .health = A vida paga a energia que faltar.
fight-chain = Combo ×{ $links }
origin-learnt = Manobra de Guardião
origin-forked = Ramificada
fight-stock = { $stock } à mão
intent-attack = { $times ->
        [1] { $damage } de dano
       *[other] { $times } golpes de { $damage }
    }
intent-guard = Protege-se
intent-charge = Prepara-se
intent-buff = Anima-se
intent-hex = Enfeitiça
intent-summon = Invoca
intent-postponed = Cambaleia
intent-resolve = Cause { $resolve } para deter
    .short = Deter: { $resolve }
forecast-damage = { $foes ->
        [1] { $damage } de dano
       *[other] { $damage } em { $foes } alvos
    }
forecast-wins = vence
forecast-slain = mata { $slain }
forecast-breaks = quebra
forecast-falters = detém o golpe
forecast-again = E age de novo
forecast-health = { $change } de vida
forecast-no-healing = não cura agora
forecast-cleanse = purifica
forecast-energy = +{ $energy } de energia
forecast-wider = Aparo maior
forecast-open = { $incoming ->
        [0] Aberta, sem risco
       *[other] Postura Aberta
    }
    .rise = Aberta: você sofre { $incoming }
forecast-riposte = { $perfects ->
        [0] Sem contragolpe
        [1] Perfeito devolve { $total } · sem Guarda
       *[other] { $perfects } Perfeitos devolvem { $total } · sem Guarda
    }
forecast-blows = { $trend ->
        [1] Golpes sobem a { $incoming }
        [-1] Golpes caem a { $incoming }
       *[0] Golpes mudam, ainda { $incoming }
    }
    .none = Não vem golpe
forecast-fatal = { $fatal ->
        [always] Você vai cair
        [perfect] Perfeito é fatal
       *[unparried] Apare ou caia
    }
parry = Apare
    .how = Toque na tela quando o anel fechar
    .now = Toque agora!
    .again = De novo · sem Perfeito
    .blow = { $of ->
        [1] Um golpe de { $damage }
       *[other] Um golpe de { $damage } · { $blow } de { $of }
    }
    .share = Sofra { $share }%
    .left = { $left ->
        [1] Resta
       *[other] Restam
    } { $left } nesta luta
parry-beam = Segure
    .how = Aperte e segure quando o primeiro anel fechar
    .now = Aperte e segure!
parry-release = Solte
    .how = Solte quando o segundo anel fechar
    .now = Solte agora!
grade-perfect = Perfeito
grade-parry = Aparo
grade-guard = Guarda
grade-miss = Erro
grade-fumble = Muito cedo
grade-offset = { $side ->
        [-1] { $ms } ms antes
        [1] { $ms } ms depois
       *[0] Na mosca
    }
grade-blow = { $blow } de { $of }
float-turn = Sua vez
float-mimic = Mímico!
float-won = Vitória
float-flawless = Impecável
float-sweep = Nenhum aparo perdido
    .pays = Ouro em dobro
float-bounty = Desafio ganho
float-unhurt = Sem dano
float-finisher = Arremate
float-faltered = Vacila
float-again = Aja de novo
float-perk = Nova vantagem
float-forked = Nova forma
float-level = Nível { $level }
float-evolved = Evolução

told-acted = Você usa { $skill }.
told-moved = { $name }: { $move }.
told-postponed = { $name } perde a vez.
told-faltered = { $name } vacila e desiste da manobra: { $move }.
told-finisher = Você dá um arremate.
told-actsAgain = Você age de novo.
told-chain = Um combo de { $links }, com { $damage } de dano ao todo.
told-graded = { $of ->
        [1] { $grade }.
       *[other] { $grade }, { $blow } de { $of }.
    }
told-hurt = { $side ->
        [hero] Você sofre
       *[foe] { $name } sofre
    } { $amount } de dano ({ $source }){ $blocked ->
        [0] .
       *[other] , e o escudo absorve { $blocked }.
    }
told-healed = { $side ->
        [hero] Você recupera { $amount } de vida.
       *[foe] { $name } recupera { $amount } de vida.
    }
told-shielded = { $side ->
        [hero] Você ganha { $amount } de escudo.
       *[foe] { $name } ganha { $amount } de escudo.
    }
told-afflicted = { $side ->
        [hero] Você recebe { $status } ×{ $stacks }.
       *[foe] { $name } recebe { $status } ×{ $stacks }.
    }
told-broken = { $name } se quebra.
told-summoned = { $name } entra na luta.
told-slain = { $name } cai.
told-phased = { $name } entra na fase { $phase }.
told-won = Você vence.
told-fled = Você escapa.
told-fell = Você cai.
told-revived = Você se levanta.
told-gained = Ganhos: { $gains }.
told-turn = Rodada { $round }, { $energy } de energia.
told-intent = { $name }: { $intent }.

refused-noSuchThing = Aqui não
refused-outOfReach = Fora de alcance
refused-noEnergy = Falta energia
refused-stunned = A Tontura impede
refused-barred = Uma regra proíbe
refused-noneLeft = Acabou
refused-noEscape = Sem saída
refused-noGold = Falta ouro
refused-noGems = Faltam gemas
refused-noHealth = Falta vida
refused-noFlame = Falta chama
refused-bagFull = Bolsa cheia
refused-unconfirmed = Falta confirmar
refused-atMost = No limite

hint-demo = Ataque e, para aparar, toque quando o anel fechar.
hint-lane = Escolha uma trilha. A estrada espera.
hint-flame = Lutas alimentam a chama. As outras trilhas a queimam.
hint-reach = Você muda uma trilha por fileira: olhe adiante.
hint-dark = Lanterna apagada: trilhas calmas agora queimam vida.
hint-talents = Há pontos de talento: toque na estrela dourada.
hint-elite = Elites pagam bem, e podem matar você.
hint-warden = Chegue ao Guardião com 3 de chama, ou ele fica mais forte.
hint-intent = O selo sobre o inimigo mostra o que ele fará. Escolha sua ação.
hint-parry = Este primeiro golpe espera você. Um Perfeito anula o dano.
hint-energy = Técnicas gastam energia. Ataque, Defesa e aparos a repõem.
hint-target = Toque num inimigo para mirar nele.
hint-rhythm = Um ponto para cada golpe. Apare todos.
hint-held = O golpe retido demora a descer. Confie no anel.
hint-feint = A finta começa com um golpe falso. Confie no anel.
hint-charge = Vem aí um grande golpe. Encha a barra dourada para quebrá-lo.
hint-unparryable = { $brace ->
        [none] Este golpe não se apara. Quebre ou mate.
       *[other] Este golpe não se apara. Use { $brace }, quebre ou mate.
    }
hint-stagger = Perfeitos e acertos pesados enchem a barra dourada. Cheia, o inimigo perde a vez.
hint-potion = Sua vida está baixa. O frasco guarda suas provisões.
hint-fury = Agora os inimigos pioram a cada rodada. Acabe logo.
hint-threat = { $brace ->
        [none] Isto não se apara. Cause o dano do selo ou quebre o inimigo.
       *[other] Isto não se apara. Cause o dano do selo, use { $brace } ou quebre o inimigo.
    }
hint-beam = Um feixe: aperte quando o primeiro anel fechar, solte no segundo.
hint-finisher = Três golpes ou mais, todos Perfeitos, rendem um arremate.
hint-again = Você tem mais uma ação antes dos inimigos.
hint-prize = A linha dourada na carta de uma luta é o prêmio.
hint-bounty = O desafio paga mais se você vencer do jeito dele. É opcional.
hint-terms = Nas pontas, uma desvantagem por um prêmio. No meio, a luta normal.
hint-bend = Esta terra entorta a estrada. O medidor do Guardião, acima, diz como.
hint-build = Toque nos ícones dos dons, acima, para ver seu arsenal.
