app-name = Hotseat
close = Close
cancel = Cancel
section-open = Expanded
section-closed = Collapsed
go-home = Home
go-back = Back
labelled = { $label }: { $text }
default-name = Player { $seat }
how-to-title = How to play: { $game }
glance-close = Got it

## Home

home-tagline = Three games, one table. Pull up a chair.
home-play = Play
home-new-game = New game
home-with-handicap = with a handicap
home-with-real-dice = real dice
home-seats = { $fewest_players }–{ $most_players } players
home-seats-exactly = { $most_players } players
home-set-up = Players and options: { $game }
home-back-to-game = Back to the game
home-continue = Continue a game
home-more-unfinished = Other unfinished games
today-title = Today
today-keep-it-up = Make it { $days } days in a row
today-puzzle-open = Find the best move
today-puzzle-missed = A new one tomorrow
today-due = { $due } to solve
scorepad-title = Score pad
scorepad-blurb = Real dice, and no adding up.

## About

about-title = About Hotseat
about-version = Version { $version }
about-licence = Free software under the MIT licence, by the Hotseat authors.
about-offline = It makes no network connection.
about-web = Your games stay in this browser, and nothing is sent anywhere. Clearing the site’s data deletes them, so back them up now and then.
about-trademark = Yahtzee is a trademark of Hasbro, and Kniffel of Schmidt Spiele. Hotseat is affiliated with neither.
about-bundled = Licences of what is bundled

## Set-up

setup-players = Who is playing?
setup-options = Rules
setup-dice = Dice
setup-dice-app = On the screen
setup-dice-app-hint = Hotseat rolls for everyone.
setup-dice-real-hint = You roll, and Hotseat keeps the score.
setup-more = Order, handicaps and more
setup-range = { $min } to { $max }.
setup-start = Start the game

## Quitting with unsaved moves

quit-title = Some moves are not saved
quit-text = They will be lost if you quit now. You can export each game to another disk, and import it later.
quit-moves =
    { $moves ->
        [0] The last change is not saved
        [one] 1 move is not saved
       *[other] { $moves } moves are not saved
    }
quit-export = Export
quit-exported = Exported, with all its moves
quit-anyway = Quit anyway
quit-stay = Stay

## Refusals

error-title = That did not work
error-stale = The game has moved on.
error-no-such-game = That game is not here. It has been deleted, or was played on another device.
error-nothing-to-resume = There is no unfinished game.
error-storage-full = There is no room left for it.
error-storage-locked = Another program has locked the file.
error-storage-forbidden = Hotseat is not allowed to use that file or folder.
error-storage-missing = The file or its folder is not there.
error-storage-damaged = The saved games are damaged.
error-storage-newer = The saved games need a newer Hotseat.
error-storage-other = The storage could not be read or written.
error-not-downloaded = This part of Hotseat has not been downloaded yet. Check your connection and try again.
error-wrong-arithmetic = This browser gets the coach’s sums wrong, so there are no hints, reviews or puzzles until you update it. You can play on, and your games are safe.
error-already-in-night = { $name } is one of tonight’s players already, and cannot have two places.
error-date-needs-real-dice = Only a game with real dice can be given a date.
error-date-out-of-range = Choose a day from 1900 to today.
error-long-note = A note has at most { $max } characters.
error-not-a-card-file = That is not a card. A card file is text of at most { $max } KiB.
error-too-many-cards = There is room for { $max } cards of your own. Delete one first.
error-internal = Hotseat failed by a fault of its own, not by anything you did: { $detail }
error-would-overwrite = There is already a file of that name, and it is not a Hotseat backup. It has been left as it is. Choose another name.
error-would-lose-backup = There is already a backup of that name, and its games would be lost. It has been left as it is. Choose another name.
error-own-database = That is the database that Hotseat is using. Choose another file.
error-too-long-to-export = This game is too long for a record. A backup can hold it.
error-name-taken = { $name } is already a player.
error-unknown-game = There is no game called “{ $game }”.
error-malformed = Hotseat could not read that: { $detail }
error-out-of-range = Enter a whole number from { $min } to { $max }.
error-other-rules = The option “{ $option }” belongs to other rules than those chosen.
error-seat-count = This game takes { $min } to { $max } players.
error-empty-name = Enter a name.
error-long-name = A name can have up to { $max } characters.
error-unprintable-name = A name cannot hold control characters.
error-repeated-name = Player { $first } already has this name.
error-handicap = A handicap is a whole number from 0 to { $max }.
error-no-such-night = That games night is not here. It has been deleted, or was played on another device.
error-night-over = The night is over.
error-night-players = A games night takes { $min } to { $max } players.
error-night-length = A games night has 1 to { $max } games.
error-night-game = These players cannot play game { $number } of the night. { $cause }
error-refused = That move is against the rules.
error-needs-a-person = A game with no limit on its rounds needs a person in it.
error-computers-turn = It is the computer’s turn.
error-computer-plays-on = The computer plays on: it neither resigns nor agrees a draw.
error-game-over = The game is over.
error-future-day = That day has not come yet.
error-no-choice = There is only one move here.
error-needs-real-dice = Scores can be written and corrected only in a game with real dice.
error-nothing-to-undo = There is nothing to undo.
error-nothing-to-redo = There is nothing to redo.
error-face-count = The number of dice should be { $needed }, not { $given }.
error-no-such-face = A die shows 1 to 6, not “{ $text }”.
error-wrong-dice = These are not the dice that the game rolled.
error-bad-move = Move { $number }: { $cause }
