map-heading = World map
map-standing = Level { $level } · { $gold } gold · { NUMBER($km, maximumFractionDigits: 1) } km
map-no-journey = Twelve lands, and a Warden at the end of each. Some must be crossed twice.
map-objective = { $rows ->
        [0] { $place }: { $warden } is just ahead.
        [one] { $place }: { $warden } waits one row ahead.
       *[other] { $place }: { $warden } waits { $rows } rows ahead.
    }
    .fight = { $place }: { $warden } bars the road.
    .open = { $place }: the road is open. Walk on.
map-visit = Leg { $leg }: { $warden }
    .late = Second visit, leg { $leg }: { $warden }
