back = Back
cancel = Cancel
dismiss = Dismiss
key-space = Space
key-escape = Esc
game-name = Wardenroad
new-game = New Game
