## After a Warden

trophy = Take its move or its keepsake
    .kind = { $take ->
        [move] Move: a skill for your hand
       *[keepsake] Keepsake: always at work
    }
    .pushes = Takes the place of { $name }. You can swap back in your build.
    .taken = { $take ->
        [move] { $name } learnt
       *[keepsake] { $name } carried
    }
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
