share = Enviar
share-copied = Copiado. Cole onde quiser.
share-by-hand = Copie isto:
