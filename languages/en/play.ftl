## The computer, and real dice

level-person = Person
level-computer = Computer
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
robot-easy = Pip
robot-medium = Bolt
robot-hard = Titan
robot-expert = Zenith
hand-over-title = Let the computer take over
hand-over-text = The computer can play on for someone who has to leave, and give the seat back. Their game then counts as played with help.
hand-over-seat = Who plays for { $name }
hand-over-newcomer = Who takes the seat?
hand-over-yes = Play on
faces-title =
    { $count ->
        [1] What did the die show?
       *[other] What did the dice show?
    }
faces-title-computer =
    { $count ->
        [one] Roll 1 die for { $name }
       *[other] Roll { $count } dice for { $name }
    }
faces-which = { $name } keeps { $kept }. Roll the { $thrown }.
faces-so-far =
    { $count ->
        [1] Pick its face.
       *[other] Pick each face. Entered { $given } of { $count }.
    }
faces-entered = Entered: { $faces }. { $left } to go.
faces-keys = The keys 1 to 6 work too.
faces-correct = Take back the last
faces-owed = The computer is waiting for someone to roll its dice.
faces-enter = Enter the roll

## The table

turn-of = { $name }’s turn
table-help = W says where things stand, and the question mark lists the keys.
position-score = { $name }: { $score }.
table-menu = Your move
table-more = Menu
table-undo = Undo
table-redo = Redo
table-tap-to-skip = Tap to skip
pace-offer = Faster
pace-is-quick = The pace is now quick. The settings change it back.
undone = Taken back: { $move }
erase-title = Erase the undone turns?
erase-text = Playing on from here erases the later turns of { $names }.
erase-correct = To mend one score and keep them, bring them back and correct that score.
erase-yes = Erase them
erase-no = Bring them back
picture-kind = Picture
picture-saved = The picture is saved.
undo-roll-title = Take back the roll?
help-marks = { $name }’s game will count as played with help, so it can earn no record or medal.
undo-roll-again = Rolling again brings the same dice.
undo-roll-yes = Take it back
concede-ask = Resign
concede-or-draw = Resign or agree a draw
concede-title = End the game now?
concede-text = The result counts like any other. Undo brings the game back.
concede-resign = { $names } resigns
concede-draw = { $names } agree a draw
concede-play-on = Play on
log-title = Moves
log-empty = Nobody has moved yet.
ending-winners =
    { $count ->
        [0] It’s a draw
        [1] { $names } wins!
       *[other] { $names } share the win!
    }
ending-shared = A shared win!
ending-alone = All done, { $name }!
ending-tally = Wins
ending-places = Places
ending-place = Place { $place }: { $name }, { $score }.
ending-family-best = A new family best for { $name }: { $score }, up from { $before }!
ending-personal-best = A new personal best for { $name }: { $score }, up from { $before }!
ending-more-bests = A personal best for { $names }, too.
ending-keys = Press N to play again, or V for the review.
ending-return-key = R plays the return match.
ending-return-match = Return match
ending-same-deal = same map, sides swapped
ending-new-deal = new map
ending-rematch =
    { $players ->
        [1] Play again
       *[other] Rematch
    }

## The result

result-title = Result
result-winner = Winner
result-points =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    }
result-medal = A medal for { $name }: a first win over { $robot }!
result-next-robot = Next up: { $robot }
result-best-moment = Best moment
result-chance-rose = The chance to win rose from { $before } to { $after }.
result-expected-rose = The total to expect rose from { $before } to { $after }.
result-accuracy = Over the game, { $share } of the moves were the best.
