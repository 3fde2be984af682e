maker-leave = Quitter ton Gardien
maker-strike = Tape pour frapper
    .beckon = Tape

## Tapping its rhythms

maker-prompt =
    { $move ->
        [1] Tape ta première attaque : quatre coups au plus.
        [2] À la deuxième. Essaie un coup retenu, une feinte ou un rayon.
       *[3] Et la troisième. Qu’on s’en souvienne.
    }
    .untimed = Attaque { $move } sur 3 : choisis quatre coups au plus, à ton rythme.
    .ready = « { $name } ». Garde-la, changes-en, ou tape la tienne.
    .done = Les trois sont réglées à la loyale. Nomme-le, ou choisis-en une à refaire.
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
    .none = Envoie-le, ou affronte-le d’abord pour poser la marque à battre.
maker-to-rhythms = Revenir à ses attaques
maker-try = L’affronter
maker-send = Envoyer
