pilgrimage-kicker = Uma vida · Cinco Guardiões
pilgrimage-about = Todo dom dura, e cair é o fim.
pilgrimage-set-out = Partir
pilgrimage-locked = Bloqueado
pilgrimage-nights = Noites
pilgrimage-night = Noite { $night }
    .named = Noite { $night }: { $name }
    .won = Noite { $night } vencida
    .earlier = E ainda
    .needs = Vença a Noite { $night } com este Andarilho para abri-la.
pilgrimage-under-way = Em andamento · Etapa { $leg } de { $legs }
pilgrimage-replace = Abandonar sua Romaria?
    .text = Há uma em andamento ({ $place }). A nova toma o lugar dela, que fica em Carregar, nas Cópias anteriores.
    .yes = Começar a nova
pilgrimage-link = Estrada de um link: as terras, o Andarilho e a Noite de quem enviou.
    .own = Escolher a minha
pilgrimage-door-history = Histórico
pilgrimage-door-collection = Coleção
pilgrimage-door-unlocks = A liberar
walkers-heading = Quem vai?

pilgrimage-won = Estrada percorrida
pilgrimage-lost = Queda: { $place }
pilgrimage-again = De novo
    .higher = De novo, na Noite { $night }
past-route = O trajeto
    .beaten = Caiu: { $warden }
    .fell = Ficou de pé: { $warden }
past-killer = Golpe fatal
past-hardest = Maior golpe
    .figure = Maior golpe: { $amount }
past-tally = Ao todo
    .figures = Nível { $level } · { $kills } { $kills ->
        [1] abate
       *[other] abates
    } · { $perfects ->
        [1] { $perfects } Perfeito
       *[other] { $perfects } Perfeitos
    }
past-same-road = Refazer esta estrada
past-copy-link = Copiar link
past-message = Wardenroad · { $who } · { $verdict }. Percorra a mesma estrada:
past-saved = Imagem salva.
    .copied = Imagem salva e link copiado.

history-tally = { $won } { $won ->
        [1] vitória
       *[other] vitórias
    } em { $count }
history-none = Nenhuma Romaria terminou ainda. As últimas cinquenta ficam aqui.
unlocks-about = Cada um traz mais variedade à Romaria, e nenhum dá mais força. Jornadas também contam.
unlocks-open = Liberados
unlocks-opened = Liberado
collection-boons = Dons
collection-evolutions = Evoluções
collection-moves = Manobras
collection-keepsakes = Lembranças
collection-unfound = Falta encontrar
collection-where =
    .boon = Pode vir em qualquer oferta de dons.
    .wild = Um dom selvagem. São raros, e cada um tem seu preço.
    .locked = Um dom selvagem da jornada. Para levá-lo às Romarias: { $goal }
    .walker = Só é oferecido a um Andarilho: { $walker }.
    .evolution = Nasce da fusão de { $one } com { $other }.
    .trophy = { $warden } deixa este troféu ao cair.
