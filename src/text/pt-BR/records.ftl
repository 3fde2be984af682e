records-kicker = Em todas as jornadas
records-tally = { $count } de { $total }
records-walked = { NUMBER($km, maximumFractionDigits: 1) } km andados
records-collection = Coleção
records-ending = O final
    .unseen = Ele espera no Fim da Estrada
records-history = Romarias
    .kept = { $count ->
        [0] Nenhuma ainda
        [1] A última
       *[other] As últimas { $count }
    }
kilometres = { NUMBER($km, maximumFractionDigits: 1) } km

statistics-heading = Estatísticas
statistics-of-road = A estrada
statistics-of-fights = Lutas
statistics-of-parries = Aparos
statistics-hunted = Mais caçados
    .foe = { $foe } × { $kills }
    .none = Nada teme você ainda.
statistic-distance = Distância
statistic-furthestLeg = Etapa mais distante
statistic-highestLevel = Maior nível
statistic-gold = Ouro ganho
statistic-evolutions = Dons evoluídos
statistic-falls = Quedas
statistic-fights = Lutas vencidas
statistic-kills = Abates
statistic-elites = Elites vencidos
statistic-wardens = Guardiões vencidos
statistic-dealt = Dano causado
statistic-taken = Dano sofrido
statistic-hardestHit = Maior golpe
statistic-breaks = Inimigos quebrados
statistic-parries = Aparos
statistic-perfects = Perfeitos
statistic-flawless = Lutas impecáveis
statistic-longestStreak = Mais aparos seguidos

bestiary-heading = Bestiário
bestiary-met = Vistos: { $count } de { $total }
bestiary-unmet = Falta encontrar
bestiary-unbeaten = Você ainda não venceu esta luta.
bestiary-tally = { $kills } { $kills ->
        [1] abate
       *[other] abates
    } · Mais rápido: { $fastest ->
        [1] uma rodada
       *[other] { $fastest } rodadas
    }
bestiary-story = História
    .untold = { $wins ->
        [0] Encontre este Guardião para começar.
        [1] Vença esta luta para ler mais.
       *[other] Vença esta luta { $wins } vezes para ler mais.
    }
bestiary-nature = Natureza
bestiary-moves = Manobras
bestiary-practise = Treinar

achievements-heading = Conquistas
achievements-earned = Obtidas
achievements-ahead = Pela frente
achievements-reward = { $gems ->
        [1] { $gems } gema
       *[other] { $gems } gemas
    }
    .skin = { $gems } gemas e o visual { $skin }

skins-heading = Visuais
skins-worn = Em uso
skins-locked = Bloqueado
skins-by-demo = Termine a demo ou resgate o código dela.
skin-none = Caminhante
    .look = Nanquim, um cachecol vermelho e uma lanterna.
skin-beta = Beta
    .look = Uma película furta-cor que muda quando você se inclina.
skin-wireframe = Aramado
    .look = Arestas ciano e uma varredura lenta.
skin-glitch = Glitch
    .look = Cores separadas que saltam a cada acerto.
skin-void-chrome = Cromo do Vazio
    .look = Um espelho negro de borda incandescente.
