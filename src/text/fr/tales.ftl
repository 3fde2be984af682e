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
tale-dark-lantern-mend = La réparer dans les règles
    .done = Mèche neuve, verre propre. Elle se lève et repart toute seule, à hauteur de main.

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

tale-sword-in-tree = La garde dans le chêne
    .text = Quelqu’un a posé son arme ici, pensant revenir. L’arbre a poussé autour.
tale-sword-in-tree-pull = Tirer
    .good = Le chêne cède en gémissant, et garde un peu de ta peau.
    .bad = Te voilà propriétaire d’une poignée.
tale-sword-in-tree-shade = Dormir à l’ombre
    .done = Tu ne lâches pas ton arme un instant.
tale-sword-in-tree-salute = Défier son propriétaire
    .done = Mort ou vif, on ne laisse pas passer cela. Le chêne s’ouvre comme une porte.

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

tale-mushroom-ring = Le rond de sorcières
    .text = De la musique monte d’un cercle de champignons. Il reste une place.
tale-mushroom-ring-dance = Danser
    .good = Tu tiens la mesure. Ils sont ravis.
    .bad = Un seul air. Tu en sors les bottes usées et la lampe basse.
tale-mushroom-ring-pick = Creuser au bord
    .done = La musique se tait, vexée. Tu déterres une racine.

tale-old-walker = Celui qui s’est arrêté
    .text = Un vieil homme cultive ses fèves au bord de la route. Sa lanterne sert de pot de fleurs.
    .again = Les haricots ont poussé. « Toujours en route ? » dit-il. Il a gardé ton bol.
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
    .boots = Quarante corbeaux se taisent sur un gibet. On lit l’acte d’accusation : « A volé des bottes. »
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

tale-short-funeral = Le quatrième coin
    .text = Trois porteurs, un cercueil. Le quatrième est dedans, et dit qu’il se sent beaucoup mieux.
tale-short-funeral-carry = Prendre le coin
    .done = La veuve a payé le jambon, on ne va pas revenir là-dessus. Tu as sa part.
tale-short-funeral-open = Ouvrir le couvercle
    .good = Il avait raison. Il reprend son coin, et ils partent chercher quelqu’un d’autre.
    .bad = Il avait tort.

tale-lit-window = La fenêtre éclairée
    .text = « C’est toi, Camille ? » Elle n’y voit presque plus. Depuis trente ans, le souper attend chaque soir.
    .again = « C’est toi, Camille ? » La même chaumière. Elle a tricoté quelque chose à ta taille.
tale-lit-window-yes = Dire oui
    .done = Tu finis l’assiette. À la porte, elle dit : « Merci, qui que tu sois. Camille détestait les poireaux. »
tale-lit-window-no = Dire non
    .done = « Non », convient-elle. Elle retire la lampe de la fenêtre, et t’en donne l’huile.

tale-lone-gate = La porte
    .text = Il n’y a plus de rempart, ni de ville, ni de royaume. La sentinelle voudrait le mot de passe.
tale-lone-gate-guess = Deviner
    .good = « Ça ira », dit le vieux. Il l’a oublié depuis longtemps. Il te fait toucher un casque.
    .bad = Il est ravi. Il n’avait jamais eu d’ennemi.
tale-lone-gate-relieve = Le relever pour une nuit
    .done = Il pleut. Il dort comme un enfant, et au matin il ne reste que l’armure.
tale-lone-gate-round = Faire le tour
    .done = « Ils font tous ça », dit-il, à personne.

tale-ghost-wedding = Le témoin
    .text = Ils sont morts sur le chemin de l’église. Il ne leur manque qu’un témoin vivant, et un cœur qui batte.
tale-ghost-wedding-lend = Prêter ton pouls
    .done = Ils se le partagent le temps d’une danse. Il te revient un peu rapide.
tale-ghost-wedding-object = T’opposer au mariage
    .good = « Ouf », disent-ils ensemble. Tu peux garder les cadeaux.
    .bad = La famille de la mariée se lève.

tale-washerwoman = La lavandière
    .text = Elle frotte une écharpe pleine de sang. C’est la tienne. « Pas avant jeudi », dit-elle.
tale-washerwoman-ask = Demander comment ça arrive
    .done = Elle te le mime avec une chaussette. Tu verras venir la chose, et elle aussi.
tale-washerwoman-help = L’aider à frotter
    .good = La tache part. « Ça alors », dit-elle, et elle raye quelque chose.
    .bad = La tache s’étend. « Mercredi », dit-elle.

tale-snail-pilgrim = Un confrère
    .text = Un escargot à la coquille recollée va dans ton sens. Sa toute petite lanterne est éteinte.
    .again = L’escargot, trois pas plus loin. Il te salue, entre gens du métier. Sa lanterne est éteinte.
tale-snail-pilgrim-light = Lui donner du feu
    .done = Il en faut autant que pour un bûcher. Il repart aussitôt, autant qu’on puisse en juger.
tale-snail-pilgrim-carry = Le porter une lieue
    .good = Deux ans de gagnés. Il te dit ce qu’il sait de la patience.
    .bad = Il fait demi-tour, vers l’endroit où tu l’as pris. Il tient à faire les choses dans les règles.

tale-shadow-buyer = Le marchand d’ombres
    .text = « Tu ne t’en sers jamais », dit-il en ouvrant ses ciseaux. Derrière toi, ton ombre t’agrippe le talon.
tale-shadow-buyer-sell = Vendre
    .done = Elle ne se débat pas. Il t’en repousse une, qui garde ses distances.
tale-shadow-buyer-buy = En choisir une sur le fil
    .done = C’était celle d’une danseuse. Les coups vont toujours vers elle.

tale-death-asleep = Midi
    .text = La Mort fait la sieste contre une meule, déchaussée. Sa liste est sous son chapeau.
tale-death-asleep-list = Lire la liste
    .good = Tu y figures quatorze fois, sous autant de ratures. À côté de la dernière, elle a mis : « Franchement. »
    .bad = Une orbite s’ouvre. Elle souligne quelque chose.
tale-death-asleep-shade = Lui faire de l’ombre
    .done = Pendant une heure, personne ne meurt nulle part. Tu le sens aussi.

tale-small-god = Un petit dieu
    .text = Il est le dieu de ce bout de fossé. Son dernier fidèle était une grenouille.
    .again = Il a un second caillou, qu’il appelle la cathédrale. Il a parlé de toi à tout le monde.
tale-small-god-pray = Croire en lui
    .good = Il grandit d’un bon pouce, et fait le seul miracle qu’il connaisse.
    .bad = Il force. Ta chaussette gauche est sèche. Il est si fier que tu ne dis rien.
tale-small-god-plate = Prendre la quête
    .done = Il te foudroie. On dirait un petit pois, mais c’est vexant.

tale-homeward-walker = En sens inverse
    .text = Une marcheuse qui rentre, lanterne froide. « Je suis allée assez loin, dit-elle. Ça ira, tu crois ? »
tale-homeward-walker-yes = Dire oui, et la rallumer
    .done = Elle te donne ses bottes. Elle veut sentir le chemin de chez elle.
tale-homeward-walker-no = La décider à continuer
    .good = Elle fait demi-tour. Pendant une lieue tu as de la compagnie, et elle t’apprend ce qu’elle sait.
    .bad = Elle fait demi-tour. Tu trouves sa lanterne deux jours plus loin, et tu prends l’huile.

tale-first-robbery = La bourse ou la vie
    .text = Il a douze ans, et l’arbalète tremble. Derrière un buisson, sa mère lui souffle le texte.
    .again = Le même garçon, avec une moustache au charbon. « C’est ma toute première victime », dit-il au buisson.
tale-first-robbery-pay = Trembler, et payer
    .done = Il repart grandi d’une toise. Sa mère te glisse quelque chose pour le dérangement.
tale-first-robbery-grip = Corriger sa prise
    .good = Il rentre réfléchir au notariat. Il te laisse son arsenal.
    .bad = « Comme ça ? » dit-il.
tale-first-robbery-rob = Lui montrer comment on fait
    .done = Il n’a encore rien remarqué. Sa mère, si, et demande si tu prends des élèves.

tale-old-mimic = Le vieux coffre
    .text = Il n’a plus de dents, et on lui voit les gonds. Il se tient bien immobile, et il espère.
tale-old-mimic-fall = Te laisser prendre
    .done = Tu hurles. Il te mâchouille jusqu’au coude, aux anges, et recrache ce qu’il a de mieux.
tale-old-mimic-prise = Le forcer
    .good = Les économies d’une vie. Il fait la boîte jusqu’à ton départ.
    .bad = Il a des petits-enfants.

tale-long-game = La longue partie
    .text = Chaque marcheur joue un coup en passant. Les blancs peuvent gagner, et clore quatre siècles de partie.
tale-long-game-win = Faire mat
    .done = Un tiroir s’ouvre sur les mises. Quel silence. Quelqu’un, derrière toi, avait préparé son coup.
tale-long-game-play = Pousser un pion
    .done = Dessous, un billet : « Je l’avais vu aussi. » Il y en a sous tous les pions.

tale-parcel-from-home = Le colis
    .text = Ce sont les nœuds de ta mère. Elle l’a adressé bien plus loin. Elle te croit si capable.
tale-parcel-from-home-open = L’ouvrir
    .done = Un gâteau, durci. Des chaussettes. « Pas la peine d’écrire. » Tu restes là un moment.
tale-parcel-from-home-send = Faire suivre
    .done = Maintenant, il va falloir y arriver.

tale-old-second = Le témoin du duel
    .text = Il tient les épées depuis le duel que tu as fui. « Monsieur attend toujours, madame. Un peu mort. »
tale-old-second-fight = Honorer le rendez-vous
    .done = « Bien, madame. J’avais dit que madame était retenue. »
tale-old-second-sorry = Présenter des excuses
    .done = C’est la pire blessure de ta carrière. Il t’aide à passer ton manteau. Il l’avait gardé aussi.

tale-prentice-lamp = Travail d’apprenti
    .text = Ton tout premier réverbère. Il penche, et il fume. Deux personnes ont gravé leurs initiales dessous.
tale-prentice-lamp-fill = Le remplir, sans rien changer
    .done = Il t’en coûte de ne pas le redresser. Au crépuscule, deux très vieilles gens viennent s’asseoir.
tale-prentice-lamp-strip = Le démonter pour les pièces
    .done = Nul ne saura qu’il était de toi. Il fait très noir, à cet endroit.

tale-empty-belfry = Le clocher vide
    .text = Il est juste à la bonne taille. Les villageois sont sortis, et prennent soin de ne rien demander.
tale-empty-belfry-hang = L’y pendre pour un soir
    .done = Ils casent deux mariages et un tocsin. Pour une fois, tu dors sur le dos.
tale-empty-belfry-pass = Passer
    .done = C’est un bon clocher. Mais qui serais-tu, sans rien sur le dos ?

tale-known-gate = Une barrière qu’il connaît
    .text = Le chien s’arrête. Il y a là une écuelle à un autre nom, et il répond aussi à celui-là.
tale-known-gate-wait = Le laisser choisir
    .good = Il entre une heure. Il ressort avec un jambon, et ne se retourne que deux fois.
    .bad = Il revient peu avant l’aube. Tu ne te savais pas capable de rester si immobile.
tale-known-gate-whistle = Siffler
    .done = Il vient aussitôt. Il viendra toujours. C’est pour cela qu’il ne fallait pas.

tale-lost-property = Objets trouvés
    .text = Le commis a la liste de tout ce que tu as pris, et une petite boîte. Ça, on te l’a pris.
tale-lost-property-return = Rendre quelque chose
    .done = Dans la boîte, il y a ton nom. Il est tout simple. Tu l’essaies, quand personne ne regarde.
tale-lost-property-snatch = Rafler la boîte
    .good = Ce n’est pas la bonne. Jolie, cela dit.
    .bad = Elle est vide. « Il faut qu’on vous la donne », dit-il, et il sonne le portier.

tale-twelfth-groom = Le douzième
    .text = Un marié, dans un arbre, aperçoit ta rose noire. « Elle est très fâchée ? Je l’aime, pourtant. »
tale-twelfth-groom-go = Le renvoyer, avec des gants
    .done = Des gants épais. Curieux qu’aucun des onze n’y ait songé.
tale-twelfth-groom-stay = Lui parler des rosiers
    .done = Il te jette l’alliance, et grimpe plus haut.

tale-owed-hour = Une heure
    .text = Elle a un reçu. Le Roi lui a pris une heure, jadis : celle où son père est mort.
tale-owed-hour-give = Lui en verser une des tiennes
    .done = Elle s’absente une heure tout juste. « Il n’a rien dit. Mais j’étais là. »
tale-owed-hour-buy = Racheter le reçu
    .done = Elle en demande un sou. C’est une heure excellente, et tu tâches de ne pas voir ce qu’il y a dedans.

tale-no-fare = Sans le sou
    .text = Personne ne lui a mis de pièce sur les yeux. Il a sept ans, et laisse passer les gens.
tale-no-fare-pay = Lui prêter l’obole
    .done = Le soir, elle est de retour sous ta langue, glacée, avec un goût de pays à pommes.
tale-no-fare-stow = Lui apprendre à resquiller
    .good = Il traverse sous une duchesse. Il te laisse ses billes.
    .bad = Il passe. C’est toi qu’on attrape.

tale-damp-dragon = Le dragon mouillé
    .text = Il s’est éteint. Il flaire le feu sur toi, et fait le beau. Sous le vent, un village de chaume.
tale-damp-dragon-light = Le rallumer
    .good = Il ronronne, et t’apprend un tour. Il s’envole de l’autre côté.
    .bad = Il éternue.
tale-damp-dragon-hoard = Prendre son trésor
    .done = Huit cuillères et une couronne. Il te regarde partir, en gouttant.

tale-last-snowman = Le dernier bonhomme de neige
    .text = Il a tenu jusqu’en mai, parce qu’une enfant malade le voit de son lit. Il n’en peut plus.
tale-last-snowman-chill = Lui donner de ton givre
    .done = Il devrait voir juin. À l’étage, quelqu’un s’est assis dans son lit.
tale-last-snowman-coal = Le laisser partir
    .done = « Oh, merci », dit-il, et il s’en va. Tu fais signe à la fenêtre. Tu gardes le charbon.

tale-early-echo = L’écho en avance
    .text = « Il y a quelqu’un ? » dit la grotte. Tu allais le dire.
tale-early-echo-listen = Écouter ta prochaine phrase
    .good = « Oh, de l’or ! » dit la grotte. Tu entres, et tu le dis.
    .bad = La grotte hurle. Tu entres voir pourquoi.
tale-early-echo-silent = Te taire, pour l’embêter
    .done = La grotte attend. Tu y gagnes une migraine, mais l’avenir a pris un peu de jeu.

tale-dead-letters = Dernière levée
    .text = Une boîte pleine de lettres de marcheurs, jamais relevée. Toutes disent : « J’y suis presque. »
tale-dead-letters-post = Payer un roulier
    .done = On va frapper à trois cents portes. Tu ajoutes la tienne. Elle dit la même chose.
tale-dead-letters-burn = En faire un feu
    .done = Elles brûlent bien. Dans certaines, il y avait une pièce, pour les petits.
