walker-wayfarer = Caminhante
    .rule = Ataque e Defesa rendem a energia que as técnicas da arma gastam.
    .asks = Um pouco de tudo.
walker-duellist = Duelista
    .rule = Sem Defesa. Perfeitos juntam compasso, que um Floreio gasta e um Erro zera.
    .asks = Até quando você ousa segurar?
walker-lampwright = Lampista
    .rule = As técnicas batem bem mais forte, mas queimam a chama de que você precisa na estrada.
    .asks = Esta luta ou o Guardião?
walker-bell-bearer = Porta-Sino
    .rule = Seu escudo dura como muralha, até uma Badalada lançá-lo em todos os inimigos. Dispensa reflexos.
    .asks = Manter a muralha ou badalar?
walker-houndkeeper = Mestre do Cão
    .rule = Um cão morde a cada rodada e acompanha suas técnicas, ou leva os golpes por você.
    .asks = Quem leva o golpe?
walker-magpie = Gralha
    .rule = Sem técnicas de arma. A manobra aparada por inteiro é sua, até você roubar outra.
    .asks = Qual inimigo você deixa vivo?

companion-hound = Cão
    .the = o cão
status-tempo = Compasso

skill-thrust = Estocada
skill-flourish = Floreio
skill-glare = Ofuscar
skill-shutter = Anteparo
skill-toll = Badalada
skill-rampart = Baluarte
skill-sic = Pega!
skill-heel = Junto!
skill-peck = Bicada
skill-lure = Chamariz

boon-change-of-step = Troca de Passo
boon-walking-song = Toada de Estrada
boon-sure-footing = Pé Firme
boon-well-packed = Mala Bem-Feita
boon-held-breath = Fôlego Preso
boon-second-intention = Segunda Intenção
boon-spilt-wine = Vinho Derramado
boon-open-line = Linha Aberta
boon-tallow = Sebo
boon-afterglow = Arrebol
boon-last-drop = Última Gota
boon-moth-light = Luz de Mariposa
boon-overtone = Harmônico
boon-mortar = Argamassa
boon-sounding-wall = Muralha Sonora
boon-high-belfry = Alto Campanário
boon-slipped-leash = Coleira Solta
boon-hackles = Pelo Eriçado
boon-marrow-bone = Osso com Tutano
boon-locked-jaw = Mordida Travada
boon-one-for-sorrow = Uma É Pouco
boon-two-for-joy = Duas É Bom
boon-light-fingers = Mão Leve
boon-bright-hoard = Ninho Brilhante

say-hits-per = Golpeie uma vez por acúmulo de { $status }: primeiro com { $force }, depois com mais { $rise } a cada vez.
say-counts-as = { $tag ->
        [strike] Conta como Ataque.
       *[brace] Conta como Defesa.
    }
say-lingers = Acumula até { $most } e dura de luta em luta, até o fim da etapa.
rewrite-flamePays = As técnicas queimam chama, não energia: 1 de chama a cada { $energy } de energia ou fração.
rewrite-steals = Sua arma não dá técnicas. Apare todos os golpes de uma manobra, e ela é sua até você roubar outra. No modo Sem pressa, basta um Perfeito nela.
rewrite-sparesShield = Uma Guarda ou um Aparo poupa seu escudo como pouparia você.
when-using = após usar { $skill }
when-cover = quando um companheiro leva um golpe
when-steal = ao roubar uma manobra
do-spendShield = perca seu escudo
do-call = chame { $companion }
do-cover = deixe { $companion } levar os golpes desta rodada em vez de morder
do-bite = { $to ->
        [enemies] mande { $companion } morder todos os inimigos com { $amount }
       *[other] mande { $companion } morder o inimigo com { $amount }
    }
do-tend = faça { $companion } recuperar { $amount }
do-rouse = levante { $companion } com { $amount } se ele tiver caído
per-shieldPercent = { $operation } para cada 1% da vida máxima em escudo

told-joined = { $companion } se junta a você.
told-covering = { $companion } entra na sua frente.
told-covered = { $companion } sofre { $amount } por você.
    .down = { $companion } sofre { $amount } por você e cai.
told-tended = { $companion } recupera { $amount }.
told-stole = Você rouba { $skill }.
told-shieldSpent = Você gasta { $amount } de escudo.
refused-nothingBanked = Exige um Perfeito
told-emptied = Lá se vai: { $status } ×{ $stacks }.

meter-status = { $stacks ->
        [0] Vem dos Perfeitos
       *[other] Um Erro zera
    }
meter-flame = Chama { $flame }
    .low = Guardião +{ $boost }%
    .refill = { $energy } de energia viram 1
meter-wall = Muralha { $shield }
meter-companion = { $companion } { $health }/{ $most }
    .doing = { $doing ->
        [down] Caiu
        [covers] Leva os golpes
       *[bites] Morde a cada ação
    }
meter-stolen = Na mão: { $skill }
    .none = Nada roubado
    .next = Para roubar: { $skills }
    .swap = Aparar troca por: { $skills }
fight-hits = { $hits ->
        [1] { $hits } acerto
       *[other] { $hits } acertos
    }
forecast-wall = muralha −{ $shield }
forecast-covers = { $companion } cobre { $health }
forecast-rises = { $companion } levanta com { $health }
parry-steals = Rouba { $skill }
origin-stolen = Roubada
build-stolen = Manobra roubada
build-flame-cost = Queima { $flame } de chama.
hint-walker-duellist = Perfeitos juntam compasso. Use Floreio antes que um Erro o zere.
hint-walker-lampwright = Suas técnicas queimam chama. Guarde 3 para o Guardião.
hint-walker-bell-bearer = Baluarte ergue uma muralha que dura. Badalada a lança em todos.
hint-walker-houndkeeper = Seu cão morde. Diga “Junto!”, e ele leva os golpes por você.
hint-walker-magpie = Apare todos os golpes de uma manobra, e ela vira técnica sua.
