share = 分享
share-copied = 已复制，想贴到哪儿都行。
share-by-hand = 请复制：
