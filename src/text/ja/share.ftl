share = 共有
share-copied = コピーしました。好きな場所に貼り付けてください。
share-by-hand = これをコピー：
