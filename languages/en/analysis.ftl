analysis-title = Analysis
analysis-open = Analyse this position
analysis-board = Analysis board
analysis-blurb = Set up any position, and see what every move is worth.
analysis-moves = Every move
analysis-only-move = The only move
analysis-edit = Change
analysis-play-on = Play on
analysis-play-on-text = Choose who plays from here. The game is saved, but stays out of the statistics.
error-bad-address = The position in the address is incomplete. Was the whole link copied?

edit-title = Set up a position
edit-analyse = Analyse
edit-rules = Rules
edit-to-move = To move
