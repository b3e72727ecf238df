arena-title = Arena
arena-blurb = Race for the best weapon, then meet and fight.
arena-classic = Classic
arena-classic-hint = A shield halves the next attack on you.
arena-riposte = Riposte
arena-riposte-hint = A shield that is hit also doubles your next attack.
arena-fair = Fair map
arena-fair-hint = Neither knight can force a win.
arena-any-deal = Any map
arena-any-deal-hint = One knight may have a forced win.
arena-expert-note = Expert makes no mistakes: on a fair map it can only be held to a draw.
arena-unfair = No fair map was found, so one knight may have a forced win.
arena-size = Cells on a side
arena-blocked = Walls
arena-blocked-usual = As usual
arena-weapons = Weapons on the map
arena-draw-after = Rounds before a draw
arena-draw-after-hint = Empty for never.
arena-never = Never

arena-lesson-1 = Take turns to move 1, 2 or 3 cells in a straight line. Walls block the way.
arena-lesson-2 = Step on a weapon, even in passing, and you swap it for yours. The number is its damage.
arena-lesson-3 = Step beside the other knight and the battle begins, with the first blow yours. If the rounds run out first, it is a draw.
arena-lesson-4 = Attack, or raise a shield that halves the next blow. Both start with 100 life, and whoever drops to 0 loses.

arena-weapon-dagger = Dagger
arena-weapon-spear = Spear
arena-weapon-sword = Sword
arena-weapon-axe = Axe
arena-weapon-hammer = Hammer

arena-map = Map
arena-wall = wall
arena-life = Life
arena-damage = { $damage } damage
arena-blows =
    { $blows ->
        [one] 1 blow to win
       *[other] { $blows } blows to win
    }
arena-rounds =
    { $rounds ->
        [0] No rounds left
        [one] Last round
       *[other] { $rounds } rounds left
    }
arena-no-limit = No round limit
arena-other-reach = Opponent’s reach
arena-reach-hidden = The opponent’s reach is hidden.
arena-in-other-reach = in the opponent’s reach
arena-tap-again = Tap again to go.
arena-prompt = Choose a marked cell.
arena-out-of-reach = { $cell } is out of reach. Choose a marked cell.
arena-route = Move to { $cell } and hold the { $weapon } ({ $damage }).
arena-route-battle = Start the battle at { $cell } with the { $weapon } ({ $damage })!
arena-attack = Attack
arena-defend = Defend
arena-defend-halves = halve the next blow
arena-defend-riposte = halve a blow, double yours
arena-shield-up = Shield up
arena-riposte-ready = Riposte ×2
arena-outcome = The battle is won with { $life } life left.
arena-outcome-draw = The rounds ran out before the knights met.

arena-event-walked = { $name } moves to { $cell }.
arena-event-swapped = Swaps the { $dropped } for the { $taken } ({ $damage }).
arena-event-met = { $name } starts the battle!
arena-event-attacked =
    { $how ->
        [riposte] { $name } ripostes for { $damage }.
       *[plain] { $name } hits for { $damage }.
    }
arena-event-hurt = { $target } has { $life } life left.
arena-event-shielded = The shield took half, and { $target } has { $life } life left.
arena-event-defended = { $name } raises a shield.
arena-event-riposte-ready = { $name }’s next attack is doubled.

arena-refusal-distance = A move is 1 to { $max } cells.
arena-refusal-off-the-map = That move leaves the map.
arena-refusal-blocked = There is a wall at { $cell }.
arena-refusal-past-the-battle = The move has to end at { $cell }, where the battle begins.
arena-refusal-no-battle-yet = The battle has not begun.
arena-refusal-in-battle = The battle has already begun.
arena-refusal-shield-up = The shield is already up.

arena-keys-cursor = Point at a cell
arena-keys-move = Move there
arena-left = { $cells } left
arena-right = { $cells } right
arena-up = { $cells } up
arena-down = { $cells } down
arena-underfoot = underfoot
arena-position-held = holding the { $weapon } ({ $damage })
arena-position-life = { $life } life
arena-position-walls = Walls nearby: { $cells }.
arena-position-reach = In reach: { $cells }.

arena-plan-walk = Move to { $to }
arena-plan-attack = Attack
arena-plan-defend = Defend
