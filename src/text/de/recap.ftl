recap-dealt = { $dealt } verursacht · { $taken } erlitten
recap-parries = { $parries } von { $blows } pariert
recap-passive = Immer
recap-from = ab { $from } % LP
recap-now = jetzt
fallen = Die Laterne erlischt
    .causes = Woher der Schaden kam
    .wind = Zweiter Atem
    .rise = Steh hier auf, gereinigt, mit { $health } LP.
    .price = Kostet { $price } deiner { $gems } Juwelen · noch { $left } in diesem Kampf
    .wake = Erwachen
    .again = { $boons ->
        [0] Beginne die Etappe neu, mit { $gold } Gold weniger.
       *[other] Beginne die Etappe neu, ohne ihre Gaben und mit { $gold } Gold weniger.
    }
    .free = { $boons ->
        [0] Beginne die Etappe neu.
       *[other] Beginne die Etappe neu, ohne ihre Gaben.
    }
    .weary = Gegner haben dann { $share } % ihrer Stärke.
    .pays = Eine Wiederholung bringt { $share } % Gold und EP{ $gems ->
        [none] , aber keine Juwelen.
       *[some] .
    }
    .kept = Ausrüstung, EP und Talente bleiben.
fallen-talents = Du hattest noch freie Talentpunkte.
fallen-gear = In deinem Beutel liegt bessere Ausrüstung.
fallen-assist = In den Optionen kannst du die Parade erleichtern oder das Timing abschalten, ohne Nachteil.
fallen-brace = { $brace } erleichtert die Parade und gibt dir Schild.
fallen-flame = Deine schwache Flamme hat den Wächter gestärkt. Komm mit mindestens 3.
fallen-sheet = „Über den Wächter“ verrät, was jede Phase bringt.
fallen-route = Such drei Reihen voraus nach einem Lagerfeuer, und flieh aus verlorenen Kämpfen.
ascent = Neues Spiel+
    .rank = Rang { $rank }
    .story = Der letzte Wächter ist gefallen, und der Weg biegt zurück zu seinem Anfang. Sie alle stehen wieder auf, und sie erinnern sich an dich.
    .choose = Wähle, was du für immer trägst
    .held = Du hast schon { $held }. Sie summieren sich.
result = Ergebnis
    .again = Noch mal
result-won = Sieg
result-lost = Niederlage
result-rows = Reihen gegangen
result-kills = Gegner getötet
result-level = Stufe
result-rounds = Runden
result-dealt = Schaden verursacht
result-taken = Schaden erlitten
result-parried = Pariert
result-perfects = Perfekt
result-health = LP übrig
