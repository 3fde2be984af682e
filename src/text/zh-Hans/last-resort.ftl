last-resort = 游戏无法继续。请检查网络后刷新。
last-resort-reload = 刷新
last-resort-export = 导出
last-resort-no-export = 导出失败。请刷新后重试。

crash-saved = 进度已保存，刷新即可继续。
crash-unsaved = 最新进度未保存，请先导出再刷新。
crash-never-saved = 试玩和练习不存档，本场到此结束。
