share = Share
share-copied = Copied. Paste it wherever you like.
share-by-hand = Copy this:
