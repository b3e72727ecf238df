arena-title = Arena
arena-blurb = Race for the best weapon, then fight: classic or tournament.
arena-rules-classic = Classic
arena-about-classic = Pure skill, with no dice.
arena-rules-tournament = Tournament
arena-about-tournament = Race to the middle, then risk a swing.
arena-rules-skills = Tournament with skills
arena-plain-shield = Plain shield
arena-plain-shield-hint = A shield halves the next attack on you.
arena-riposte = Riposte
arena-riposte-hint = A shield that is hit also doubles your next attack.
arena-battle-options = Battle
arena-skills = Weapon skills
arena-skills-hint = Each weapon can do something that no other can.
arena-no-skills = Plain weapons
arena-no-skills-hint = Weapons differ only by their damage.
arena-fair = Fair map
arena-fair-classic = Neither knight can force a win.
arena-fair-tournament = Both knights have a good chance.
arena-any-deal = Any map
arena-any-deal-hint = One knight may be far ahead from the start.
arena-expert-note = Expert makes no mistakes: on a fair map it can only be held to a draw.
arena-unfair = No fair map was found, so one knight may be far ahead.
arena-size = Cells on a side
arena-blocked = Walls
arena-blocked-usual = As usual
arena-weapons = Weapons on the map
arena-draw-after = Rounds before a draw
arena-draw-after-hint = Empty for never.
arena-trumpet-after = Rounds before the trumpet
arena-never = Never

arena-lessons-both = In every game
arena-handicap = More life, up to { $max }
arena-glance-classic = Walk up to 3 cells in a line, and pick up a stronger weapon. Step beside the other knight to fight: you strike first.
arena-glance-tournament = Walk up to 3 cells in a line, for a strong weapon and the middle. When the trumpet sounds, the knight nearer the middle strikes first.
arena-glance-skills = Walk up to 3 cells in a line, for a weapon and the middle. Each weapon has a skill: tap one to see it.
arena-lesson-walk = Take turns to move 1, 2 or 3 cells in a straight line. Walls block the way.
arena-lesson-swap = Step on a weapon, even in passing, and you swap it for yours. The number is its damage.
arena-lesson-contact = Step beside the other knight to start the battle and strike first. Both have 100 life, and whoever drops to 0 loses.
arena-lesson-shield = Attack for your weapon’s damage, or defend: a shield halves the next attack on you.
arena-lesson-riposte = If you turn on Riposte, a shield that is hit also doubles your next attack.
arena-lesson-draw = If the rounds run out before the knights meet, it is a draw.
arena-lesson-trumpet = When the rounds run out, the trumpet starts the battle. Whoever is nearer the sandy middle strikes first, and in a tie whoever began. On a cell marked “!” you can be attacked before that.
arena-lesson-swing = An attack always hits. A swing rolls a die: 4, 5 or 6 deals double, even past a shield, and 1, 2 or 3 misses.
arena-lesson-fourfold = Defend, and your shield halves an attack. Your next blow is doubled, so a swing deals four times as much, or nothing.
arena-lesson-duel = Dagger against dagger is a duel: every blow counts three times.
arena-lesson-charge = The spear always strikes first. After Defend it deals four times as much, not twice. It beats the axe.
arena-lesson-parry = The sword’s shield halves a swing too. It beats the spear.
arena-lesson-sweep = The axe’s swing hits on a 3 too. It beats the hammer.
arena-lesson-smash = No shield softens the hammer. It beats the sword.

arena-weapon-dagger = Dagger
arena-weapon-spear = Spear
arena-weapon-sword = Sword
arena-weapon-axe = Axe
arena-weapon-hammer = Hammer
# The weapons in the middle of a sentence. A language may put the article here, if it goes by the weapon.
arena-word-dagger = dagger
arena-word-spear = spear
arena-word-sword = sword
arena-word-axe = axe
arena-word-hammer = hammer
arena-skill-duel = ×3 against a dagger
arena-call-duel = Duel!
arena-skill-charge = First blow, ×4 after Defend
arena-call-charge = Charge!
arena-skill-parry = Its shield halves swings too
arena-call-parry = Parry!
arena-skill-sweep = Swings hit on a 3 too
arena-call-sweep = Sweep!
arena-skill-smash = Smashes through shields
arena-call-smash = Smash!

arena-map = Map
arena-wall = wall
arena-life = Life
arena-damage = { $damage } damage
arena-blows =
    { $blows ->
        [one] 1 blow to win
       *[other] { $blows } blows to win
    }
arena-attacks =
    { $blows ->
        [one] 1 attack to win
       *[other] { $blows } attacks to win
    }
arena-rounds =
    { $rounds ->
        [0] No rounds left
        [one] Last round
       *[other] { $rounds } rounds left
    }
arena-trumpet-in =
    { $rounds ->
        [0] The rounds are over
        [one] Last round, then the trumpet
       *[other] { $rounds } rounds to the trumpet
    }
arena-first = First blow:
arena-middle = the middle
arena-steps =
    { $steps ->
        [0] In the middle
        [one] 1 step from the middle
       *[other] { $steps } steps from the middle
    }
arena-no-limit = No round limit
arena-other-reach = Opponent’s reach
arena-reach-hidden = The opponent’s reach is hidden.
arena-in-other-reach = in the opponent’s reach
arena-tap-again = Tap again to go.
arena-prompt-classic = Choose a marked cell.
arena-prompt-tournament = Get a good weapon, and get near the middle.
arena-prompt-last = Your last move! Be nearer the middle.
arena-out-of-reach = That is out of reach. Choose a marked cell.
arena-route = You will hold the { $weapon } ({ $damage }).
arena-route-battle = Start the battle with the { $weapon } ({ $damage })!
arena-route-exposed = With the { $weapon } ({ $damage }), open to attack!
arena-route-weaker = Careful: only the { $weapon } ({ $damage })!
arena-weapon-with-skill = { $weapon } ({ $damage }): { $skill }.
arena-route-first = If the trumpet sounded then, { $name } would strike first.
arena-route-trumpet = Then the trumpet sounds, and { $name } strikes first.
arena-attack = Attack
arena-attack-odds = { $damage } damage, for sure
arena-swing = Swing
arena-swing-odds = { $damage } damage on a { $faces } ({ $odds })
arena-about-roll = { $name } swings: { $odds }.
arena-defend = Defend
arena-defend-halves = halve the next blow
arena-defend-riposte = halve a blow, double yours
arena-defend-doubles =
    { $guard ->
        [nothing] {""}
        [everything] halve any blow,{" "}
       *[attacks] halve an attack,{" "}
    }your next blow ×{ $factor }
arena-play-out = Play it out
arena-doubled = Next blow ×{ $factor }
arena-shield-up = Shield up
arena-riposte-ready = Riposte ×2
arena-outcome = The battle is won with { $life } life left.
arena-outcome-draw = The rounds ran out before the knights met.

arena-event-walked = { $name } moves to { $cell }.
arena-event-swapped = Swaps the { $dropped } for the { $taken } ({ $damage }).
arena-event-met = { $name } starts the battle!
arena-event-charged = But { $name } has the spear, and takes the first blow!
arena-event-attacked =
    { $how ->
        [riposte] { $name } ripostes for { $damage }.
        [doubled] { $name } lands a doubled attack for { $damage }.
       *[plain] { $name } hits for { $damage }.
    }
arena-event-hurt = { $target } has { $life } life left.
arena-event-shielded = The shield took half, and { $target } has { $life } life left.
arena-event-defended = { $name } raises a shield.
arena-event-riposte-ready = { $name }’s next attack is doubled.
arena-event-wound-up = { $name } raises a shield, and the next blow will be { $factor ->
        [4] fourfold
       *[2] doubled
    }.
arena-event-trumpet = The trumpet sounds, and the knights march to the middle! { $name } was nearer, and strikes first.
arena-event-trumpet-tie = The trumpet sounds, and the knights march to the middle! They were equally near, so { $name }, who began the game, strikes first.
arena-event-miss = { $name } swings, rolls a { $face } and misses!
arena-event-hit = { $name } swings, rolls a { $face } and hits for { $damage }!
arena-event-fourfold = { $name } swings, rolls a { $face } and lands a fourfold blow for { $damage }!
arena-event-resigned = { $name } resigns.
arena-event-played-out = The battle is played out to its end.
arena-event-draw-agreed = The knights agree a draw.

arena-shout-trumpet = To battle!
arena-shout-miss = Miss!
arena-shout-fourfold = Fourfold!
arena-news-trumpet = { $name } was nearer, and strikes first!
arena-news-tie = A tie! { $name } began the game, so strikes first.
arena-news-charged = { $name } has the spear, and strikes first!
arena-news-attacked = { $name } attacks for { $damage }.
arena-news-shielded = { $name } hits the shield for { $damage }.
arena-news-defended = { $name } defends, and winds up a { $factor ->
        [4] fourfold
       *[2] double
    } blow…
arena-news-miss = { $name } swings and misses!
arena-news-hit = { $name } swings and hits for { $damage }!
arena-news-fourfold = { $name } lands a fourfold blow for { $damage }!

arena-refusal-distance = A move is 1 to { $max } cells.
arena-refusal-off-the-map = That move leaves the map.
arena-refusal-blocked = There is a wall at { $cell }.
arena-refusal-past-the-battle = The move has to end at { $cell }, where the battle begins.
arena-refusal-no-battle-yet = The battle has not begun.
arena-refusal-in-battle = The battle has already begun.
arena-refusal-shield-up = The shield is already up.
arena-refusal-in-tournament-battle = The battle has already begun.
arena-refusal-no-swing = Only the tournament rules have a swing.
arena-refusal-no-draws = The tournament rules have no draws.
arena-refusal-not-decided = The die can still decide this battle.

arena-keys-swing = Swing, in a tournament
arena-keys-play-out = Play out a battle whose result is certain
arena-keys-return-match = Return match, once the game is over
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
arena-position-middle = The middle is { $cells }: { $way }.
arena-position-first = If the trumpet sounded now, { $name } would strike first.
arena-position-reach = In reach: { $cells }.

arena-plan-walk = Move to { $to }
arena-plan-attack = Attack
arena-plan-defend = Defend
arena-plan-swing = Swing
arena-plan-concede = End the game

## Reasons

arena-why-line =
    After { $side ->
        [better] { $better }
       *[worse] { $worse }
    }, your { $own } meets their { $other } and { $first ->
        [you] you strike
       *[they] they strike
    } first{ $moral ->
        [punished] , so you lose
        [wins] , so you win
        [own-weapon] : you are better off with the { $wanted }
        [other-weapon] : you are better off facing the { $wanted }
        [first-blow] : that first blow counts most
       *[none] {""}
    }.
arena-why-no-battle =
    After { $side ->
        [better] { $better }
       *[worse] { $worse }
    }, neither knight can force a win.
arena-why-alike = { $worse } ends the same way.
arena-why-finishes = An attack cannot miss, and its { $damage } ends the battle.
arena-why-ahead = With plain attacks you need { $own } to win, and they need { $other }. It is your turn, so the sure { $damage } keeps you ahead.
arena-why-sure-blow = An attack cannot miss. It leaves them only { $leaves }, which makes your later blows count.
arena-why-knockout = A swing that hits deals { $damage } and wins at once. No other move can do that.
arena-why-past-the-shield = Their shield halves an attack but not a swing, which deals { $damage } if it hits.
arena-why-behind = With plain attacks you need { $own } to win and they need only { $other }, so you have to gamble. A swing deals { $damage } if it hits.
arena-why-big-blow = A swing that hits deals { $damage } and leaves them only { $leaves }, which is worth the risk.
arena-why-survives = Their next attack would deal { $unshielded } and beat you. Behind a shield you take only { $reply }.
arena-why-shield = A shield cuts their next attack from { $unshielded } to { $reply }, and your own attack after it will deal { $damage }.
arena-why-riposte = A shield cuts their next attack from { $unshielded } to { $reply }, and your riposte to it will deal { $damage }.
arena-why-waits = It pays to wait behind your shield: their attack deals only { $reply }, and your own after it will deal { $damage }.
arena-why-winds-up = No shield softens their hammer, but it is worth the { $reply }: your own attack after it will deal { $damage }.
arena-why-you = You
arena-why-they = They
arena-why-first-blow = First blow
arena-why-hits = Hits
arena-why-their-life = Their life
arena-why-next-attack = Your next attack
arena-why-reply = Their attack

arena-spot-walking-into-danger = Walking into danger
arena-spot-missing-wins = Missing a win
arena-spot-losing-the-weapons = Losing the race for the weapons
arena-spot-losing-the-first-blow = Giving away the first blow
arena-spot-swinging-too-much = Swinging too much
arena-spot-swinging-too-little = Swinging too little
arena-spot-misusing-the-shield = Misjudging the shield
arena-puzzle-blurb = Find the win in 3 moves.

## Set positions

arena-edit-palette = What to put on the map
arena-edit-wall = Wall
arena-edit-erase = Eraser
arena-edit-width = Columns
arena-edit-height = Rows
arena-edit-rounds = Rounds left
arena-edit-weapon = Weapon
arena-edit-shield = Shield up
arena-edit-riposte = Next blow doubled
arena-edit-deal = New map
arena-edit-clear = Clear
arena-edit-save = Save as a map file
arena-edit-saved = The map has been saved.
arena-map-kind = Hotseat map
arena-refusal-size = A map has { $min } to { $max } cells on each side.
arena-refusal-outside = { $cell } is off the map. Move the knight who stands there.
arena-refusal-in-a-wall = { $cell } is a wall, so nothing can stand or lie there.
arena-refusal-same-cell = Both knights stand on { $cell }.
arena-refusal-cut-off = Walls cut { $cell } off from the rest of the map.
arena-refusal-twice = There is only one { $weapon }, in a hand or on the ground.
arena-refusal-daggers = Each knight began with a Dagger, so there are 2 or 3 of them, in hand or on the ground. Here there are { $count }.
arena-refusal-life = Player { $seat }’s life must be from 1 to { $max }.
arena-refusal-before-the-battle = Until the knights stand side by side, they have their full life and no shield.
arena-refusal-no-ripostes = Under these rules no blow is doubled.
arena-refusal-rounds = The rounds left must be from 0 to { $max }.
arena-refusal-not-an-opening = A map file holds the start of a game: the knights stand apart, and on no weapon.
