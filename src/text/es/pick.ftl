offer = Elige un don
    .wild = Elige un don salvaje
    .from = { $from ->
        [level] Nivel { $level }
        [leg] Nueva etapa
        [elite] Tributo de un élite
        [shrine] El altar responde
        [wild] Algo se agita
        [lasting] Deuda de un Guardián
       *[tale] Un regalo
    }
    .is-wild = Salvaje
    .price = Precio:
    .fuses = Se fusiona con { $partner }
    .pairs = Evoluciona con { $partner }
    .reroll = Otra oferta
    .none = Ninguno
offer-rank = Rango { $rank ->
        [1] I
        [2] II
       *[3] III
    }
lesson-rank = Repite un don, y se hará más fuerte.
lesson-wild = Los dones salvajes se multiplican entre sí. Todos tienen precio.
lesson-evolution = La pareja adecuada se fusiona en un don mayor.
lesson-lasting = Los Guardianes que venciste te lo deben. Es duradero.
build-open = { $waiting ->
        [0] Tus poderes
        [one] Tus poderes, con un trofeo por elegir
       *[other] Tus poderes, con { $waiting } trofeos por elegir
    }
talents-again = { $points ->
        [one] Gastar { $points } punto como antes
       *[other] Gastar { $points } puntos como antes
    }
