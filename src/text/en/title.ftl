game-name = Wardenroad
new-game = New Game
back = Back
