offer = Escolha um dom
    .wild = Escolha um dom selvagem
    .from = { $from ->
        [level] Nível { $level }
        [leg] Uma nova etapa
        [elite] Espólio de elite
        [shrine] O altar responde
        [wild] Algo se agita
        [lasting] Dívida de Guardião
       *[tale] Um presente
    }
    .is-wild = Selvagem
    .price = Preço:
    .fuses = Funde-se com seu dom { $partner }
    .pairs = Evolui com { $partner }
    .reroll = Nova oferta
    .none = Nenhum
offer-rank = Grau { $rank ->
        [1] I
        [2] II
       *[3] III
    }
lesson-rank = Repita um dom, e ele fica mais forte.
lesson-wild = Dons selvagens se multiplicam entre si. Cada um tem seu preço.
lesson-evolution = O par certo se funde num dom maior.
lesson-lasting = Os Guardiões vencidos lhe devem este. Ele dura.
build-open = { $waiting ->
        [0] Seu arsenal
        [1] Seu arsenal, com um troféu a escolher
       *[other] Seu arsenal, com { $waiting } troféus a escolher
    }
talents-again = { $points ->
        [1] Gastar { $points } ponto como antes
       *[other] Gastar { $points } pontos como antes
    }
