offer = Wähle eine Gabe
    .wild = Wähle eine wilde Gabe
    .from = { $from ->
        [level] Stufe { $level }
        [leg] Neue Etappe
        [elite] Lohn einer Elite
        [shrine] Der Schrein antwortet
        [wild] Etwas regt sich
        [lasting] Tribut eines Wächters
       *[tale] Ein Geschenk
    }
    .is-wild = Wild
    .price = Preis:
    .fuses = Verschmilzt mit: { $partner }
    .pairs = Evolution mit: { $partner }
    .reroll = Neue Wahl
    .none = Keine nehmen
offer-rank = Rang { $rank ->
        [1] I
        [2] II
       *[3] III
    }
lesson-rank = Nimm eine Gabe erneut, und sie wird stärker.
lesson-wild = Wilde Gaben vervielfachen einander. Jede hat ihren Preis.
lesson-evolution = Das richtige Paar verschmilzt zu einer größeren Gabe.
lesson-lasting = Das schulden dir die besiegten Wächter. Es bleibt.
build-open = { $waiting ->
        [0] Deine Kräfte
        [one] Deine Kräfte, mit einer Trophäe zur Wahl
       *[other] Deine Kräfte, mit { $waiting } Trophäen zur Wahl
    }
talents-again = { $points ->
        [one] { $points } Punkt wie zuvor verteilen
       *[other] { $points } Punkte wie zuvor verteilen
    }
