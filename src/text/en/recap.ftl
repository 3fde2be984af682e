recap-dealt = Dealt { $dealt } · took { $taken }
recap-parries = Parried { $parries } of { $blows }
recap-passive = Always
recap-from = from { $from }% health
recap-now = now
fallen = The lantern gutters
    .causes = What dealt the damage
    .wind = Second Wind
    .rise = Rise here, cleansed, with { $health } health.
    .price = Costs { $price } gems, of your { $gems } · { $left } left this fight
    .wake = Wake
    .again = { $boons ->
        [0] Start this leg again, less { $gold } gold.
       *[other] Start this leg again, less { $gold } gold and its boons.
    }
    .free = { $boons ->
        [0] Start this leg again.
       *[other] Start this leg again, without its boons.
    }
    .weary = Foes will have { $share }% of their strength.
    .pays = A repeat pays { $share }% gold and XP{ $gems ->
        [none] , and no gems.
       *[some] .
    }
    .kept = You keep gear, XP and talents.
fallen-talents = You still had talent points to spend.
fallen-gear = There is better gear in your bag.
fallen-assist = Settings can widen the parry, or do away with timing, at no cost.
fallen-brace = { $brace } widens the parry, and shields you too.
fallen-flame = Low flame made the Warden stronger. Arrive with 3 or more.
fallen-sheet = The Warden’s sheet tells what each phase brings.
fallen-route = Look three rows ahead for a campfire, and flee a lost fight.
ascent = New Game+
    .rank = Rank { $rank }
    .story = The last Warden is down, and the road bends back to where it began. They will all rise again, and they will remember you.
    .choose = Choose what you carry for ever
    .held = You hold { $held } already. They add up.
result = Result
    .again = Fight again
result-won = Victory
result-lost = Defeat
result-rows = Rows walked
result-kills = Foes slain
result-level = Level
result-rounds = Rounds
result-dealt = Damage dealt
result-taken = Damage taken
result-parried = Parried
result-perfects = Perfects
result-health = Health left
