practice-title = Practice
practice-blurb = Puzzles, your own mistakes, and analysis.
practice-daily = Daily puzzle
practice-daily-open = The same for everyone today.
practice-daily-solved = Solved at the first try!
practice-daily-missed = Missed today. There is a new one tomorrow.
practice-streak =
    { $days ->
        [one] 1 day
       *[other] { $days } days
    } in a row.
practice-unclaimed =
    A streak of { $days ->
        [one] 1 day
       *[other] { $days } days
    } has no name on it yet.
practice-own = My mistakes
practice-due = { $due } to solve today.
practice-wait =
    Done for today. More { $days ->
        [one] tomorrow
       *[other] in { $days } days
    }.
practice-learnt = { $learnt } learnt for good.
practice-none-yet = Finish a game, and its mistakes come back here.
practice-made = New puzzles
practice-making = Setting up a puzzle…
practice-spots = Weak spots
practice-no-spots = None so far. As you finish games, you will see here which errors cost you the most.
practice-searching = Looking through your games… { $games } to go.

spot-cost-points = Costs { $cost } points a game.
spot-cost-chance = Costs { $cost } of your chance to win each game.
spot-cost-outcome = Costs { $cost } a game, where 1 is a win turned into a draw.
spot-errors =
    { $errors ->
        [one] 1 error.
       *[other] { $errors } errors.
    }
spot-better = Improving: { $before } → { $after }
spot-worse = Getting worse: { $before } → { $after }
spot-steady = No change lately
spot-practise = Solve { $due } today

puzzle-find = Find the best move
puzzle-win-in = Win in { $moves }
puzzle-daily = Today’s puzzle: only your first try counts.
puzzle-own = From one of your games.
puzzle-goes-on = That was the best reply.
puzzle-made = One move is clearly the best.
puzzle-how = Make your move on the board.
puzzle-both-count = Both sides’ moves are counted.
claim-title = Whose is this?
claim-label = Your name
claim-yes = It’s mine
