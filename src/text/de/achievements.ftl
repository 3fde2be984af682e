achievement-first-blood = Erstes Blut
achievement-hunter = Auf der Jagd
achievement-quiet-road = Stiller Weg
achievement-picking-fights = Streitlustig
achievement-giant-killer = Riesentod
achievement-gate-opener = Tor auf
achievement-ring-of-keys = Schlüsselbund
achievement-no-keepers = Unbewacht
achievement-naturalist = Naturkunde
achievement-full-book = Volles Buch
achievement-not-today = Heute nicht
achievement-wall-of-steel = Wand aus Stahl
achievement-just-so = Genau so
achievement-clockwork = Uhrwerk
achievement-in-step = Im Takt
achievement-long-dance = Langer Tanz
achievement-spotless = Fleckenlos
achievement-clean-cloak = Weiße Weste
achievement-off-balance = Aus dem Tritt
achievement-wrecker = Abrissbirne
achievement-felt-that = Das saß
achievement-thunderbolt = Donnerkeil
achievement-heavy-purse = Schwere Börse
achievement-dragon-bed = Drachenbett
achievement-blisters = Blasen
achievement-worn-soles = Durchgelaufen
achievement-seasoned = Erfahren
achievement-old-hand = Alter Hase
achievement-worlds-edge = Rand der Welt
achievement-round-again = Ehrenrunde
achievement-something-new = Etwas Neues
achievement-alchemist = Alchemie
achievement-up-again = Wieder auf
achievement-regular = Stammgast
achievement-well-dressed = Gut gekleidet
achievement-stuff-of-songs = Stoff für Lieder
achievement-one-fell-swoop = Auf einen Streich
achievement-untouchable = Unantastbar
achievement-by-a-thread = Am seidenen Faden
achievement-in-the-dark = Im Dunkeln

goal-kills = { $goal ->
        [one] Töte einen Gegner.
       *[other] Töte { $goal } Gegner.
    }
goal-elites = Besiege { $goal } Eliten.
goal-wardens = { $goal ->
        [one] Besiege einen Wächter.
       *[other] Besiege { $goal } Wächter.
    }
goal-wardensKnown = Besiege { $goal } verschiedene Wächter.
goal-foesKnown = Töte { $goal } Arten von Gegnern.
goal-parries = Pariere { $goal } Schläge.
goal-perfects = Pariere { $goal }-mal perfekt.
goal-longestStreak = Pariere in einem Kampf { $goal } Schläge in Folge.
goal-flawless = { $goal ->
        [one] Gewinne einen Kampf makellos.
       *[other] Gewinne { $goal } Kämpfe makellos.
    }
goal-breaks = Brich { $goal } Gegner.
goal-hardestHit = Verursache { $goal } Schaden mit einem Treffer.
goal-gold = Verdiene { $goal } Gold.
goal-distance = Wandere { $km } km.
goal-highestLevel = Erreiche Stufe { $goal }.
goal-furthestLeg = Erreiche Etappe { $goal }.
goal-evolutions = { $goal ->
        [one] Erwecke eine Evolution.
       *[other] Erwecke { $goal } Evolutionen.
    }
goal-falls = Falle { $goal }-mal.
goal-gotUp = Falle, und steh wieder auf.
goal-days = Geh { $goal } Tageswege.
goal-setPieces = Trage { $goal } Teile eines Sets.
goal-rarityFound = Finde etwas Legendäres oder Mythisches.
goal-killsAtOnce = Töte { $goal } Gegner auf einmal.
goal-flawlessWarden = Besiege einen Wächter makellos.
goal-narrowWin = Siege mit unter { $percent } % LP.
goal-darkWarden = Besiege mit erloschener Laterne einen Wächter.
