map-heading = 世界地図
map-standing = レベル{ $level }・{ $gold }G・{ NUMBER($km, maximumFractionDigits: 1) }km
map-no-journey = 12の土地、それぞれの果てに番人がいる。二度越える土地もある。
map-objective = { $rows ->
        [0] { $place }：{ $warden }は目の前。
       *[other] { $place }：{ $warden }が{ $rows }マス先で待つ。
    }
    .fight = { $place }：{ $warden }が道をふさいでいる。
    .open = { $place }：道は開いた。先へ。
map-visit = 第{ $leg }区間：{ $warden }
    .late = 再訪・第{ $leg }区間：{ $warden }
