map-heading = Mapa do mundo
map-standing = Nível { $level } · { $gold } de ouro · { NUMBER($km, maximumFractionDigits: 1) } km
map-no-journey = Doze terras, com um Guardião no fim de cada uma. Algumas se cruzam duas vezes.
map-objective = { $rows ->
        [0] { $place }: { $warden } está logo adiante.
        [1] { $place }: { $warden } espera a uma fileira daqui.
       *[other] { $place }: { $warden } espera a { $rows } fileiras daqui.
    }
    .fight = { $place }: { $warden } barra a estrada.
    .open = { $place }: a estrada está livre. Siga.
map-visit = Etapa { $leg }: { $warden }
    .late = Segunda visita, etapa { $leg }: { $warden }
