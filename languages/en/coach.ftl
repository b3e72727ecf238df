## Values

coach-win = Win
coach-draw = Draw
coach-loss = Loss
coach-to-win = { $chance } to win
coach-expected = { $points } expected
coach-holds = holds the draw
coach-wins-in =
    { $moves ->
        [one] wins in 1 move
       *[other] wins in { $moves } moves
    }
coach-loses-in =
    { $moves ->
        [one] loses in 1 move
       *[other] loses in { $moves } moves
    }

## Hints and the meter

coach-title = Coach
hint-ask = Hint
hint-title = Take a hint?
hint-review-is-free = A review after the game costs nothing.
hint-yes = Show the hint
hint-best = Best move
hint-lost-anyway = Lost either way. Holds out longest
hint-most-points = Most points
hint-next = Next best
hint-avoid =
    { $count ->
        [one] Avoid
       *[other] Avoid { $count } moves, such as
    }
hint-if-stopping = If you stop now
hint-if-final-dice = If these are your final dice
hint-for-the-win = Playing for the win
hint-less = { $cost } less
hint-estimated = { $worth } (estimated)
coach-estimates = At a table of this size, the figures are estimates.
hint-as-good = just as good
hint-chances = but an estimated { $more } to win against { $less }
meter-waiting = Working out the chances…

## The review

review-title = Review
review-of = Review: { $game }
review-chart-chance = Chances with best play
review-chart-outcome = Result with best play
review-chart-points = Expected total
review-chart-estimate = Estimated chance of winning
review-split = Luck and skill
review-split-chance = How the chance to win got from the start to the result: by everyone’s dice, and by the choices.
review-split-outcome = There are no dice here. A win is 1, a draw 0 and a loss −1.
review-split-points = The start is what perfect play scores on average. The dice and the choices made the rest of the result.
review-start = Start
review-luck = Luck
review-on-paper = Written
review-lost = Own choices
review-gained = Others’ choices
review-result = Result
review-so-far = So far
review-conceded = { $name } gave away { $cost } by not playing on.
review-decisions = Decisions
review-summary = Summary
review-costliest = Costliest decisions
review-costliest-how = Tap one to try it again.
review-with-computer = Computer’s moves
review-accuracy = { $share } best moves
review-learn = Learn from my mistakes
review-turning-point = Turning point: move { $number } takes { $name } from { $before } to { $after }.
review-in-order = Everyone, in order
review-worst-of = { $name }: worst errors first
review-risked = { $grade }: the estimated chance to win falls from { $before } to { $after }
review-errors-only = Errors only
review-answers = Show better moves
review-no-decisions = Nobody has had a choice to make.
review-no-errors = Not a single error.
review-gave-away = { $grade }, gives away { $cost }
review-turned = { $grade }: { $before } → { $after }
review-for-the-win = Plays for the win: an estimated { $more } against { $less }, at a cost of { $cost } points
review-barely-for-the-win = Plays for the win, at a cost of { $cost } points
review-better = Better: { $move }
review-next = Played next: { $move }. { $verdict }.
review-try = Try again
review-try-move = Try again: move { $number }
grade-best = Best move
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder

attempt-title = Find a better move on the board
attempt-played = { $name } played: { $move }.
attempt-found = You found it!
attempt-not-yet = Not yet. Try another.
attempt-closer = Better! But there is a still better move.
attempt-next = Next
attempt-progress = { $number } of { $total }
attempt-all-done = That was the last one!
attempt-answer = The best move
attempt-show = Show me
attempt-done = Done
attempt-keys-help = Show the answer, and then why

## Why

quoted = “{ $text }”
why-ask = Why?
why-of-move = Why? Move { $number }
why-keys-hint = Why the hint’s move is best
why-waiting = Working it out…
why-better = Better
why-worse = Worse
why-lost = Against best play this is lost, whatever you do.
why-most-points = The grade’s { $lost } points are counted from { $best }, which scores the most. { $better } wins more often.
why-even = Here it makes no difference: every move is worth the same.
why-all-win =
    Every move wins here: { $better } in { $moves } { $moves ->
        [one] move
       *[other] moves
    }, and { $worse } in { $other }.

review-split-for-the-win = Points that were rightly given up to play for the win count as own choices too.
review-written = A written score has no dice to judge by, so it is neither luck nor skill.
review-no-dice = Only turns whose dice were entered can be graded.
