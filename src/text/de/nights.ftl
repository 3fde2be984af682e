night-clear = Klarer Himmel
night-short-wick = Kurzer Docht
night-omens = Omen
night-no-way-back = Kein Zurück
night-old-wounds = Alte Wunden
night-wary = Wachsame Gegner
night-low-cloud = Tiefe Wolken
night-bitter-draughts = Bittere Tränke
night-cold-camps = Kalte Lager
night-guttering = Flackern
night-thin-pickings = Magere Ausbeute
night-ill-will = Missgunst

hardship-none = Der Weg, wie er ist, und ein Leben, um ihn zu gehen.
hardship-startFlame = Jede Etappe beginnt mit { $value } { $value ->
        [one] Flamme
       *[other] Flammen
    }.
hardship-omens = { $value ->
        [lasting] Ein Omen folgt dir aus seinem Land bis Wegesende.
       *[local] Jedes Land hat ein Omen: eine weitere Regel für seine Gegner, die du vor der Wahl siehst.
    }
hardship-noFlight = Du kannst aus keinem Kampf fliehen.
hardship-mending = Der Fall eines Wächters heilt nur { $value } % deiner verlorenen LP.
hardship-sight = Du siehst nur { $value } Reihen weit.
hardship-campfireHeal = Eine Rast heilt nur { $value } % deiner LP.
hardship-offers = Es stehen nur { $value } Gaben zur Wahl.

unlock-wild-risk = Knappe Sache
unlock-wild-tally = Strichliste
unlock-wild-rot = Krankenstube
unlock-wild-echo = Echos
unlock-wild-blood = Mit Blut bezahlt
unlock-wild-grace = Verzierungen
unlock-keepsakes-near = Andenken der nahen Länder
unlock-keepsakes-high = Andenken des Höhenwegs
unlock-keepsakes-deep = Andenken der Tiefe
unlock-keepsakes-late = Andenken der späten Stunden
unlock-keepsakes-last = Andenken der letzten Meile
unlock-tales-graves = Geschichten der Gefallenen
unlock-tales-games = Geschichten vom Glück
unlock-tales-night = Geschichten zur Nacht
unlock-gear-far = Ausrüstung der fernen Länder
unlock-gear-further = Ausrüstung der zweiten Querung
unlock-gear-furthest = Ausrüstung von Wegesende

walker-opened = Bereit zum Aufbruch: { $name }.
opens-walker = Ein neuer Wanderer, für Pilgerfahrten und Reisen.
opens-boons = { $count } weitere wilde Gaben können erscheinen.
opens-keepsakes = Händler können { $count } weitere Andenken führen.
opens-earlyBases = { $count } weitere Arten Ausrüstung sind zu finden.
opens-tales = { $count } weitere Geschichten warten am Weg.

goal-highestNight = { $goal ->
        [one] Gewinne eine Pilgerfahrt.
       *[other] Siege in Nacht { $goal }.
    }
goal-walkersWon = Gewinne eine Pilgerfahrt mit { $goal } verschiedenen Wanderern.
goal-boonsFound = Finde { $goal } verschiedene Gaben.
