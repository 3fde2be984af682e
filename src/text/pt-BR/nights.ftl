night-clear = Céu Limpo
night-short-wick = Pavio Curto
night-omens = Presságios
night-no-way-back = Sem Volta
night-old-wounds = Velhas Feridas
night-wary = Cautela
night-low-cloud = Nuvens Baixas
night-bitter-draughts = Remédio Amargo
night-cold-camps = Pousos Frios
night-guttering = Chama Trêmula
night-thin-pickings = Vacas Magras
night-ill-will = Velha Mágoa

hardship-none = A estrada como ela é, e uma só vida para percorrê-la.
hardship-startFlame = Cada etapa começa com { $value } de chama.
hardship-omens = { $value ->
        [lasting] O presságio de uma terra segue você até o Fim da Estrada.
       *[local] Cada terra tem um presságio: uma regra a mais para os inimigos, mostrada antes da escolha.
    }
hardship-noFlight = Você não pode fugir das lutas.
hardship-mending = A queda de um Guardião cura só { $value }% da vida perdida.
hardship-sight = Você só vê { $value } fileiras à frente.
hardship-campfireHeal = Um descanso cura só { $value }% da sua vida.
hardship-offers = Cada oferta traz só { $value } dons.

unlock-wild-risk = Por um Triz
unlock-wild-tally = Fazendo as Contas
unlock-wild-rot = A Enfermaria
unlock-wild-echo = Ecos
unlock-wild-blood = Pago com Sangue
unlock-wild-grace = Floreados
unlock-keepsakes-near = Lembranças das Terras Vizinhas
unlock-keepsakes-high = Lembranças da Estrada Alta
unlock-keepsakes-deep = Lembranças das Profundezas
unlock-keepsakes-late = Lembranças das Altas Horas
unlock-keepsakes-last = Lembranças da Última Légua
unlock-tales-graves = Contos dos Caídos
unlock-tales-games = Contos do Acaso
unlock-tales-night = Contos da Noite
unlock-gear-far = Itens das Terras Distantes
unlock-gear-further = Itens da Segunda Travessia
unlock-gear-furthest = Itens do Fim da Estrada

walker-opened = Um novo Andarilho já pode partir: { $name }.
opens-walker = Um novo Andarilho, para Romarias e jornadas.
opens-boons = Mais { $count } dons selvagens podem aparecer.
opens-keepsakes = Os mascates podem ter mais { $count } lembranças.
opens-earlyBases = Mais { $count } tipos de equipamento podem aparecer.
opens-tales = Mais { $count } contos esperam na estrada.

goal-highestNight = { $goal ->
        [1] Vença uma Romaria.
       *[other] Vença na Noite { $goal }.
    }
goal-walkersWon = Vença a Romaria com { $goal } Andarilhos diferentes.
goal-boonsFound = Encontre { $goal } dons diferentes.
