tale-old-well = Le vieux puits
    .text = La corde est neuve. Personne ne vit à moins d’un jour de marche.
tale-old-well-drink = Boire
    .good = Fraîche et douce. Tu avais oublié que l’eau pouvait l’être.
    .bad = Le seau remonte bien lourd. Quelque chose en sort.
tale-old-well-wish = Jeter des pièces
    .done = Pas un bruit d’eau. Tout en bas, quelqu’un dit merci.

tale-dark-lantern = Une autre lanterne
    .text = Elle gît dans le fossé, jumelle de la tienne. Une main la tient encore.
tale-dark-lantern-light = La rallumer
    .done = Les doigts se desserrent. Quelque chose marche un temps à ton côté.
tale-dark-lantern-oil = Prendre l’huile
    .done = L’autre en aurait fait autant. Tu te le dis deux fois.

tale-dice-game = Les osselets
    .text = Trois squelettes jouent aux osselets. Celui qui perd manque de doigts.
tale-dice-game-gold = Miser de l’or
    .good = Ils paient en souriant. Ils n’ont pas le choix.
    .bad = Les osselets retournent à leur propriétaire.
tale-dice-game-blood = Miser du sang
    .good = Ils te cèdent ce qu’on avait enterré avec eux.
    .bad = Ils font tourner la coupe, pleins de souvenirs.
tale-dice-game-watch = Regarder
    .done = Les trois trichent. Tu apprends beaucoup.

tale-snared-wolf = Le collet
    .text = Un jeune loup ne tire plus sur le fil. Il regarde tes mains.
tale-snared-wolf-free = Le libérer
    .good = Il part en boitant. Cette nuit-là, rien n’approche de ton feu.
    .bad = Il mord d’abord, et comprend ensuite.
tale-snared-wolf-end = Abréger
    .done = C’est vite fait. La peau est belle. Tu presses le pas.

tale-sword-in-tree = La garde dans le chêne
    .text = Quelqu’un a posé son arme ici, pensant revenir. L’arbre a poussé autour.
tale-sword-in-tree-pull = Tirer
    .good = Le chêne cède en gémissant, et garde un peu de ta peau.
    .bad = Te voilà propriétaire d’une poignée.
tale-sword-in-tree-shade = Dormir à l’ombre
    .done = Tu ne lâches pas ton arme un instant.

tale-toll-bridge = Le péage
    .text = Une sébile, un pont, et sous le pont, un souffle.
tale-toll-bridge-pay = Payer
    .done = Une main énorme remplit ta lampe et te tend de la soupe.
tale-toll-bridge-refuse = Renverser la sébile
    .done = Le souffle s’arrête.
tale-toll-bridge-ford = Passer à gué
    .good = Le lit est pavé de pièces tombées à côté.
    .bad = La rivière prélève son propre dû.

tale-wild-hive = Du miel dans le heaume
    .text = Des abeilles logent dans un chevalier mort. Il n’a jamais tant servi.
tale-wild-hive-reach = Y plonger la main
    .good = Thym, trèfle et un soupçon de rouille.
    .bad = Il est encore bien défendu.
tale-wild-hive-smoke = Les enfumer
    .done = Tu manges à ta faim et mets le reste en fiole.

tale-open-grave = La tombe ouverte
    .text = Le fossoyeur est parti sans finir. Quelque chose brille près du dormeur.
tale-open-grave-rob = Descendre
    .good = Le dormeur n’y voit pas d’objection.
    .bad = Tu sais maintenant pourquoi le fossoyeur est parti.
tale-open-grave-fill = Finir le travail
    .done = Tu dis les mots que tu connais. Ils semblent suffire.

tale-lost-child = L’enfant
    .text = Elle cherche sa maison. Son village a brûlé avant ta naissance.
tale-lost-child-lead = L’éclairer
    .done = Sur un seuil sans porte, elle lâche ta main. Elle y a laissé quelque chose.
tale-lost-child-point = Montrer le chemin
    .good = Elle remercie poliment. Elle demande depuis longtemps.
    .bad = Elle se met à pleurer, et quelque chose vient voir pourquoi.

tale-tinker = La charrette embourbée
    .text = Une rétameuse trône sur sa charrette enlisée. Une caisse fait tic-tac.
tale-tinker-crate = Acheter la caisse
    .done = « Ne cours pas avec », dit-elle.
tale-tinker-bundle = Demander ce qu’elle cache
    .done = Elle soupire, et se lève.
tale-tinker-push = Pousser
    .done = Elle te paie sans même être descendue.

tale-mushroom-ring = Le rond de sorcières
    .text = De la musique monte d’un cercle de champignons. Il reste une place.
tale-mushroom-ring-dance = Danser
    .good = Tu tiens la mesure. Ils sont ravis.
    .bad = Un seul air. Tu en sors les bottes usées et la lampe basse.
tale-mushroom-ring-pick = Creuser au bord
    .done = La musique se tait, vexée. Tu déterres une racine.

tale-old-walker = Celui qui s’est arrêté
    .text = Un vieil homme cultive ses fèves au bord de la route. Sa lanterne sert de pot de fleurs.
tale-old-walker-spar = Demander une leçon
    .done = Il te rosse avec un tuteur jusqu’à ce que tu voies venir le coup.
tale-old-walker-listen = Rester souper
    .done = Il t’offre son reste d’huile, sans demander jusqu’où tu comptes aller.

tale-black-mirror = Le miroir
    .text = Il se dresse sur la route. Ton reflet est mieux équipé, et semble las.
tale-black-mirror-reach = Tendre le bras
    .done = Échange honnête. L’autre a déjà meilleure mine.
tale-black-mirror-break = Le briser
    .good = Certains éclats ne sont pas du verre.
    .bad = Quelque part, on commence à compter sept ans.
tale-black-mirror-cover = Lever ta lanterne
    .done = Deux flammes, un instant. Tu gardes les deux.

tale-laid-table = Un seul couvert
    .text = Nappe blanche, pain chaud, belle argenterie. Pas de maison.
tale-laid-table-eat = Passer à table
    .good = C’est tout à fait comme à la maison.
    .bad = C’est tout à fait comme à la maison. Repartir te coupe les jambes.
tale-laid-table-silver = Voler l’argenterie
    .good = Derrière toi, on remet le couvert sans bruit.
    .bad = Le convive arrive.

tale-crow-court = Le tribunal des corbeaux
    .text = Quarante corbeaux se taisent sur un gibet. C’est toi qu’on juge.
tale-crow-court-bribe = Acheter le juge
    .done = Non-lieu. Le jury te signalera désormais ce qui brille.
tale-crow-court-plead = Plaider
    .good = On t’accorde des dommages et intérêts.
    .bad = La peine est appliquée sur-le-champ, par tous.

tale-cold-forge = La forge froide
    .text = L’ouvrage attend sur l’enclume. Il n’y manque qu’une chauffe.
tale-cold-forge-kindle = Rallumer le foyer
    .done = Le marteau se lève tout seul. Après, il se couche comme un chien.
tale-cold-forge-whet = Affûter ton arme
    .done = Le fil tiendra un bon combat.

tale-hanged-boots = De bonnes bottes
    .text = Elles pendent à une haute branche, encore habitées. Il y a un écriteau.
tale-hanged-boots-climb = Grimper
    .good = Ta pointure. Il semble plus léger sans elles.
    .bad = La branche n’était prévue que pour un.
tale-hanged-boots-read = Lire l’écriteau
    .done = « A volé des bottes. »

tale-your-cairn = Le cairn
    .text = Un tas de pierres, coiffé d’une écharpe rouge. C’est ton nœud.
tale-your-cairn-stone = Ajouter une pierre
    .done = Il faut bien quelqu’un. Tu en sors d’un calme étrange.
tale-your-cairn-dig = Creuser
    .good = Pas d’os. Rien que des choses que tu n’as pas encore perdues.
    .bad = Tu trouves le coupable.
