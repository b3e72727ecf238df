coach-win = Victoire
coach-draw = Nul
coach-loss = Défaite
coach-to-win = { $chance } de victoires
coach-expected = { $points } en moyenne
coach-holds = assure le nul
coach-wins-in =
    gagne en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
coach-loses-in =
    perd en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }

coach-title = Coach
hint-ask = Conseil
hint-title = Un conseil ?
hint-review-is-free = Le bilan d’après-partie, lui, ne coûte rien.
hint-yes = Voir le conseil
hint-best = Meilleur coup
hint-lost-anyway = Perdu de toute façon. Pour tenir le plus longtemps
hint-most-points = Le plus de points
hint-next = Second choix
hint-avoid =
    { $count ->
        [one] À éviter
       *[other] { $count } coups à éviter, dont
    }
hint-if-stopping = Sans relancer
hint-if-final-dice = Sans relancer
hint-for-the-win = Pour la victoire
hint-less = { $cost } de moins
hint-estimated = environ { $worth }
coach-estimates = Avec autant de joueurs, les chiffres sont des estimations.
hint-as-good = aussi bon
hint-chances = mais environ { $more } de victoires contre { $less }
meter-waiting = Calcul des chances…

review-title = Bilan
review-of = Bilan : { $game }
review-chart-chance = Chances en jouant au mieux
review-chart-outcome = Résultat en jouant au mieux
review-chart-points = Total attendu
review-chart-estimate = Chances de gagner estimées
review-split = Chance et talent
review-split-chance = Ce qui a fait évoluer les chances de gagner, du départ au résultat : les dés de chacun, et les choix.
review-split-outcome = Ici, pas de dés. Une victoire vaut 1, un nul 0 et une défaite −1.
review-split-points = Le départ est le score moyen d’un jeu parfait. Les dés et les choix ont fait le reste.
review-start = Départ
review-luck = Chance
review-on-paper = Noté
review-lost = Ses choix
review-gained = Choix adverses
review-result = Résultat
review-so-far = Actuel
review-conceded = { $name } a cédé { $cost } en arrêtant la partie.
review-decisions = Décisions
review-summary = Résumé
review-costliest = Les pires choix
review-costliest-how = Touchez pour rejouer.
review-with-computer = Coups des robots
review-accuracy = Meilleurs coups : { $share }
review-learn = Revoir mes erreurs
review-turning-point = Tournant au coup { $number }. { $name } : { $before } → { $after }.
review-in-order = Tous, dans l’ordre
review-worst-of = { $name } : les pires d’abord
review-risked = { $grade } : les chances de gagner estimées tombent de { $before } à { $after }
review-errors-only = Erreurs seules
review-answers = Voir les meilleurs coups
review-no-decisions = Personne n’a eu de choix à faire.
review-no-errors = Pas la moindre erreur.
review-gave-away = { $grade }, coûte { $cost }
review-turned = { $grade } : { $before } → { $after }
review-for-the-win = Vise la victoire : environ { $more } contre { $less }, au prix de { $cost } pt
review-barely-for-the-win = Vise la victoire, au prix de { $cost } pt
review-better = Mieux : { $move }
review-next = Coup suivant : { $move }. { $verdict }.
review-try = Réessayer
review-try-move = Réessayer : coup { $number }
grade-best = Meilleur coup
grade-inaccuracy = Imprécision
grade-mistake = Erreur
grade-blunder = Gaffe

attempt-title = Trouvez un meilleur coup
attempt-played = { $name } a joué : { $move }.
attempt-found = Bien trouvé !
attempt-not-yet = Pas encore. Essayez autre chose.
attempt-closer = C’est mieux, mais pas l’idéal.
attempt-next = Suivant
attempt-progress = { $number } sur { $total }
attempt-all-done = C’était la dernière !
attempt-answer = Le meilleur coup
attempt-show = Solution
attempt-done = Terminé
attempt-keys-help = Voir la solution, puis l’explication

quoted = « { $text } »
why-ask = Pourquoi ?
why-of-move = Pourquoi ? Coup { $number }
why-keys-hint = Pourquoi le coup conseillé est le meilleur
why-waiting = Calcul en cours…
why-better = Mieux
why-worse = Moins bien
why-lost = Face à un jeu parfait, c’est perdu quoi que vous fassiez.
why-most-points = L’écart de { $lost } pt se compte par rapport à { $best }, qui rapporte le plus. { $better } gagne plus souvent.
why-even = Ici, peu importe : tous les coups se valent.
why-all-win =
    Ici, tout gagne : { $better } en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }, et { $worse } en { $other }.

review-split-for-the-win = Les points sacrifiés à raison pour viser la victoire comptent aussi dans « Ses choix ».
review-written = Un score noté sans ses dés ne peut pas être jugé : ce n’est ni de la chance, ni du talent.
review-no-dice = Seuls les tours dont les dés ont été saisis sont évalués.
