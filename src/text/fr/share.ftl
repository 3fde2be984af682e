share = Partager
share-copied = Copié. Colle-le où tu veux.
share-by-hand = Copie ceci :
