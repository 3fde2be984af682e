achievement-first-blood = Premier sang
achievement-hunter = En chasse
achievement-quiet-road = Route tranquille
achievement-picking-fights = Chercher noise
achievement-giant-killer = Tombeur de géants
achievement-gate-opener = Porte ouverte
achievement-ring-of-keys = Trousseau de clés
achievement-no-keepers = Voie libre
achievement-naturalist = Naturaliste
achievement-full-book = Livre complet
achievement-not-today = Pas aujourd’hui
achievement-wall-of-steel = Mur d’acier
achievement-just-so = Pile à l’heure
achievement-clockwork = Horlogerie
achievement-in-step = En mesure
achievement-long-dance = Longue danse
achievement-spotless = Sans tache
achievement-clean-cloak = Cape immaculée
achievement-off-balance = Croche-pied
achievement-wrecker = Démolition
achievement-felt-that = Bien senti
achievement-thunderbolt = Coup de foudre
achievement-heavy-purse = Bourse pleine
achievement-dragon-bed = Lit de dragon
achievement-blisters = Ampoules
achievement-worn-soles = Semelles usées
achievement-seasoned = Du métier
achievement-old-hand = Vieux routier
achievement-worlds-edge = Bout du monde
achievement-round-again = Encore un tour
achievement-something-new = Du nouveau
achievement-alchemist = Alchimiste
achievement-up-again = Debout
achievement-regular = Fidèle au poste
achievement-well-dressed = Sur son trente-et-un
achievement-stuff-of-songs = Digne des chansons
achievement-one-fell-swoop = D’un seul coup
achievement-untouchable = Intouchable
achievement-by-a-thread = À un fil
achievement-in-the-dark = Dans le noir

goal-kills = { $goal ->
        [one] Terrasse un ennemi.
       *[other] Terrasse { $goal } ennemis.
    }
goal-elites = Bats { $goal } élites.
goal-wardens = { $goal ->
        [one] Bats un Gardien.
       *[other] Bats { $goal } Gardiens.
    }
goal-wardensKnown = Bats { $goal } Gardiens différents.
goal-foesKnown = Terrasse { $goal } espèces d’ennemis.
goal-parries = Pare { $goal } coups.
goal-perfects = Réussis { $goal } Parfaits.
goal-longestStreak = Pare { $goal } coups de suite en un combat.
goal-flawless = { $goal ->
        [one] Gagne un combat sans faute.
       *[other] Gagne { $goal } combats sans faute.
    }
goal-breaks = Brise { $goal } ennemis.
goal-hardestHit = Inflige { $goal } dégâts en un coup.
goal-gold = Gagne { $goal } pièces d’or.
goal-distance = Parcours { $km } km.
goal-highestLevel = Atteins le niveau { $goal }.
goal-furthestLeg = Atteins l’étape { $goal }.
goal-evolutions = { $goal ->
        [one] Éveille une évolution.
       *[other] Éveille { $goal } évolutions.
    }
goal-falls = Tombe { $goal } fois.
goal-gotUp = Tombe, et relève-toi.
goal-days = Termine { $goal } Routes du jour.
goal-setPieces = Porte { $goal } pièces d’une même panoplie.
goal-rarityFound = Trouve un objet légendaire ou mythique.
goal-killsAtOnce = Terrasse { $goal } ennemis à la fois.
goal-flawlessWarden = Bats un Gardien sans faute.
goal-narrowWin = Gagne avec moins de { $percent } % de PV.
goal-darkWarden = Bats un Gardien sans aucune flamme.
