stop-leave = Weiter
reward =
    .rounds = { $round ->
        [one] { $round } Runde
       *[other] { $round } Runden
    }
    .dealt = { $dealt } Schaden
    .parries = { $parries } von { $blows } pariert
    .warden = { $warden } fällt
    .sweep = Keine Parade verpasst: doppeltes Gold
campfire = Zeit für eine Sache, ehe es erlischt.
    .rest = Rasten
    .temper = Härten
    .raise = Einen Gegenstand aufwerten
    .weapon = Waffe auf St. { $level }
    .other = oder etwas anderes
    .capped = Nichts aufzuwerten
    .reassign = Gratis neu verteilen
    .which = Was härten?
shrine = Er gibt, und er hat Durst.
    .pray = Beten
    .pass = Blut behalten
fork = Wandel: { $skill }
    .why = Übung lohnt sich
    .rule = Wähle die neue Form, für immer.
    .now = { $skill }, bisher
telling =
    .odds = { $odds } %
    .full = Das brauchst du nicht
    .nothing = Nichts geschieht
    .fight = { $fight ->
        [elite] Ein Elitekampf
       *[monster] Ein Kampf
    }
    .draw = Waffe ziehen
    .remembered = Das bleibt unvergessen
    .meeting = { $name } · { $meeting } von { $meetings }
    .walker = Wanderer: { $name }
    .keepsake = Andenken: { $name }
    .boon = { $element ->
        [fire] Du trägst eine Gabe des Feuers
        [frost] Du trägst eine Gabe des Frosts
       *[other] Du trägst die richtige Gabe
    }
    .past = Eine Folge deiner Taten
crossroads = { $ways ->
        [one] Ein Weg bleibt
       *[other] Der Weg gabelt sich
    }
    .leg = Etappe { $leg } von { $legs }
    .trophies = Gewinne eins davon:
find-wear = Anlegen
find-leave = Liegen lassen
    .ask = Liegen lassen?
    .better = { $count ->
        [one] Besser als das, was du trägst: { $items }. Einen Beutel dafür hast du nicht.
       *[other] Besser als das, was du trägst: { $items }. Einen Beutel dafür hast du nicht.
    }
trader-worn = Gekaufte Ausrüstung legst du sofort an.
trader-fuses = Verschmilzt zu: { $name }
trader-buy = Kaufen
trader-sell = Verkaufen
trader-upgrade = Aufwerten
trader-slots = +{ $slots } Plätze im Beutel
