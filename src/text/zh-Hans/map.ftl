map-heading = 世界地图
map-standing = { $level }级 · { $gold }金币 · { NUMBER($km, maximumFractionDigits: 1) }公里
map-no-journey = 十二片地域，尽头各有一位守路者。有些地方要走两遍。
map-objective = { $rows ->
        [0] { $place }：{ $warden }就在眼前。
       *[other] { $place }：{ $warden }在前方{ $rows }排处等你。
    }
    .fight = { $place }：{ $warden }拦住了去路。
    .open = { $place }：路通了。继续前行吧。
map-visit = 第{ $leg }程：{ $warden }
    .late = 重访，第{ $leg }程：{ $warden }
