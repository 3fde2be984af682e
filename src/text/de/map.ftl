map-heading = Weltkarte
map-standing = Stufe { $level } · { $gold } Gold · { NUMBER($km, maximumFractionDigits: 1) } km
map-no-journey = Zwölf Länder, und am Ende eines jeden ein Wächter. Manche durchquerst du zweimal.
map-objective = { $rows ->
        [0] { $place }: { $warden } ist gleich da vorn.
        [one] { $place }: { $warden } wartet eine Reihe voraus.
       *[other] { $place }: { $warden } wartet { $rows } Reihen voraus.
    }
    .fight = { $place }: { $warden } versperrt den Weg.
    .open = { $place }: Der Weg ist frei. Geh weiter.
map-visit = Etappe { $leg }: { $warden }
    .late = Zweiter Besuch, Etappe { $leg }: { $warden }
