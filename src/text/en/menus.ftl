pause-heading = Paused
pause-practice = This is a practice fight. Nothing is at stake.
pause-pilgrimage = Every step is saved. You can leave, and go on later.
pause-resume = Resume
pause-save = Save
pause-saved = Journey saved.
pause-leave-practice = Back to the bestiary
pause-to-maker = Back to your Warden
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
news-heading = What’s new
news-pilgrimage = The Pilgrimage: one life, five Wardens, six Walkers and twelve Nights.
news-builds = Boons rank up, fuse and multiply. Each Warden leaves you its move or its keepsake, and those you have already beaten wait in your build.
news-parry = A Perfect takes no damage. Some blows can’t be parried, and must be answered on your turn.
news-story = The Wardens remember you, three travellers share the road, and it has an ending.
news-duels = Be the Warden: tap out a boss fight, and send it to a friend.
news-daily = The Daily Road races all your friends at once.
