## After a Warden

trophy = Take its move or its keepsake
    .kind = { $take ->
        [move] Move: a skill for your hand
       *[keepsake] Keepsake: always at work
    }
    .pushes = Puts { $name } in reserve
    .taken = { $take ->
        [move] { $name } learnt
       *[keepsake] { $name } carried
    }
    .offered = Beat it to take one
    .waits = The trophy waits in your build.
keep = { $keeps ->
    [one] Keep or raise a boon
   *[other] Keep or raise { $keeps } boons
}
    .slots = { $kept } of { $most } lasting slots filled
    .new-slot = A new slot opens.
    .rest = What you keep lasts. The rest fade with this leg.
    .full = Needs the slot of a kept boon
    .keeping = Keeping { $name }
    .replace = In place of which?
    .lost = The one that you choose is lost.
    .taken = { $rank ->
        [1] { $name } kept
        [2] { $name } II kept
       *[3] { $name } III kept
    }
    .leave = Walk on without keeping a boon?
    .fades = { $count ->
        [one] { $names } fades with this leg.
       *[other] { $names } fade with this leg.
    } The choice waits for the next Warden.

## The build screen

build-cost = { $cost ->
    [-1] Gives 1 energy.
    [0] Costs nothing.
   *[other] Costs { $cost } energy.
}
build = Your build
build-tab-powers = Boons
build-tab-skills = Skills
build-tab-keepsakes = Keepsakes
build-tab-trophies = Trophies
build-busy = This can’t change during a fight.
build-damage = This fight: { $dealt } damage
    .last = Last fight: { $dealt } damage
    .rest = All else
build-boons = Boons
    .none = None yet. Levels, elites and shrines give them.
    .lasting = Lasting
    .fading = Fading with this leg
    .keep = Beat the Warden to keep one.
    .falls = Back to { $rank } after this leg
build-near = One boon away
    .needs = You hold { $held }. Find { $missing }.
build-others = Also at work
build-weapon = Your weapon’s
    .forks = { $uses ->
        [0] Forks after your next win
        [one] Forks after { $uses } more use
       *[other] Forks after { $uses } more uses
    }
build-spares = Spare skills
    .rule = Your hand holds the last { $most } that you choose.
    .held = In hand
    .next = In hand, and next to be swapped out
build-carried = Carried: { $carried } of { $most }
    .rule = Only those carried are at work. Choose one to carry it or put it away.
    .held = Carried
    .next = Carried, and next to be swapped out
build-trophies =
    .rule = Each Warden that you beat gives its move or its keepsake.
