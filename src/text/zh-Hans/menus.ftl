pause-heading = 已暂停
pause-practice = 这是练习战，输赢无妨。
pause-pilgrimage = 每一步都已保存，可以离开，稍后继续。
pause-resume = 继续
pause-save = 保存
pause-saved = 旅程已保存。
pause-leave-practice = 返回图鉴
pause-to-maker = 返回你的守路者
pause-quit = 返回标题

help-heading = 玩法说明
skins-redeem = 使用兑换码
title-current-daily = 每日之路 · { $biome }
title-current-pilgrimage = 朝圣 · 第{ $night }夜 · { $biome }
title-current-journey = { $biome } · { $level }级 · { NUMBER($km, maximumFractionDigits: 1) }公里

earned-achievements = 达成成就：{ $names }
news-heading = 更新内容
news-pilgrimage = 朝圣：一条命，五位守路者，六名行者，十二夜。
news-builds = 恩赐可以升阶、融合、相乘。每位守路者都会留下招式或信物，已击败的可在构筑中领取。
news-parry = 完美招架不受伤害。有些攻击不可招架，必须在你的回合应对。
news-story = 守路者会记得你，三位旅伴与你同路，而这条路有了结局。
news-duels = 我来守路：敲出一场首领战，发给朋友。
news-daily = 每日之路可同时与所有朋友较量。
