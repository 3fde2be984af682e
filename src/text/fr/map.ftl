map-heading = Carte du monde
map-standing = Niveau { $level } · { $gold } or · { NUMBER($km, maximumFractionDigits: 1) } km
map-no-journey = Douze contrées, et un Gardien au bout de chacune. Certaines se traversent deux fois.
map-objective = { $rows ->
        [0] { $place } : { $warden } est juste devant.
        [one] { $place } : { $warden } t’attend à une rangée d’ici.
       *[other] { $place } : { $warden } t’attend à { $rows } rangées d’ici.
    }
    .fight = { $place } : { $warden } barre la route.
    .open = { $place } : la route est libre. En avant.
map-visit = Étape { $leg } : { $warden }
    .late = Second passage, étape { $leg } : { $warden }
