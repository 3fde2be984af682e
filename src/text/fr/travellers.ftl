traveller-wolf = La louve
traveller-tinker = Maud
traveller-child = Ninon
companion-wolf = Louve
    .the = la louve

rule-wolf-debt = Dette grise
rule-wolf-supper = Une moitié de lièvre
rule-wolf-grudge = Rancune grise
rule-wolf-family = La leçon des petits
rule-wolf-last-hunt = La vieille louve
rule-tinker-crate = L’autre caisse de Maud
rule-tinker-plate = Rétamage en marche
rule-tinker-bill = Le carnet de Maud
rule-tinker-hammer = La couture
rule-child-lookout = Ninon fait le guet
rule-child-hand = Une petite main froide
rule-child-jar = Le bocal

tale-snared-wolf = Le collet
    .text = Une jeune louve ne tire plus sur le fil. Elle regarde tes mains.
tale-snared-wolf-free = La libérer
    .good = Elle part en boitant. Cette nuit-là, rien n’approche de ton feu.
    .bad = Elle mord d’abord, et comprend ensuite.
tale-snared-wolf-end = Abréger
    .done = C’est vite fait. La peau est belle. Sous les arbres, une forme toute pareille te regarde.

tale-wolf-at-fire = À l’orée du feu
    .text = La louve a un anneau pelé à la patte. Elle dépose un lièvre, et regarde ailleurs.
    .bereaved = Une louve suit la peau depuis des jours. Elle a la même patte blanche. Elles étaient d’une portée.
tale-wolf-at-fire-share = Partager
    .done = Au matin, il y a contre ton dos un creux en forme de louve.
tale-wolf-at-fire-eat = Tout manger
    .done = Elle suit chaque bouchée. Elle ignorait que tu chassais si mal.
tale-wolf-at-fire-bury = Enterrer la peau
    .done = Elle reste couchée dessus jusqu’à l’aube. Quand tu pars, elle suit. Ce n’est pas encore un pardon.
tale-wolf-at-fire-drive = La chasser
    .good = Elle recule d’un jet de pierre, et se rassoit.
    .bad = Elle a des amis.

tale-wolf-and-trapper = Le piégeur
    .text = L’homme aux collets est tombé dans sa propre fosse. La louve tenait à te montrer ça.
    .bereaved = L’homme au collet est dans sa propre fosse. La louve le regarde, puis te regarde. Elle compare.
tale-wolf-and-trapper-haul = Le hisser
    .done = Elle le flaire longuement, de haut en bas, et le laisse aller. Il se met aux abeilles.
tale-wolf-and-trapper-rob = Une corde contre sa bourse
    .done = Puis tu remontes la corde. Elle s’attarde. Tu ne lui demanderas rien.

tale-wolf-in-flood = La crue
    .text = Trois louveteaux sur un rocher, et l’eau monte. Elle les porte un par un. Il reste le temps pour deux.
    .doubtful = Trois louveteaux sur un rocher, et l’eau monte. Elle sait combien tu vends ta corde. Elle demande quand même.
tale-wolf-in-flood-swim = Plonger
    .done = Tu ressors avec un petit entre les dents. Cela semblait l’usage.
tale-wolf-in-flood-light = Lui éclairer le gué
    .good = Elle trouve le banc de gravier. Un, deux, trois.
    .bad = Un. Deux. Elle fouille encore la berge, longtemps après que tu as renoncé.

tale-wolf-with-mitten = La moufle
    .text = Elle a blanchi, et ses trois petits sont grands. Elle a déterré une moufle rouge, vieille comme la route.
    .searching = Elle a blanchi. Elle n’a jamais cessé de fouiller la berge, et elle a trouvé : une moufle rouge d’enfant.
tale-wolf-with-mitten-rest = La laisser dormir sous ta lampe
    .done = Elle garde le nez dans la moufle. Elle tient les deux bouts de la piste : lui, et la maison.
tale-wolf-with-mitten-hunt = Une dernière chasse
    .done = Elle met la moufle en lieu sûr, pour le jour venu, et te lève quelque chose d’énorme.

tale-tinker = La charrette embourbée
    .text = Une rétameuse trône sur sa charrette enlisée. Une caisse fait tic-tac.
tale-tinker-crate = Acheter une caisse
    .done = « Pas celle qui fait tic-tac. Celle-ci. Ne cours pas avec. »
tale-tinker-bundle = Demander ce qu’elle cache
    .done = Elle soupire, et se lève.
tale-tinker-push = Pousser
    .done = Elle te paie sans même être descendue. « Maud », dit-elle, en guise de pourboire.

tale-tinker-stall = Lanternes, peu servi
    .text = Maud vend les lanternes des fossés. « Tous morts avec, à la main. Rien pour les poser. Ça fait réfléchir. »
    .pushed = « Tiens, mon coup d’épaule. » Maud vend les lanternes des morts. « Toutes usées à l’anse. Ça fait réfléchir. »
tale-tinker-stall-lend = La laisser démonter la tienne
    .done = Elle trouve le poinçon, et se tait. « Il fait toujours ses sept comme ça », dit-elle.
tale-tinker-stall-buy = Acheter leur huile
    .done = Elle te dit à qui était chaque goutte. C’est compris dans le prix.
tale-tinker-stall-steal = Empocher une bricole
    .done = Elle regarde ailleurs, dans une bouilloire très bien astiquée.

tale-tinker-wreck = La culbute
    .text = La charrette a versé, et des choses sortent du bois. Maud est couchée sur la caisse qui fait tic-tac.
    .robbed = La charrette a versé, et des choses approchent. « Ah, parfait », dit Maud, couchée sur sa caisse. « La main leste. »
tale-tinker-wreck-stand = Faire rempart
    .done = « Trente ans de travail, dit-elle au couvercle. C’est pour le petit, au bout. Attention à tes pieds. »
tale-tinker-wreck-drag = La tirer de là
    .done = Elle ne lâche pas la caisse : tu traînes les deux. « C’est pour le petit, au bout », dit-elle.
tale-tinker-wreck-loot = Ramasser ce qui roule
    .done = Elle les repousse à la louche, et sauve la caisse. Puis elle note quelque chose dans un carnet.

tale-tinker-letter = Aux bons soins de la forge
    .text = Il manque à Maud un rivet que seul fait le Forgeron des tréfonds. Huit jours qu’elle campe devant chez son père.
    .owing = « Tu es dans mon carnet. Rends-toi utile. » Il lui faut un rivet du Forgeron des tréfonds. C’est son père.
tale-tinker-letter-carry = Porter sa lettre
    .done = Il fait très chaud. Il la lit à quatre mains. Le rivet est prêt. Depuis des années.
tale-tinker-letter-forge = Dire qu’elle peut s’en passer
    .good = Elle le forge elle-même, sur ta lampe. Il vaut mieux que ceux du père. Elle en pleure de rage.
    .bad = Les cinq premiers explosent. Le sixième fera l’affaire.

tale-tinker-hook = Ce qu’il y avait dans la caisse
    .text = Des rouages, une chaîne, un grand crochet. « Il n’a rien voulu entendre. Une lampe, ça se porte. J’ai porté ça. »
    .answered = Des rouages, une chaîne, un grand crochet. Son père a gravé un mot sur le rivet : « Bien. »
tale-tinker-hook-hang = L’essayer avec ta lanterne
    .done = Ça tient. Tu restes là, les mains vides. « Affreux, hein ? dit-elle. On se retrouve au bout. »
tale-tinker-hook-swing = L’essayer de tout ton poids
    .good = Tu te lèves comme un soleil. « Ça ira, dit Maud. Prends le stock. On se retrouve au bout. »
    .bad = Tu te lèves comme un soleil, et te couches comme une brique. « Un petit réglage. On se retrouve au bout. »

tale-lost-child = L’enfant
    .text = Elle cherche sa maison. Son village a brûlé avant ta naissance.
tale-lost-child-lead = L’éclairer
    .done = En vue du village, elle s’arrête. « Je peux pas rentrer sans lui. » Elle te laisse quelque chose dans la main.
tale-lost-child-point = Montrer le chemin
    .good = Elle remercie poliment, et part dans l’autre sens.
    .bad = Elle se met à pleurer, et quelque chose vient voir pourquoi.

tale-child-milestone = Grand comme ça
    .text = « C’est toi qui montres du doigt. Moi, c’est Ninon. T’as vu mon frère ? Six ans. Il allait chez la voisine. »
    .led = « C’est toi, la main chaude. Moi, c’est Ninon. T’as vu mon frère ? Six ans. Il allait chez la voisine. »
tale-child-milestone-truth = Lui dire depuis combien de temps
    .done = Elle compte sur ses doigts, plusieurs fois. « Il doit avoir faim, alors », dit-elle.
tale-child-milestone-lie = Dire qu’il est juste devant
    .done = Elle s’illumine à en éclairer la route. Tu te sens très bien, puis plus du tout.

tale-child-doorstep = Le seuil
    .text = « Maman a allumé le toit, pour qu’il voie le chemin. Après, tout le monde a allumé le sien. C’était joli. »
    .fooled = « Il était pas juste devant. J’ai couru. » Elle regarde les poutres noires. « Maman a allumé le toit, pour le guider. »
tale-child-doorstep-lamp = Laisser une lumière sur le seuil
    .done = « Ça aurait suffi, en fait, dit Ninon. Une petite. »
tale-child-doorstep-sift = Fouiller les cendres
    .good = Quatre bols, déjà mis. Sous l’un, les économies de la famille. « Il aura le mien », dit-elle.
    .bad = Le plancher cède. « Ça, c’est la cave », dit Ninon.

tale-child-dark = À qui le tour
    .text = Elle s’arrête devant les arbres noirs. « C’était mon tour d’aller chercher du feu. J’ai fait semblant de dormir. »
    .trusting = « Tu dis la vérité, alors moi aussi. C’était mon tour d’aller chercher du feu. J’ai fait semblant de dormir. »
tale-child-dark-carry = « Tu avais neuf ans »
    .done = « Il en avait six », dit-elle. Mais elle se laisse porter, la mèche montée au plus haut.
tale-child-dark-walk = « Alors c’est toujours ton tour »
    .good = Elle ferme les yeux, et entre. De l’autre côté, une toute petite voix : « C’est pareil, mais en noir. »
    .bad = Elle entre, et il y a vraiment quelque chose. Elle continue. Tu t’en occupes.

tale-child-turn = L’entraînement
    .text = Ninon tient au-dessus de sa tête un bocal pendu à une ficelle. « J’arrive presque à une heure. »
    .brave = Ninon entre dans les grottes exprès, maintenant. Elle lève un bocal à bout de bras. « J’arrive presque à une heure. »
tale-child-turn-hold = Lever ta lanterne avec elle
    .done = Vous tenez jusqu’à l’aube, et la voyez trembler. « C’est lui, dit-elle. Dis-lui que j’arrive. »
tale-child-turn-words = Chercher avec elle quoi dire
    .done = À l’aube, il ne reste qu’une phrase. « Je serai juste derrière toi, dit-elle. Pour de vrai, cette fois. »
