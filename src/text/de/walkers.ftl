walker-wayfarer = Wandervogel
    .rule = Hieb und Deckung bringen die Energie für die Techniken deiner Waffe.
    .asks = Von allem etwas.
walker-duellist = Duellantin
    .rule = Keine Deckung. Perfekte Paraden sammeln Tempo: Bravour nutzt es, ein Patzer verspielt es.
    .asks = Wie lange wagst du zu warten?
walker-lampwright = Lampenbauer
    .rule = Techniken treffen viel härter, verbrennen aber die Flamme, die du für den Weg brauchst.
    .asks = Dieser Kampf oder der Wächter?
walker-bell-bearer = Glockenträger
    .rule = Dein Schild bleibt als Mauer, bis Läuten ihn in alle Gegner jagt. Braucht kein Timing.
    .asks = Mauer halten oder läuten?
walker-houndkeeper = Hundehüter
    .rule = Ein Hund beißt jede Runde und hilft bei Techniken, oder er fängt die Schläge für dich ab.
    .asks = Wer steckt den Schlag ein?
walker-magpie = Elster
    .rule = Keine Waffentechniken. Ein ganz pariertes Manöver ist deins, bis du ein anderes stiehlst.
    .asks = Wen lässt du am Leben?

companion-hound = Hund
    .the = den Hund
status-tempo = Tempo

skill-thrust = Stoß
skill-flourish = Bravour
skill-glare = Gleißen
skill-shutter = Blende
skill-toll = Läuten
skill-rampart = Wall
skill-sic = Fass
skill-heel = Bei Fuß
skill-peck = Picken
skill-lure = Locken

boon-change-of-step = Schrittwechsel
boon-walking-song = Wanderlied
boon-sure-footing = Trittsicher
boon-well-packed = Gut gepackt
boon-held-breath = Atem anhalten
boon-second-intention = Zweite Absicht
boon-spilt-wine = Weinfleck
boon-open-line = Offene Linie
boon-tallow = Talg
boon-afterglow = Nachglühen
boon-last-drop = Letzter Tropfen
boon-moth-light = Mottenlicht
boon-overtone = Oberton
boon-mortar = Mörtel
boon-sounding-wall = Schallmauer
boon-high-belfry = Hoher Turm
boon-slipped-leash = Leine los
boon-hackles = Nackenhaare
boon-marrow-bone = Markknochen
boon-locked-jaw = Festgebissen
boon-one-for-sorrow = Eine bringt Leid
boon-two-for-joy = Zwei bringen Freud
boon-light-fingers = Lange Finger
boon-bright-hoard = Glitzerhort

say-hits-per = Triff einmal pro { $status }: zuerst mit { $force }, dann mit jeweils { $rise } mehr.
say-counts-as = { $tag ->
        [strike] Zählt als Hieb.
       *[brace] Zählt als Deckung.
    }
say-lingers = Steigt bis { $most } und bleibt von Kampf zu Kampf, bis die Etappe endet.
rewrite-flamePays = Techniken kosten Flamme statt Energie: 1 Flamme je angefangene { $energy } Energie.
rewrite-steals = Deine Waffe gibt keine Techniken. Pariere jeden Schlag eines Manövers, und es ist deins, bis du ein anderes stiehlst. Ohne Timing genügt dafür eine perfekte Parade.
rewrite-sparesShield = Block und Parade schonen deinen Schild so wie dich.
when-using = nach „{ $skill }“
when-cover = wenn ein Gefährte einen Schlag abfängt
when-steal = wenn du ein Manöver stiehlst
do-spendShield = verliere deinen Schild
do-call = rufe { $companion }
do-cover = lass { $companion } diese Runde Schläge abfangen statt beißen
do-bite = { $to ->
        [enemies] hetze { $companion } auf alle Gegner ({ $amount })
       *[other] hetze { $companion } auf den Gegner ({ $amount })
    }
do-tend = heile { $companion } um { $amount }
do-rouse = richte { $companion }, falls am Boden, mit { $amount } wieder auf
per-shieldPercent = { $operation } pro Schild in Höhe von 1 % deiner max. LP

told-joined = { $companion } kommt zu dir.
told-covering = { $companion } stellt sich vor dich.
told-covered = { $companion } fängt { $amount } für dich ab.
    .down = { $companion } fängt { $amount } für dich ab und geht zu Boden.
told-tended = { $companion } erhält { $amount } LP zurück.
told-stole = Du stiehlst „{ $skill }“.
told-shieldSpent = Du verbrauchst { $amount } Schild.
refused-nothingBanked = Erst perfekt parieren
told-emptied = { $status } ×{ $stacks } ist fort.

meter-status = { $stacks ->
        [0] Perfekt sammelt es
       *[other] Patzer verspielt es
    }
meter-flame = Flamme { $flame }
    .low = Wächter +{ $boost } %
    .refill = { $energy } Energie werden zu 1
meter-wall = Mauer { $shield }
meter-companion = { $companion } { $health }/{ $most }
    .doing = { $doing ->
        [down] Am Boden
        [covers] Fängt Schläge ab
       *[bites] Beißt mit dir zu
    }
meter-stolen = Du hast: { $skill }
    .none = Nichts gestohlen
    .next = Zu stehlen: { $skills }
    .swap = Parade tauscht gegen: { $skills }
fight-hits = { $hits } Treffer
forecast-wall = Mauer −{ $shield }
forecast-covers = { $companion } fängt { $health } ab
forecast-rises = { $companion } steht mit { $health } auf
parry-steals = Stiehlt: { $skill }
origin-stolen = Gestohlen
build-stolen = Gestohlenes Manöver
build-flame-cost = Verbrennt { $flame } { $flame ->
        [one] Flamme
       *[other] Flammen
    }.
hint-walker-duellist = Perfekte Paraden sammeln Tempo. Nutze Bravour, bevor du patzt.
hint-walker-lampwright = Deine Techniken kosten Flamme. Spar 3 für den Wächter.
hint-walker-bell-bearer = Wall baut eine Mauer, die bleibt. Läuten wirft sie auf alle Gegner.
hint-walker-houndkeeper = Dein Hund beißt. Mit „Bei Fuß“ fängt er stattdessen Schläge ab.
hint-walker-magpie = Pariere jeden Schlag eines Manövers, und es wird deine Technik.
