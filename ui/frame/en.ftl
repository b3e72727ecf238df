app-name = Hotseat
close = Close
cancel = Cancel
section-open = Expanded
section-closed = Collapsed
go-home = Home
go-back = Back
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

## About

about-title = About Hotseat
about-version = Version { $version }
about-licence = Free software under the MIT licence, by the Hotseat authors.
about-offline = It makes no network connection.
about-web = Your games stay in this browser, and nothing is sent anywhere. Clearing the site’s data deletes them, so back them up now and then.
about-trademark = Yahtzee is a trademark of Hasbro. Hotseat is not affiliated with Hasbro.
about-bundled = Licences of what is bundled

## Set-up

setup-players = Who is playing?
setup-options = Rules
setup-dice = Dice
setup-dice-app = On the screen
setup-dice-app-hint = Hotseat rolls for everyone.
setup-dice-real-hint = You roll, and Hotseat keeps the score.
setup-more = More
setup-range = { $min } to { $max }.
setup-start = Start the game

## The computer, and real dice

level-person = Person
level-computer = Computer
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
hand-over-title = Let the computer take over
hand-over-text = The computer can play on for someone who has to leave, and give the seat back. That seat’s game is marked as assisted.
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
undone = Taken back: { $move }
erase-title = Erase the undone turns?
erase-text = Playing on from here erases the later turns of { $names }.
erase-correct = To mend one score and keep them, bring them back and correct that score.
erase-yes = Erase them
erase-no = Bring them back
picture-save = Save as a picture
picture-kind = Picture
picture-saved = The picture is saved.
undo-roll-title = Take back the roll?
undo-roll-marks = { $name }’s game will be marked as assisted for good. Rolling again brings the same dice.
undo-roll-again = { $name }’s game is already marked as assisted. Rolling again brings the same dice.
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
ending-alone = Well played, { $name }!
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

## Settings and shortcuts

settings-title = Settings
setting-mode = Light or dark
setting-mode-system = As the system
setting-mode-light = Light
setting-mode-dark = Dark
setting-language = Language
setting-language-system = As the system
setting-language-en = English
setting-language-ru = Русский
setting-motion = Motion
setting-motion-normal = Normal
setting-motion-slow = Slow
setting-motion-fast = Fast
setting-motion-off = Off
setting-sound = Sound
setting-sound-on = On
setting-sound-off = Off
setting-meter = Show the chances
setting-meter-off = Off
setting-meter-on = On
setting-sorted = Yahtzee’s dice
setting-sorted-off = As they fall
setting-sorted-on = Sorted
setting-size = Text size
setting-size-note = As far as the window has room.
sound-mute = Turn the sound off
sound-unmute = Turn the sound on

keys-title = Keyboard shortcuts
keys-in-every-game = In every game
keys-everywhere = Everywhere
keys-position = Have the screen reader say where things stand
keys-zoom = Larger text, smaller text, or the usual size
keys-quit = Quit
keys-rematch = Rematch, once the game is over
keys-review = Review, once the game is over
keys-how-to = How to play
keys-fullscreen = Full screen on or off
keys-mute = Sound on or off
keys-theme = Back to the default theme

## Back up and Restore

backup-title = Saved games
backup-save = Back up
backup-restore = Restore
backup-note = One file with all games, people, themes and settings. Restoring merges it with what is here, and loses nothing.
backup-kind = Hotseat backup
backup-done-title = Backed up
backup-done = All games, people, themes and settings are in “{ $file }”.
backup-download-title = Look in your downloads
file-download = The browser has been asked to download “{ $file }”.
backup-failed = No backup was made
restore-done-title = Restored
restore-failed = That could not be restored
restore-added =
    { $count ->
        [one] 1 game was added.
       *[other] { $count } games were added.
    }
restore-updated =
    { $count ->
        [one] 1 game was brought up to date.
       *[other] { $count } games were brought up to date.
    }
restore-unchanged =
    { $count ->
        [one] 1 game was here already.
       *[other] { $count } games were here already.
    }
restore-left-out = Left out, because they cannot be read: { $games }.
restore-parted =
    { $count ->
        [one] 1 game was played on differently on the two devices, so History has both versions.
       *[other] { $count } games were played on differently on the two devices, so History has both versions of each.
    } Delete one if it should not count.
restore-renamed = { $from } is now { $to }.
restore-nights =
    { $count ->
        [one] 1 games night was added or brought up to date.
       *[other] { $count } games nights were added or brought up to date.
    }
restore-themes =
    { $count ->
        [one] 1 theme was added.
       *[other] { $count } themes were added.
    }
restore-settings = Settings that you had not chosen here were taken from the backup.
restore-nothing = The backup has no games, and no new settings.
backup-fault-empty = The file is empty.
backup-fault-too-large = The file is larger than 1 GiB.
backup-fault-not-a-backup = This is not a Hotseat backup.
backup-fault-record = This is the record of one game, not a backup. Use Import in History.
backup-fault-damaged = The backup is damaged, or was not copied to its end.
backup-fault-newer = The backup is from a newer version of Hotseat.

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
error-wrong-arithmetic = This browser gets the coach’s sums wrong, so there are no hints, reviews or puzzles until you update it. You can play on, and your games are safe.
error-already-in-night = { $name } is one of tonight’s players already, and cannot have two places.
error-date-needs-real-dice = Only a game with real dice can be given a date.
error-date-out-of-range = Choose a day from 1900 to today.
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
error-no-choice = There is only one move here.
error-needs-real-dice = Scores can be written and corrected only in a game with real dice.
error-nothing-to-undo = There is nothing to undo.
error-nothing-to-redo = There is nothing to redo.
error-face-count = The number of dice should be { $needed }, not { $given }.
error-no-such-face = A die shows 1 to 6, not “{ $text }”.
error-wrong-dice = These are not the dice that the game rolled.
error-bad-move = Move { $number }: { $cause }
