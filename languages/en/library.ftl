## Saved games

entry-call = { $game } with { $players }, { $date }
entry-assisted = With help
entry-foreknown = Dice given beforehand
entry-set-position = From a set position
entry-real-dice = Real dice
entry-night = From the games night of { $date }
entry-unreadable = The game { $id } is damaged, and cannot be read.
entry-levels = One seat was played by { $levels }
entry-not-counted = Not in the statistics: { $names }
entry-continue = Continue: { $game }
entry-export = Export: { $game }
entry-discard = Delete: { $game }
discard-title = Delete this game?
discard-text = { $game }. Its moves and its result will be gone for good.
discard-in-night = Its games night will lose it too, and the standings may change.
discard-yes = Delete

history-title = History
history-game = Game
history-player = Player
history-state = Finished or not
history-all-games = All games
history-all-players = All players
history-all-states = Finished or not
history-unfinished = Unfinished
history-empty = Every game that you play will be kept here. You can also import a .hotseat file.
history-no-match = No game matches these filters.
history-more = Show more
history-import = Import
history-export = Export as a table
history-exported = The table has been exported.
table-kind = Table for a spreadsheet (CSV)
history-replay = Replay

replay-place = Move { $move } of { $moves }
replay-slider = Move
replay-previous = Previous move
replay-next = Next move
replay-ends = The first or the last move
replay-export = Export this game
date-title = Change the date
date-label = The game was played on
date-yes = Save
note-add = Add a note
note-change = Change the note
note-label = A few words about this game
replay-continue = Continue

## Records

record-kind = Hotseat game
exported = The game has been exported.
import-failed = Nothing was imported
record-unreadable = The file could not be read ({ $detail }).
record-too-large = The file is larger than 4 MiB.
record-not-text = The file is not text.
record-too-deep = The file is nested too deeply to be a game.
record-not-a-record = This is not a Hotseat game ({ $detail }).
record-newer-version = The file is in format { $version }, which needs a newer Hotseat.

## When saving fails

saving-failing = Saving is failing. You can play on, and Hotseat will catch up as soon as it can.
notice-saving-again = Saving works again, and has caught up.
notice-title-set-aside = The saved games are damaged
notice-set-aside = Hotseat has begun a new file. The damaged one is kept, unchanged, at { $path }
notice-title-newer-database = These saved games need a newer Hotseat
notice-newer-database = They have been left untouched at { $path }. You can play, but nothing is saved until you update Hotseat.
replaced-title = The file of saved games was moved or replaced
replaced-text = Hotseat now uses the new file. What was left of the earlier one is kept at { $path }
notice-title-forked = This game went on somewhere else
notice-forked = Another window or console changed it first. Nothing was overwritten: yours goes on as a separate game in History.

## Statistics

stats-title = Statistics
stats-results = Results
stats-empty = Play a game, and the results will gather here.
stats-unreadable =
    { $count ->
        [one] 1 game is damaged, and is left out here. History lists it.
       *[other] { $count } games are damaged, and are left out here. History lists them.
    }
stats-wins = Wins
stats-wins-note = Wins out of finished games. Games played alone are counted apart.
stats-won =
    { $played ->
        [0] –
       *[other] { $wins } of { $played }
    }
stats-player = Player
stats-players = Players
stats-pairs = Head to head
stats-draws = Draws
stats-games = Games
stats-marked = Not for records
stats-mean = Mean
stats-best = Best
stats-alone = { $alone } alone
stats-period = Period
stats-period-all = All time
stats-period-month = This month
stats-period-today = Today
stats-high-scores = High scores
stats-date = Date
stats-score = Score
stats-against = Against the computer
stats-against-note = Wins : losses, and then any draws, in all games. At a larger table, to finish ahead of the computer is to beat it.
stats-marked-note = A game sets no best score if it had a hint, a roll taken back, a handicap, or dice that could be known beforehand, as the daily game has. Means leave out handicaps.

rename-title = Rename { $name }
rename-label = New name
rename-yes = Rename
merge-title = Merge two players?
merge-text = { $to } has already played. The results of { $from } will be added to theirs, and cannot be parted again.
merge-together =
    { $games ->
        [one] The exception is 1 game in which both played:
       *[other] The exceptions are { $games } games in which both played:
    } there only the result of { $to } will count.
merge-yes = Merge

fair-title = Are the dice fair?
fair-verdict-too-few = It is too early to tell.
fair-verdict-fair = They look fair.
fair-verdict-unusual = A little uneven, as fair dice sometimes are.
fair-verdict-suspicious = Surprisingly uneven.
fair-rolls =
    { $rolls ->
        [one] Hotseat has rolled 1 die for you.
       *[other] Hotseat has rolled { $rolls } dice for you.
    }
fair-too-few = Play some more, and look again.
fair-range = By chance alone, each face would usually come up { $low } to { $high } times.
fair-chance =
    { $percent ->
        [0] Fair dice are this uneven less than once in 100 tries.
       *[other] Fair dice are at least this uneven in { $percent } of 100 tries.
    }
fair-face = Face
fair-rolled = Rolled
fair-expected = Expected
fair-share = Share
fair-note = Only dice that Hotseat chose itself are counted: no real dice, and no seeds or faces given beforehand.

## A person's page

name-ask = What is your name?
name-why = Your games, rating and medals will go by it.
person-unknown = Nobody of that name has played here.
person-played =
    { $played ->
        [one] 1 game
       *[other] { $played } games
    }, { $wins } won
person-grading = Looking through the games… { $games } to go.
person-unrated = A game or two will give you a rating. Beat a robot for its medal.
person-unrated-arena = A tournament or two will give you a rating. Beat a robot for its medal.
person-margin =
    Give or take { $margin }, from the choices in { $games ->
        [one] 1 game
       *[other] the last { $games } games
    }.
person-course = Rating
person-scale = A rating comes from your choices, never from the dice. The robots have: { $robots }.
person-rivals = Rivals
person-draws = drew { $draws }
