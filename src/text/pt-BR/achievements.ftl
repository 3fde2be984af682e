achievement-first-blood = Primeiro Sangue
achievement-hunter = Dia da Caça
achievement-quiet-road = Estrada Sossegada
achievement-picking-fights = Comprando Briga
achievement-giant-killer = Mata-Gigantes
achievement-gate-opener = Abre-Alas
achievement-ring-of-keys = Molho de Chaves
achievement-no-keepers = Sem Porteiros
achievement-naturalist = Naturalista
achievement-full-book = Álbum Completo
achievement-not-today = Hoje Não
achievement-wall-of-steel = Muro de Aço
achievement-just-so = Na Medida
achievement-clockwork = Um Relógio
achievement-in-step = No Passo
achievement-long-dance = Longa Dança
achievement-spotless = Sem Mancha
achievement-clean-cloak = Capa Limpa
achievement-off-balance = Fora do Prumo
achievement-wrecker = Quebra-Quebra
achievement-felt-that = Essa Doeu
achievement-thunderbolt = Feito um Raio
achievement-heavy-purse = Bolso Cheio
achievement-dragon-bed = Cama de Dragão
achievement-blisters = Bolhas nos Pés
achievement-worn-soles = Sola Gasta
achievement-seasoned = Calos
achievement-old-hand = Velha Guarda
achievement-worlds-edge = Beira do Mundo
achievement-round-again = Mais uma Volta
achievement-something-new = Coisa Nova
achievement-alchemist = Alquimista
achievement-up-again = De Pé Outra Vez
achievement-regular = Da Casa
achievement-well-dressed = Na Estica
achievement-stuff-of-songs = Vai Virar Canção
achievement-one-fell-swoop = Numa Cajadada Só
achievement-untouchable = Intocável
achievement-by-a-thread = Por um Fio
achievement-in-the-dark = No Escuro

goal-kills = { $goal ->
        [1] Abata um inimigo.
       *[other] Abata { $goal } inimigos.
    }
goal-elites = Vença { $goal } elites.
goal-wardens = { $goal ->
        [1] Vença um Guardião.
       *[other] Vença { $goal } Guardiões.
    }
goal-wardensKnown = Vença { $goal } Guardiões diferentes.
goal-foesKnown = Abata { $goal } tipos de inimigo.
goal-parries = Apare { $goal } golpes.
goal-perfects = Faça { $goal } Perfeitos.
goal-longestStreak = Apare { $goal } golpes seguidos numa luta.
goal-flawless = { $goal ->
        [1] Vença uma luta impecável.
       *[other] Vença { $goal } lutas impecáveis.
    }
goal-breaks = Quebre { $goal } inimigos.
goal-hardestHit = Cause { $goal } de dano num só acerto.
goal-gold = Ganhe { $goal } de ouro.
goal-distance = Ande { $km } km.
goal-highestLevel = Chegue ao nível { $goal }.
goal-furthestLeg = Chegue à etapa { $goal }.
goal-evolutions = { $goal ->
        [1] Desperte uma evolução.
       *[other] Desperte { $goal } evoluções.
    }
goal-falls = Caia { $goal } vezes.
goal-gotUp = Caia e levante.
goal-days = Percorra { $goal } Estradas do Dia.
goal-setPieces = Use { $goal } peças de um conjunto.
goal-rarityFound = Ache um item Lendário ou Mítico.
goal-killsAtOnce = Abata { $goal } inimigos de uma vez.
goal-flawlessWarden = Vença um Guardião numa luta impecável.
goal-narrowWin = Vença com menos de { $percent }% de vida.
goal-darkWarden = Vença um Guardião sem chama nenhuma.
