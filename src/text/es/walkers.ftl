walker-wayfarer = Errante
    .rule = Ataque y Guardia dan la energía que gastan las técnicas de tu arma.
    .asks = Un poco de todo.
walker-duellist = Duelista
    .rule = Sin Guardia. Los Perfectos acumulan tempo: un Floreo lo gasta, un Fallo lo vacía.
    .asks = ¿Cuánto te atreves a esperar?
walker-lampwright = Lampista
    .rule = Las técnicas golpean mucho más, pero queman la llama que necesitas para el camino.
    .asks = ¿Este combate, o el Guardián?
walker-bell-bearer = Portacampana
    .rule = Tu escudo dura como un muro, hasta que un Tañido lo lanza sobre cada enemigo. No exige ritmo.
    .asks = ¿Guardar el muro, o tañerlo?
walker-houndkeeper = Guardaperros
    .rule = Un perro muerde cada ronda y se suma a tus técnicas, o recibe los golpes por ti.
    .asks = ¿Quién recibe el golpe?
walker-magpie = Urraca
    .rule = Sin técnicas de arma. Una maniobra parada entera es tuya, hasta que robes otra.
    .asks = ¿A qué enemigo dejas vivo?

companion-hound = Perro
    .the = el perro
status-tempo = Tempo

skill-thrust = Estocada
skill-flourish = Floreo
skill-glare = Fulgor
skill-shutter = Postigo
skill-toll = Tañido
skill-rampart = Muralla
skill-sic = Azuzar
skill-heel = Junto
skill-peck = Picotazo
skill-lure = Señuelo

boon-change-of-step = Cambio de paso
boon-walking-song = Canto de marcha
boon-sure-footing = Pie firme
boon-well-packed = Buen equipaje
boon-held-breath = Aliento contenido
boon-second-intention = Segunda intención
boon-spilt-wine = Vino derramado
boon-open-line = Línea abierta
boon-tallow = Sebo
boon-afterglow = Resplandor
boon-last-drop = Última gota
boon-moth-light = Luz de polillas
boon-overtone = Armónico
boon-mortar = Argamasa
boon-sounding-wall = Muro sonoro
boon-high-belfry = Alto campanario
boon-slipped-leash = Correa suelta
boon-hackles = Pelo erizado
boon-marrow-bone = Hueso con tuétano
boon-locked-jaw = Mandíbula firme
boon-one-for-sorrow = Una, tristeza
boon-two-for-joy = Dos, alegría
boon-light-fingers = Dedos ligeros
boon-bright-hoard = Nido brillante

say-hits-per = Golpeas una vez por carga de { $status }: primero con { $force }, y cada vez con { $rise } más.
say-counts-as = { $tag ->
        [strike] Cuenta como Ataque.
       *[brace] Cuenta como Guardia.
    }
say-lingers = Se acumula hasta { $most }, y dura de un combate a otro hasta el final de la etapa.
rewrite-flamePays = Las técnicas queman llama, no energía: 1 llama por cada { $energy } de energía o fracción.
rewrite-steals = Tu arma no da técnicas. Si paras todos los golpes de una maniobra, es tuya hasta que robes otra. En modo sin ritmo, basta un Perfecto.
rewrite-sparesShield = Un Bloqueo o una Parada protege tu escudo como te protegería a ti.
when-using = tras usar { $skill }
when-cover = cuando un compañero recibe un golpe
when-steal = al robar una maniobra
do-spendShield = pierdes tu escudo
do-call = { $companion } acude a ti
do-cover = { $companion } recibe los golpes de esta ronda en vez de morder
do-bite = { $to ->
        [enemies] { $companion } muerde a todos los enemigos con { $amount }
       *[other] { $companion } muerde al enemigo con { $amount }
    }
do-tend = { $companion } recupera { $amount }
do-rouse = si { $companion } cayó, se levanta con { $amount }
per-shieldPercent = { $operation } por cada 1% de tu salud máxima que tengas en escudo

told-joined = { $companion } se une a ti.
told-covering = { $companion } se pone delante de ti.
told-covered = { $companion } recibe { $amount } por ti.
    .down = { $companion } recibe { $amount } por ti, y cae.
told-tended = { $companion } recupera { $amount }.
told-stole = Robas { $skill }.
told-shieldSpent = Gastas { $amount } de escudo.
refused-nothingBanked = Antes, logra un Perfecto
told-emptied = Se pierde { $status } ×{ $stacks }.

meter-status = { $stacks ->
        [0] Busca Perfectos
       *[other] Un Fallo lo vacía
    }
meter-flame = Llama { $flame }
    .low = Guardián +{ $boost }%
    .refill = { $energy } de energía se vuelven 1
meter-wall = Muro { $shield }
meter-companion = { $companion } { $health }/{ $most }
    .doing = { $doing ->
        [down] En el suelo
        [covers] Te cubre
       *[bites] Muerde contigo
    }
meter-stolen = Tienes: { $skill }
    .none = Nada robado
    .next = Por robar: { $skills }
    .swap = Si paras, cambia por: { $skills }
fight-hits = { $hits ->
        [one] { $hits } golpe
       *[other] { $hits } golpes
    }
forecast-wall = muro −{ $shield }
forecast-covers = { $companion } cubre { $health }
forecast-rises = { $companion } se levanta con { $health }
parry-steals = Roba { $skill }
origin-stolen = Robada
build-stolen = Maniobra robada
build-flame-cost = Quema { $flame } { $flame ->
        [one] llama
       *[other] llamas
    }.
hint-walker-duellist = Los Perfectos dan tempo. Usa Floreo antes de que un Fallo lo vacíe.
hint-walker-lampwright = Tus técnicas queman llama. Guarda 3 para el Guardián.
hint-walker-bell-bearer = Muralla alza un muro que dura. Tañido lo lanza a cada enemigo.
hint-walker-houndkeeper = Tu perro muerde. Usa Junto, y recibirá los golpes por ti.
hint-walker-magpie = Si paras todos los golpes de una maniobra, será tu técnica.
