share = Teilen
share-copied = Kopiert. Füge es ein, wo du magst.
share-by-hand = Kopiere das hier:
