maker-leave = Quitter ton Gardien
maker-strike = Frapper

## Tapping its rhythms

maker-prompt =
    { $move ->
        [1] Tape où tu veux pour frapper. Quatre coups au plus font ta première attaque.
        [2] À la deuxième. Essaie un coup retenu, une feinte ou un rayon.
       *[3] Et la troisième. Qu’on s’en souvienne.
    }
    .untimed = Attaque { $move } sur 3 : choisis quatre coups au plus, à ton rythme.
    .done = Trois attaques, ramenées à la loyale. Choisis-en une pour la refaire.
maker-moves = Tes trois attaques
maker-blow = Coups
    .plain = Simple
    .held = Retenu
    .feint = Feinte
    .beam = Rayon
maker-ready = Toute faite
    .is = { $name } ({ $blows })
maker-next = Le nommer

## Naming and sending it

maker-pick =
    .given = Nom
    .epithet = Titre
    .greeting = Salut
    .land = La contrée qu’il garde
maker-shuffle = Au hasard
maker-greeting = « { $greeting } »
maker-mark = Ta marque : { $mark }
maker-to-rhythms = Revenir à ses attaques
maker-try = L’affronter
maker-send = Envoyer
