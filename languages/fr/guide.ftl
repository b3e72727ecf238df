guide-title = Essayer
guide-help = Quelques tours guidés. Une seule commande est active à la fois : appuyez sur Entrée, ou choisissez Ignorer.
guide-skip = Ignorer
guide-play = Jouer
