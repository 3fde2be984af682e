trophy = Leve a manobra ou a lembrança
    .kind = { $take ->
        [move] Manobra: uma técnica para sua mão
       *[keepsake] Lembrança: sempre ativa
    }
    .pushes = Vai para a reserva: { $name }
    .taken = { $take ->
        [move] Você aprendeu: { $name }
       *[keepsake] Você leva: { $name }
    }
    .offered = Vença para levar uma
    .waits = O troféu espera no seu arsenal.
keep = { $keeps ->
        [1] Guarde ou eleve um dom
       *[other] Guarde ou eleve { $keeps } dons
    }
    .slots = Espaços duradouros: { $kept } de { $most }
    .new-slot = Um novo espaço se abre.
    .rest = O que você guarda dura. O resto some com esta etapa.
    .full = Exige o espaço de um dom guardado
    .keeping = Guardando { $name }
    .replace = No lugar de qual?
    .lost = O que você escolher se perde.
    .taken = { $rank ->
        [1] Dom guardado: { $name }
        [2] Dom guardado: { $name } II
       *[3] Dom guardado: { $name } III
    }
    .leave = Seguir sem guardar um dom?
    .fades = { $count ->
        [1] { $names } some com esta etapa.
       *[other] { $names } somem com esta etapa.
    } A escolha fica para o próximo Guardião.

build-cost = { $cost ->
        [-1] Dá 1 de energia.
        [0] Não custa nada.
       *[other] Custa { $cost } de energia.
    }
build = Seu arsenal
build-tab-powers = Dons
build-tab-skills = Técnicas
build-tab-keepsakes = Lembranças
build-tab-trophies = Troféus
build-busy = Não dá para mudar isso durante a luta.
build-damage = Nesta luta: { $dealt } de dano
    .last = Última luta: { $dealt } de dano
    .rest = Todo o resto
build-boons = Dons
    .none = Nenhum ainda. Eles vêm de níveis, elites e altares.
    .lasting = Duradouros
    .fading = Somem com esta etapa
    .keep = Vença o Guardião para guardar um.
    .falls = Volta a { $rank } após esta etapa
build-near = Falta um dom
    .needs = Você tem { $held }. Encontre { $missing }.
build-others = Também em ação
build-weapon = Da sua arma
    .forks = { $uses ->
        [0] Ramifica após a próxima vitória
        [1] Ramifica após mais { $uses } uso
       *[other] Ramifica após mais { $uses } usos
    }
build-spares = Técnicas extras
    .rule = Ficam na mão as últimas { $most } que você escolher.
    .held = Na mão
    .next = Na mão; é a próxima a sair
build-carried = Com você: { $carried } de { $most }
    .rule = Só agem as que você leva. Escolha uma para levar ou deixar de lado.
    .held = Com você
    .next = Com você; é a próxima a sair
build-trophies =
    .rule = Cada Guardião vencido dá uma manobra ou uma lembrança.
