records-kicker = Über alle Reisen
records-tally = { $count } von { $total }
records-walked = { NUMBER($km, maximumFractionDigits: 1) } km gewandert
records-collection = Sammlung
records-ending = Das Ende
    .unseen = Es wartet in Wegesende
records-history = Pilgerfahrten
    .kept = { $count ->
        [0] Noch keine
        [one] Die letzte
       *[other] Die letzten { $count }
    }
kilometres = { NUMBER($km, maximumFractionDigits: 1) } km

statistics-heading = Statistik
statistics-of-road = Der Weg
statistics-of-fights = Kämpfe
statistics-of-parries = Paraden
statistics-hunted = Meistgejagt
    .foe = { $foe } × { $kills }
    .none = Noch fürchtet dich nichts.
statistic-distance = Strecke
statistic-furthestLeg = Weiteste Etappe
statistic-highestLevel = Höchste Stufe
statistic-gold = Gold verdient
statistic-evolutions = Evolutionen
statistic-falls = Niederlagen
statistic-fights = Kämpfe gewonnen
statistic-kills = Gegner getötet
statistic-elites = Eliten besiegt
statistic-wardens = Wächter besiegt
statistic-dealt = Schaden verursacht
statistic-taken = Schaden erlitten
statistic-hardestHit = Härtester Treffer
statistic-breaks = Gegner gebrochen
statistic-parries = Paraden
statistic-perfects = Perfekte Paraden
statistic-flawless = Makellose Kämpfe
statistic-longestStreak = Meiste Paraden in Folge

bestiary-heading = Bestiarium
bestiary-met = { $count } von { $total } entdeckt
bestiary-unmet = Unentdeckt
bestiary-unbeaten = Noch nicht besiegt.
bestiary-tally = { $kills } getötet · Schnellster Sieg: { $fastest ->
        [one] eine Runde
       *[other] { $fastest } Runden
    }
bestiary-story = Geschichte
    .untold = { $wins ->
        [0] Sie beginnt, wenn du diesem Wächter begegnest.
        [1] Gewinne diesen Kampf, um weiterzulesen.
       *[other] Gewinne diesen Kampf { $wins }-mal, um weiterzulesen.
    }
bestiary-nature = Wesen
bestiary-moves = Manöver
bestiary-practise = Übungskampf

achievements-heading = Erfolge
achievements-earned = Errungen
achievements-ahead = Noch vor dir
achievements-reward = { $gems ->
        [one] { $gems } Juwel
       *[other] { $gems } Juwelen
    }
    .skin = { $gems } Juwelen und der Skin „{ $skin }“

skins-heading = Skins
skins-worn = Angelegt
skins-locked = Gesperrt
skins-by-demo = Beende die Demo oder löse ihren Code ein.
skin-none = Wandervogel
    .look = Tusche, ein roter Schal und eine Laterne.
skin-beta = Beta
    .look = Ein Ölfilm, der schillert, wenn du dich neigst.
skin-wireframe = Drahtgitter
    .look = Türkise Kanten und eine träge Bildzeile.
skin-glitch = Glitch
    .look = Verrutschte Farben, die bei jedem Treffer springen.
skin-void-chrome = Leerenchrom
    .look = Ein schwarzer Spiegel mit weißglühendem Rand.
