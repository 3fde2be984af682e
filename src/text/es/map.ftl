map-heading = Mapa del mundo
map-standing = Nivel { $level } · { $gold } de oro · { NUMBER($km, maximumFractionDigits: 1) } km
map-no-journey = Doce tierras, y un Guardián al final de cada una. Algunas se cruzan dos veces.
map-objective = { $rows ->
        [0] { $place }: { $warden } está justo delante.
        [one] { $place }: { $warden } espera a una fila.
       *[other] { $place }: { $warden } espera a { $rows } filas.
    }
    .fight = { $place }: { $warden } cierra el paso.
    .open = { $place }: el camino está libre. Sigue.
map-visit = Etapa { $leg }: { $warden }
    .late = Segunda visita, etapa { $leg }: { $warden }
