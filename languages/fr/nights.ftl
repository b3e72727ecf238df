night-title = Soirée jeux
night-blurb = Plusieurs jeux, un classement, un podium.

night-games = Jeux
night-game-number = Jeu { $number }
night-add = Ajouter un jeu
night-remove = Retirer le jeu { $number }
night-scoring = À chaque jeu, un point par joueur classé derrière vous, et un demi par ex æquo.
night-knock-out-note = { $game } : en duels, par élimination directe.
night-start = Lancer la soirée

night-standings = Classement
night-ending-keys = Appuyez sur N pour le classement, ou sur V pour le bilan.
night-moved-up = En hausse, depuis la place { $before }
night-moved-down = En baisse, depuis la place { $before }
night-next = À suivre : { $game }
night-in-play = En cours : { $game }
night-under-way = Cette partie a commencé.
night-play = Jouer : { $game }
night-continue = Continuer : { $game }
night-starts = { $name } commence.
night-pair = { $first } affronte { $second }.
night-after-draw = { $first } et { $second } ont fait match nul et rejouent avec les règles du tournoi, sans nul possible.
night-first-stage = Premier tour
night-semi-finals = Demi-finales
night-final = Finale
night-bye = exempt
night-undecided = à venir
night-won = Victoire
night-not-counted = ne compte pas
night-end = Finir la soirée
night-end-title = Finir la soirée maintenant ?
night-end-text = Les points déjà gagnés font le classement. Une partie ou un tableau inachevés n’en rapportent pas.
night-points =
    { $points } { $count ->
        [one] point
       *[other] points
    }

night-winners =
    { $count ->
        [0] La soirée a été écourtée
        [1] { $names } remporte la soirée !
       *[other] { $names } remportent la soirée !
    }
night-another = Autre soirée
night-kept = La soirée reste dans l’historique.
awards-title = Trophées
awards-waiting = Examen des parties pour les trophées…
award-best-played = Plus beau jeu
award-best-played-why = A joué le meilleur coup { $best } fois sur { $decisions }.
award-luckiest = Main heureuse
award-luckiest-points = { $game } : les dés lui ont offert { $luck } points.
award-luckiest-chance = { $game } : les dés lui ont souri. Un seul lancer a fait passer ses chances de { $before } à { $after }.
award-comeback = Plus belle remontée
award-comeback-why = { $game } : une victoire, après n’avoir eu que { $chance } de chances.
