daily-heading = Estrada do Dia
daily-place = Terra
daily-walker = Andarilho
daily-kit = Kit
daily-twist = Surpresa
daily-set-out = Partir
daily-resume = Continuar
daily-practise = Jogar de novo
daily-race = { $count ->
        [1] Desafiar o fantasma
       *[other] Desafiar { $count } fantasmas
    }
daily-to-road = Ir para a estrada
daily-own-run = Sua partida
daily-watch = Assistir
daily-rival = Partida de um amigo
daily-points = { $score ->
        [1] { $score } ponto
       *[other] { $score } pontos
    }
daily-standing-finished = Sua primeira tentativa fez { $score }. Outra partida é só treino.
daily-standing-abandoned = Você não terminou a primeira tentativa, então outra é só treino.
daily-standing-practising = Sua partida em andamento é treino.
daily-standing-past = O dia desta estrada já passou, então jogar nela é só treino.
daily-standing-early = O dia desta estrada ainda não começou onde você está. Até lá, jogar nela é só treino.
daily-road-changed = O jogo foi atualizado e a estrada mudou. Ainda dá para comparar os pontos, mas não para assistir a uma partida na outra estrada.
daily-no-replay = Essa partida não corre como o link diz, então não dá para assistir.
daily-see-counted = Ver a partida que vale
daily-see-result = Ver resultado
daily-todays-road = Ir para a estrada de hoje
daily-unfinished = Terminar a estrada de { $date }
daily-abandon = Abandonar a outra partida?
    .text = Sua partida de { $date } não terminou. Partir por esta estrada a encerra, e qualquer nova tentativa nela será só treino.
    .yes = Abandonar
daily-paste = Alguém mandou uma partida? Cole o link ou a mensagem inteira.
daily-link-problem = { $problem } Enquanto isso, aqui está a estrada de hoje.
daily-link-noGhost = Esse link é da primeira versão do jogo e não traz fantasma. Aqui está a estrada daquele dia, que mudou desde então.

daily-streak = { $days ->
        [0] Sem sequência ainda
        [1] { $days } dia de sequência
       *[other] { $days } dias seguidos
    }
daily-next = Próxima estrada em { $hours } h { $minutes } min
daily-reward = A primeira tentativa do dia rende { $gems } gemas e uma poção para sua jornada.{ $days ->
        [0] {""}
       *[other] {" "}Poções à espera: { $days } de 7.
    }
daily-day-won = Guardião vencido
daily-day-lost = Caiu
daily-day-missed = Não jogou
daily-ending-won = Venceu o Guardião na fileira { $row }
    .own = A estrada é sua
daily-ending-fell = Caiu na fileira { $row }
    .own = Sua lanterna se apagou
daily-ending-outOfOil = Ficou sem óleo na fileira { $row }
    .own = Seu óleo acabou
daily-widened = Jogou com janelas de aparo maiores.
daily-untimed = Jogou no modo Sem pressa.

daily-ahead = { $lead } à frente
daily-behind = { $lead } atrás
daily-level = Empate
daily-as-counted = Primeira tentativa. Esta vale.
    .theirs = Foi a primeira tentativa.
daily-as-practice = Treino. Só vale a primeira tentativa, no próprio dia.
    .theirs = Foi só um treino.
daily-table = Placar do dia
daily-friend = Amigo { $number }
daily-name = Nome para { $friend }
daily-see-run = { $name }: { $score }. Ver esta partida
daily-note-practice = Treino
daily-note-assisted = Com auxílios
daily-note-changed = Em estrada alterada
daily-picture = Enviar imagem
    .counted = Primeira tentativa
    .practice = Treino
    .me = Eu
daily-you = Você
daily-score = Pontos
daily-part-rows = Fileiras andadas
daily-part-fights = Lutas vencidas
daily-part-terms = Guardião vencido sob condições
daily-part-perfects = Perfeitos, até 9 por luta
daily-part-rounds = Rodadas gastas
daily-reply = Responder
daily-full-game = Jogar o jogo completo
daily-message = Wardenroad · Estrada do Dia · { $date }
    .counted = 🏮 { $score }. Corra contra o meu fantasma:
    .practice = 🏮 { $score } no treino. Corra contra o meu fantasma:
    .reply-counted = 🏮 { $score } contra os seus { $theirs }. Sua vez:
    .reply-practice = 🏮 { $score } no treino, contra os seus { $theirs }. Sua vez:

daily-ghost-waits = { $count ->
        [1] Uma lanterna fantasma amiga corre com você.
       *[other] { $count } lanternas fantasmas correm com você.
    }
daily-ghost-lane-same = { $name } pegou a mesma trilha.
daily-ghost-lane-0 = { $name } foi pela esquerda.
daily-ghost-lane-1 = { $name } foi pelo meio.
daily-ghost-lane-2 = { $name } foi pela direita.
daily-ghost-lane-unknown = { $name } corre com você.
daily-ghost-ahead = Você lidera por { $lead }.
daily-ghost-behind = Você perde por { $lead }.
daily-ghost-level = Tudo empatado.
daily-ghost-out = { $count ->
        [1] { $name } se apagou na fileira { $row }.
       *[other] Todos os fantasmas se apagaram.
    }
daily-oil = Óleo: { $drops }. Uma rodada queima 2; um golpe, 1.
daily-replay-play = Assistir
daily-replay-pause = Pausar
daily-replay-speed = Velocidade { $speed }×
daily-replay-stop = Pular
