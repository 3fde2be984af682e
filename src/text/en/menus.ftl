pause-heading = Paused
pause-practice = This is a practice fight. Nothing is at stake.
pause-resume = Resume
pause-save = Save
pause-saved = Journey saved.
pause-leave-practice = Back to the bestiary
pause-quit = Quit to title
help-heading = How to play
skins-redeem = Redeem a code
title-current-daily = Daily Road · { $biome }
title-current-pilgrimage = Pilgrimage · Night { $night } · { $biome }
title-current-journey = { $biome } · Level { $level } · { NUMBER($km, maximumFractionDigits: 1) } km
earned-achievements = { $count ->
        [one] Achievement earned: { $names }
       *[other] Achievements earned: { $names }
    }
