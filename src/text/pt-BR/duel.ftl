duel-kicker = Alguém que você conhece barra a estrada como
    .reply = A resposta chega como
duel-about = Cada golpe foi escolhido a dedo. Dois minutos, um dedão.
duel-mark = A marca a bater
duel-best = Seu melhor
duel-bout = { $outcome ->
        [won] Vitória em { $rounds } { $rounds ->
            [1] rodada
           *[other] rodadas
        }, com { $left }% de vida
       *[lost] Queda na rodada { $rounds }, com o Guardião a { $left }%
    }
    .assisted = { $line } (com auxílio)
duel-answer =
    .toReceiver = { $outcome ->
        [won] Seu Guardião, { $name }, caiu em { $rounds } { $rounds ->
            [1] rodada
           *[other] rodadas
        }{ $tries ->
            [1] , logo de primeira.
           *[other] , na melhor de { $tries } tentativas.
        }
       *[lost] Seu Guardião, { $name }, venceu{ $tries ->
            [1] {""}
            [2] {" "}duas vezes
           *[other] {" "}{ $tries } vezes
        } e ficou com { $left }% de vida.
    }
    .bySender = { $outcome ->
        [won] Derrubei seu Guardião, { $name }, em { $rounds } { $rounds ->
            [1] rodada
           *[other] rodadas
        }{ $tries ->
            [1] , logo de primeira.
           *[other] , na melhor de { $tries } tentativas.
        }
       *[lost] Seu Guardião, { $name }, me derrubou{ $tries ->
            [1] {""}
            [2] {" "}duas vezes
           *[other] {" "}{ $tries } vezes
        } e ficou com { $left }% de vida.
    }
duel-rivalry = Você tem { $you }, e seu rival, { $them }.
    .you = Você
    .them = Rival
duel-newer = Parte deste Guardião é mais nova que o seu jogo e foi substituída. Atualize para enfrentar o original.
duel-fight = Lutar
duel-to-title = Tela inicial de Wardenroad
duel-missing = Nenhum Guardião aqui
    .text = Um duelo começa com o link de um amigo, e este endereço não traz nenhum.

duel-won = O Guardião cai
duel-lost = O Guardião resiste
duel-verdict =
    .won = A estrada é sua. Mande avisar.
    .beaten = Você bateu a marca de quem o criou.
    .matched = Você igualou a marca de quem o criou.
    .stands = Vitória, mas a marca de quem o criou continua de pé.
    .lost = Agora você conhece os ritmos dele.
    .nearer = Você chegou mais perto do que quem o criou.
    .set = Essa é a marca a bater.
    .kept = Sua marca anterior continua de pé.
duel-table =
    .you = Você
    .best = Melhor
    .mark = Marca
    .rounds = Rodadas
    .hero = Vida restante
    .warden = Vida do Guardião
    .perfects = Perfeitos
    .assisted = Com auxílio
    .yes = Sim
    .no = Não
    .percent = { $value }%
duel-invitation = Sua vez de ser o Guardião: batuque três ataques e dê o troco.
duel-reply = Mandar o seu
duel-to-maker = Voltar ao seu Guardião
duel-again = Lutar de novo
duel-full-game = Jogar o jogo completo

duel-message = Eu sou { $name }, e por aqui você não passa. “{ $greeting }”
    .reply = Agora tente passar: { $name }. “{ $greeting }”
    .about = Fui eu que batuquei esta luta de chefe. Dois minutos, sem instalar nada:
    .rivalry = Eu { $sender }, você { $receiver }.
    .mark = { $outcome ->
        [won] A marca a bater: { $rounds } { $rounds ->
            [1] rodada
           *[other] rodadas
        }, com { $left }% de vida.
       *[lost] Nem eu consegui vencer.
    }

wardens-heading = Guardiões dos amigos
wardens-count = { $count ->
        [0] Cole o link de um amigo
        [1] { $count } recebido
       *[other] { $count } recebidos
    }
wardens-about = Ficam os últimos vinte. De vez em quando, um deles barra uma trilha nas suas jornadas.
wardens-none = Ainda não chegou nenhum. Mande o seu, que logo vem o troco.
wardens-unfought = Ainda à sua espera
wardens-remove = Remover { $name }
    .text = Ele sai desta lista e das suas estradas. O link pode trazê-lo de volta.
    .yes = Remover
