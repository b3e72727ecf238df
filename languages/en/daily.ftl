daily-title = Daily game
daily-of = Daily game of { $date }
daily-about = One game of Yahtzee, with the same dice for everyone today. Only a first try counts, with no hint or undo.
daily-blurb = Same dice for everyone
daily-advice = Daily game: everyone gets these dice.
daily-together = Daily game: choose the players
daily-so-far = Played today
daily-again = For { $names } this is a second try, and only for practice.
daily-another = Another game
daily-at-home = Also played at home
daily-unfinished = Not finished
daily-for-practice = For practice
daily-streak =
    { $days ->
        [one] 1 day
       *[other] { $days } days
    } in a row
daily-expert = Expert, same dice · { $share } best moves
daily-share-title = Hotseat daily, { $date }
daily-copy = Copy for a friend
daily-copied = Copied
daily-copy-by-hand = Select this, and copy it
daily-undo-title = Take back the move?
daily-help-spoils = { $name }’s try at the daily game will then be for practice. It will not count, and a streak of days ends.
