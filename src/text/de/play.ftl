play-level = St. { $level }
play-hero = Stufe { $level }, { $xp } von { $next } EP.
play-health = { $health } von { $most } LP
play-xp = { $xp } EP
play-gold = { $gold } Gold
play-gems = { $gems ->
        [one] { $gems } Juwel
       *[other] { $gems } Juwelen
    }
play-flame = Flamme { $flame } von { $most }
    .change = Flamme { $change }
    .rule = Ein Sieg nährt sie. Jede andere Spur verbrennt 1, oder { $burn } LP, wenn sie aus ist.
    .use = Viel Flamme findet seltenere Beute. Unter { $safe } ist der Wächter stärker.
play-boost = +{ $boost } %
play-warden = { $rows ->
        [0] Der Wächter ist hier.
        [one] Eine Reihe bis zum Wächter.
       *[other] { $rows } Reihen bis zum Wächter.
    } { $boost ->
        [0] Deine Flamme ist hell genug.
       *[other] Deine schwache Flamme macht ihn { $boost } % stärker.
    }
play-powers = Gaben und Regeln
play-talents = { $points ->
        [one] { $points } Talentpunkt verteilen
       *[other] { $points } Talentpunkte verteilen
    }
play-map = Karte
play-bag = Beutel
    .upgrade = Beutel, mit etwas Besserem
play-gear = Ausrüstung
arrival-night = Nacht { $night } · Etappe { $number } von { $legs }
play-pause = Pause
play-nothing = Gerade gibt es nichts zu sehen.

arrival = Etappe { $number }{ $rank ->
        [1] {""}
       *[other] {" "}· Rang { $rank }
    }{ $attempt ->
        [1] {""}
       *[other] {" "}· Versuch { $attempt }
    }
lanes = Spuren
    .side = { $lane ->
        [0] Links:
        [1] Mitte:
       *[2] Rechts:
    }
    .beyond = Reihe { $number }. Links: { $left }. Mitte: { $middle }. Rechts: { $right }.
    .barred = Reihe { $number }. { $middle } versperrt alle Spuren.
    .elite = { $name }, Elite
    .burn = Kostet { $burn } LP
    .slides = Kein Halt hier
stake-prize = Lohn:
stake-bounty = Prämie:
stake-terms = Auflage:
standing-open = { $done } von { $needed }
standing-met = { $needed ->
        [0] auf Kurs
       *[other] erfüllt, nun siege
    }
standing-lost = verpasst
danger-easy = Leicht
danger-fair = Ebenbürtig
danger-hard = Schwer
danger-deadly = Tödlich
lane-elite = Elite · { $danger ->
        [easy] leicht
        [fair] ebenbürtig
        [hard] schwer
       *[deadly] tödlich
    }
    .prize = { $loot ->
        [loot] Rarität, Gabe
       *[none] eine Gabe
    }
lane-warden = Wächter
    .more = Kein Weg führt vorbei
    .plain = Ohne Auflage
lane-chest = Truhe
    .gives = Ein Fund
    .mimic = Atmet die etwa?
lane-coins = Münzen
lane-campfire = Lagerfeuer
    .gives = { $health ->
        [0] Unverletzt
       *[other] +{ $health } LP
    }
    .more = oder härten
lane-shrine = Schrein
    .gives = Eine Gabe
    .more = für { $health } LP
lane-trader = Händler
    .gives = Handeln, aufwerten
lane-unknown = Ungewiss
    .gives = Wer oder was?
    .traveller = Eine Weggefährtin

fight-round = Runde { $round }
fight-phase = Phase { $phase }
fight-fury = Furor +{ $fury } %
fight-greeting = „{ $words }“
fight-sheet = Über den Wächter
fight-log = Kampflog
fight-foes = Gegner
fight-actions = Aktionen
fight-supplies = Vorräte
fight-flee = Flucht
fight-shield = Schild { $shield }
fight-stagger = Taumel { $stagger } von { $poise }
fight-broken = Gebrochen
fight-energy = Energie { $energy } von { $most }
    .rule = +1 für Hieb, Deckung, neue Runde und die erste Parade der Runde.
fight-cost = Kostet { $cost } Energie
    .health = Fehlende Energie zahlst du mit LP.
fight-chain = Kette ×{ $links }
origin-learnt = Wächtermanöver
origin-forked = Gewandelt
fight-stock = { $stock } dabei
intent-attack = { $times ->
        [one] { $damage } Schaden
       *[other] { $times } Schläge zu { $damage }
    }
intent-guard = Schützt sich
intent-charge = Holt aus
intent-buff = Stärkt sich
intent-hex = Verflucht
intent-summon = Ruft
intent-postponed = Taumelt
intent-resolve = Stopp bei { $resolve } Schaden
    .short = Stopp: { $resolve }
forecast-damage = { $foes ->
        [one] { $damage } Schaden
       *[other] { $damage } auf { $foes } Gegner
    }
forecast-wins = siegt
forecast-slain = tötet { $slain }
forecast-breaks = bricht
forecast-falters = stoppt den Schlag
forecast-again = Dann noch mal
forecast-health = { $change } LP
forecast-no-healing = heilt jetzt nichts
forecast-cleanse = reinigt
forecast-energy = +{ $energy } Energie
forecast-wider = Parade leichter
forecast-open = { $incoming ->
        [0] Offen, doch ohne Gefahr
       *[other] Offen
    }
    .rise = Offen: { $incoming } drohen
forecast-riposte = { $perfects ->
        [0] Kein Konter trifft
        [one] Perfekt kontert { $total } · kein Block
       *[other] { $perfects }× Perfekt kontert { $total } · kein Block
    }
forecast-blows = { $trend ->
        [1] Schläge steigen auf { $incoming }
        [-1] Schläge sinken auf { $incoming }
       *[0] Andere Schläge, weiter { $incoming }
    }
    .none = Kein Schlag kommt
forecast-fatal = { $fatal ->
        [always] Du wirst fallen
        [perfect] Perfekt tötet dich
       *[unparried] Parade oder Tod
    }
parry = Parade
    .how = Tippe irgendwo, wenn der Ring sich schließt
    .now = Jetzt tippen!
    .again = Noch mal · ohne Perfekt
    .blow = { $of ->
        [1] Ein Schlag zu { $damage }
       *[other] Ein Schlag zu { $damage } · { $blow } von { $of }
    }
    .share = Erleide { $share } %
    .left = Noch { $left } in diesem Kampf
parry-beam = Halten
    .how = Drücke beim ersten Ring und halte
    .now = Jetzt drücken und halten!
parry-release = Loslassen
    .how = Lass los, wenn der zweite Ring sich schließt
    .now = Jetzt loslassen!
grade-perfect = Perfekt
grade-parry = Parade
grade-guard = Block
grade-miss = Patzer
grade-fumble = Zu früh
grade-offset = { $side ->
        [-1] { $ms } ms zu früh
        [1] { $ms } ms zu spät
       *[0] Punktgenau
    }
grade-blow = { $blow } von { $of }
float-turn = Dein Zug
float-mimic = Beißtruhe!
float-won = Sieg
float-flawless = Makellos
float-sweep = Keine Parade verpasst
    .pays = Gold ×2
float-bounty = Prämie erzielt
float-unhurt = Kein Schaden
float-finisher = Nachschlag
float-faltered = Stockt
float-again = Noch mal
float-perk = Neuer Kniff
float-forked = Neue Form
float-level = Stufe { $level }
float-evolved = Evolution

told-acted = Du nutzt „{ $skill }“.
told-moved = { $name }: { $move }.
told-postponed = { $name } setzt aus.
told-faltered = { $name } stockt und gibt „{ $move }“ auf.
told-finisher = Du teilst einen Nachschlag aus.
told-actsAgain = Du handelst erneut.
told-chain = Eine Kette von { $links }, insgesamt { $damage } Schaden.
told-graded = { $of ->
        [1] { $grade }.
       *[other] { $grade }, { $blow } von { $of }.
    }
told-hurt = { $side ->
        [hero] Du erleidest
       *[foe] { $name } erleidet
    } { $amount } Schaden ({ $source }){ $blocked ->
        [0] .
       *[other] , { $blocked } abgefangen.
    }
told-healed = { $side ->
        [hero] Du heilst dich um { $amount }.
       *[foe] { $name } heilt sich um { $amount }.
    }
told-shielded = { $side ->
        [hero] Du erhältst { $amount } Schild.
       *[foe] { $name } erhält { $amount } Schild.
    }
told-afflicted = { $side ->
        [hero] Du erhältst { $status } ×{ $stacks }.
       *[foe] { $name } erhält { $status } ×{ $stacks }.
    }
told-broken = { $name } ist gebrochen.
told-summoned = { $name } greift ein.
told-slain = { $name } fällt.
told-phased = { $name } beginnt Phase { $phase }.
told-won = Du siegst.
told-fled = Du entkommst.
told-fell = Du fällst.
told-revived = Du stehst wieder auf.
told-gained = Erhalten: { $gains }.
told-turn = Runde { $round }, { $energy } Energie.
told-intent = { $name }: { $intent }.

refused-noSuchThing = Nicht hier
refused-outOfReach = Außer Reichweite
refused-noEnergy = Zu wenig Energie
refused-stunned = Du bist betäubt
refused-barred = Eine Regel verbietet es
refused-noneLeft = Nichts mehr da
refused-noEscape = Kein Entkommen
refused-noGold = Zu wenig Gold
refused-noGems = Zu wenig Juwelen
refused-noHealth = Zu wenig LP
refused-noFlame = Zu wenig Flamme
refused-bagFull = Dein Beutel ist voll
refused-unconfirmed = Erst bestätigen
refused-atMost = Am Limit

hint-demo = Greif an. Schließt sich der Ring, tippe zum Parieren.
hint-lane = Wähle eine Spur. Der Weg wartet auf dich.
hint-flame = Kämpfe nähren deine Flamme. Andere Spuren zehren daran.
hint-reach = Pro Reihe nur eine Spur zur Seite: Schau voraus.
hint-dark = Deine Laterne ist aus: Ruhige Spuren kosten nun LP.
hint-talents = Du hast Talentpunkte: Tippe oben auf den goldenen Stern.
hint-elite = Eliten lohnen sich, und sie können dich töten.
hint-warden = Bring 3 Flammen zum Wächter, sonst ist er stärker.
hint-intent = Über dem Gegner steht sein nächstes Manöver. Wähle deins.
hint-parry = Der erste Schlag wartet auf dich. Perfekt heißt: kein Schaden.
hint-energy = Techniken kosten Energie. Hieb, Deckung und Paraden bringen sie.
hint-target = Tippe auf einen Gegner, um zu zielen.
hint-rhythm = Ein Punkt pro Schlag. Pariere alle.
hint-held = Ein verzögerter Schlag lässt sich Zeit. Trau dem Ring.
hint-feint = Eine Finte täuscht erst an. Trau dem Ring.
hint-charge = Ein großer Schlag naht. Fülle die goldene Leiste, um ihn zu brechen.
hint-unparryable = { $brace ->
        [none] Hier hilft keine Parade. Brich oder töte den Gegner.
       *[other] Unparierbar. Nutze { $brace }, brich oder töte den Gegner.
    }
hint-stagger = Perfekte Paraden und harte Treffer füllen die Goldleiste. Voll: Der Gegner setzt aus.
hint-potion = Du bist schwer verletzt. Die Flasche birgt deine Vorräte.
hint-fury = Die Gegner werden nun jede Runde wilder. Mach ein Ende.
hint-threat = { $brace ->
        [none] Unparierbar. Verursache den angezeigten Schaden oder brich den Gegner.
       *[other] Unparierbar. Verursache den angezeigten Schaden, nutze { $brace } oder brich ihn.
    }
hint-beam = Ein Strahl: Drücke beim ersten Ring, lass beim zweiten los.
hint-finisher = Drei Schläge oder mehr, alle perfekt, bringen einen Nachschlag.
hint-again = Du hast noch eine Aktion vor den Gegnern.
hint-prize = Die goldene Zeile eines Kampfs zeigt seinen Lohn.
hint-bounty = Eine Prämie gibt es, wenn du auf ihre Art siegst. Du musst nicht.
hint-terms = Am Rand gibt es Lohn gegen ein Handicap, in der Mitte den reinen Kampf.
hint-bend = Dieses Land verbiegt den Weg. Wie, sagt oben die Wächterleiste.
hint-build = Tippe oben auf deine Gaben, um deine Kräfte zu sehen.
