share = Поделиться
share-copied = Скопировано. Вставь куда хочешь.
share-by-hand = Скопируй это:
