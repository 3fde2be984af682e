stop-leave = Seguir
reward =
    .rounds = { $round ->
        [1] { $round } rodada
       *[other] { $round } rodadas
    }
    .dealt = { $dealt } de dano
    .parries = Aparou { $parries } de { $blows }
    .warden = { $warden } cai
    .sweep = Nenhum aparo perdido: ouro em dobro
campfire = Só dá tempo de uma coisa antes que ela se apague.
    .rest = Descansar
    .temper = Temperar
    .raise = Suba o nível de um item
    .weapon = Arma ao nv. { $level }
    .other = ou outro item
    .capped = Nada a melhorar aqui
    .reassign = Redistribuir grátis
    .which = Temperar qual?
shrine = Ele dá, e tem sede.
    .pray = Rezar
    .pass = Poupar o sangue
fork = { $skill } se ramifica
    .why = A prática compensa
    .rule = Escolha a forma que a técnica terá, para sempre.
    .now = { $skill }, agora
telling =
    .odds = { $odds }%
    .full = Você não precisa disso
    .nothing = Não dá em nada
    .fight = { $fight ->
        [elite] Uma luta de elite
       *[monster] Uma luta
    }
    .draw = Sacar a arma
    .remembered = Isto será lembrado
    .meeting = { $name } · { $meeting } de { $meetings }
    .walker = Andarilho: { $name }
    .keepsake = Lembrança: { $name }
    .boon = { $element ->
        [fire] Você tem um dom de fogo
        [frost] Você tem um dom de gelo
       *[other] Você tem o dom certo
    }
    .past = Por causa do que você fez
crossroads = { $ways ->
        [1] Resta uma estrada
       *[other] A estrada se divide
    }
    .leg = Etapa { $leg } de { $legs }
    .trophies = Ganhe uma destas:
find-wear = Equipar
find-leave = Largar
    .ask = Deixar para trás?
    .better = { $count ->
        [1] { $items }: é melhor do que o que você usa, e não há bolsa onde guardar.
       *[other] { $items }: são melhores do que o que você usa, e não há bolsa onde guardar.
    }
trader-worn = O que você compra é equipado na hora.
trader-fuses = Funde-se em { $name }
trader-buy = Comprar
trader-sell = Vender
trader-upgrade = Melhorar
trader-slots = +{ $slots } espaços na bolsa
