offer = Choose a boon
    .wild = Choose a wild boon
    .from = { $from ->
        [level] Level { $level }
        [leg] A new leg
        [elite] An elite’s due
        [shrine] The shrine answers
        [wild] Something stirs
        [lasting] A Warden’s debt
       *[tale] A gift
    }
    .is-wild = Wild
    .price = Price:
    .fuses = Fuses with your { $partner }
    .pairs = Evolves with { $partner }
    .reroll = New offer
    .none = Take none
offer-rank = Rank { $rank ->
    [1] I
    [2] II
   *[3] III
}
lesson-rank = Take a boon again, and it grows stronger.
lesson-wild = Wild boons multiply each other. Each has a price.
lesson-evolution = The right pair fuses into one greater boon.
lesson-lasting = The Wardens you beat owe you this. It lasts.
build-open = { $waiting ->
    [0] Your build
    [one] Your build, with a trophy to choose
   *[other] Your build, with { $waiting } trophies to choose
}
talents-again = { $points ->
    [one] Spend { $points } point as before
   *[other] Spend { $points } points as before
}
