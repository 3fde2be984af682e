share = Compartir
share-copied = Copiado. Pégalo donde quieras.
share-by-hand = Copia esto:
