pig-title = Pig
pig-blurb = Roll as often as you dare, but a 1 takes it all.
pig-target = Score to win
pig-format = To { $target }
pig-handicap = Opening score, up to { $max }
pig-glance = Roll to add to your turn, and hold to bank it. A 1 loses the turn’s points. The first to { $target } wins.
pig-head-start = Head start for the second seat
pig-head-start-hint = 4 makes a game of two to 100 even. It stays with the seat: to help a person, give a handicap.

pig-lesson-1 = Roll the die. A 2 to 6 adds to your total for this turn, and you may roll again.
pig-lesson-2 = Roll a 1, and this turn’s points are gone. The next player takes over.
pig-lesson-3 = Hold to put this turn’s points in the bank, where they are safe, and pass the die.
pig-lesson-4 = Reach the target, usually 100, and you win at once. There is no need to hold.

pig-roll = Roll dice
pig-hold = Hold
pig-hold-gives = for a score of { $score }
pig-turn-total = This turn
pig-position = { $points } this turn.
pig-sketch = at { $own } to { $other }
pig-die = The die shows { $face }
pig-die-unrolled = The die has not been rolled
pig-opening = The first to { $target } wins.
pig-needs = { $points } to go
pig-at-risk = +{ $points } at risk
pig-lost = { $points } lost
pig-winner = Winner!
pig-track = { $score } of { $target } in the bank, and { $risk } at risk
pig-outcome = The final score is { $high } to { $low }.
pig-outcome-lead = Ahead by { $lead } at the finish.

pig-event-rolled = { $name } rolls a { $face }: { $turn_total } this turn.
pig-event-rolled-one =
    { $lost ->
        [0] { $name } rolls a 1, and the turn passes.
       *[other] { $name } rolls a 1 and loses { $lost } points.
    }
pig-event-held = { $name } holds { $points }, for a score of { $score }.
pig-event-reached = { $name } reaches { $score }!

pig-refusal-nothing-to-hold = There is nothing to hold before the first roll.

pig-plan-roll = Roll
pig-plan-hold = Hold
pig-enter-face = Roll your die. What came up?
pig-keys-face = Enter the face of a real die

pig-write = Write turn
pig-write-detail = its total, or a bust
pig-write-title = { $name }: this turn
pig-bust = Bust
pig-keys-write = Write a whole turn, with a real die
pig-event-corrected = Corrected: { $name } has { $score }, not { $before }.
pig-refusal-cannot-total = This turn can only be a bust, or total { $scores }.
pig-refusal-too-high = As the game stands, that score can be at most { $max }.

## Reasons

pig-why-odds = Out of six rolls, one loses your { $at_risk } and the other five gain { $to_gain } together.
pig-why-gain = You have more to gain than to lose: at { $score } against { $rival }, roll until this turn has { $total }.
pig-why-gain-to-the-end = You have more to gain than to lose: at { $score } against { $rival }, roll all the way to { $target }.
pig-why-risk =
    That is not worth the risk: at { $score } against { $rival }, { $when ->
        [now] hold now
       *[from] hold as soon as this turn has { $total }
    }.
pig-why-finish = But at { $score } against { $rival }, your best chance is to roll all the way to { $target } now.
pig-why-chase = But at { $score } against { $rival } you must catch up, so roll until this turn has { $total }.
pig-why-stretch = But a bigger turn now can save you a whole turn later: at { $score } against { $rival }, roll until this turn has { $total }.
pig-why-lead =
    But at { $score } against { $rival } you have a lead to look after, so { $when ->
        [now] hold now
       *[from] hold as soon as this turn has { $total }
    }.
pig-why-share =
    But this turn has already taken you far enough: at { $score } against { $rival }, { $when ->
        [now] hold now
       *[from] hold as soon as this turn has { $total }
    }.
pig-why-at-risk = { $at_risk } at risk
pig-why-to-gain = { $to_gain } to gain, all five together
pig-why-policy = The best move at { $score } against { $rival }, by this turn’s total
pig-why-now = Now { $at_risk }

pig-spot-holding-early = Holding too early
pig-spot-not-pushing = Not pushing when the score calls for it
pig-spot-rolling-too-long = Rolling too long
pig-puzzle-blurb = Roll or hold, when the score matters.

## Set positions

pig-edit-score = Score: { $name }
pig-refusal-score = Player { $seat }’s score must be from 0 to { $max }.
pig-refusal-turn-total = This turn’s total must be a whole number from 0 to { $max }, short of a win.
pig-refusal-total-of-one = A turn cannot total 1, since a 1 ends the turn.
