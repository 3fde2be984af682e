recap-dealt = Dégâts infligés : { $dealt } · subis : { $taken }
recap-parries = { $parries ->
    [one] { $parries } parade sur { $blows }
   *[other] { $parries } parades sur { $blows }
}
recap-passive = Toujours
recap-from = dès { $from } % de PV
recap-now = en cours
fallen = La lanterne vacille
    .causes = D’où venaient les dégâts
    .wind = Second souffle
    .rise = Relève-toi ici, sans affliction, avec { $health } PV.
    .price = Coûte { $price } gemmes, tu en as { $gems } · encore { $left } dans ce combat
    .wake = Se réveiller
    .again = { $boons ->
        [0] Reprends l’étape, avec { $gold } d’or en moins.
       *[other] Reprends l’étape sans ses dons, avec { $gold } d’or en moins.
    }
    .free = { $boons ->
        [0] Reprends l’étape.
       *[other] Reprends l’étape sans ses dons.
    }
    .weary = Les ennemis auront { $share } % de leur force.
    .pays = Un nouvel essai rapporte { $share } % de l’or et de l’XP{ $gems ->
        [none] , et aucune gemme.
       *[some] .
    }
    .kept = Tu gardes équipement, XP et talents.
fallen-talents = Il te restait des points de talent à placer.
fallen-gear = Ton sac contient un meilleur équipement.
fallen-assist = Les réglages peuvent élargir la parade, ou se passer de rythme, sans rien te coûter.
fallen-brace = { $brace } élargit la parade, et te protège aussi.
fallen-flame = Ta flamme basse a renforcé le Gardien. Arrive avec 3 ou plus.
fallen-sheet = La fiche du Gardien dit ce que chaque phase réserve.
fallen-route = Cherche un feu de camp trois rangées plus loin, et fuis un combat perdu.
ascent = Nouvelle partie+
    .rank = Rang { $rank }
    .story = Le dernier Gardien est tombé, et la route s’incurve vers son commencement. Tous se relèveront, et ils se souviendront de toi.
    .choose = Choisis ce que tu porteras à jamais
    .held = Tu en as déjà { $held }. Les effets se cumulent.
result = Résultat
    .again = Rejouer
result-won = Victoire
result-lost = Défaite
result-rows = Rangées passées
result-kills = Ennemis vaincus
result-level = Niveau
result-rounds = Tours
result-dealt = Dégâts infligés
result-taken = Dégâts subis
result-parried = Parades
result-perfects = Parfaits
result-health = PV restants
