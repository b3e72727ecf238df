level-person = Humain
level-computer = Ordinateur
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-expert = Expert
robot-easy = Pip
robot-medium = Bolt
robot-hard = Titan
robot-expert = Zenith
hand-over-title = Passer le relais à l’ordinateur
hand-over-text = L’ordinateur peut remplacer quelqu’un qui doit partir, puis lui rendre sa place. Sa partie compte alors comme jouée avec aide.
hand-over-seat = Qui joue pour { $name }
hand-over-newcomer = Qui prend la place ?
hand-over-yes = Continuer
faces-title =
    { $count ->
        [1] Qu’indique le dé ?
       *[other] Qu’indiquent les dés ?
    }
faces-title-computer =
    Lancez { $count ->
        [one] { $count } dé
       *[other] { $count } dés
    } pour { $name }
faces-which = { $name } garde { $kept }. Relancez { $thrown }.
faces-so-far =
    { $count ->
        [1] Saisissez sa face.
       *[other] Saisissez les faces : { $given } sur { $count }.
    }
faces-entered = Saisi : { $faces }. Encore { $left }.
faces-keys = Les touches 1 à 6 marchent aussi.
faces-correct = Effacer le dernier
faces-owed = L’ordinateur attend qu’on lance ses dés.
faces-enter = Saisir le lancer

turn-of = { $name } joue
table-help = W fait le point sur la partie, et le point d’interrogation donne la liste des touches.
position-score = { $name } : { $score }.
table-menu = À vous de jouer
table-more = Menu
table-undo = Annuler
table-redo = Rétablir
table-tap-to-skip = Abréger
pace-offer = Plus vite
pace-is-quick = Le rythme est maintenant rapide. Il se change dans les réglages.
undone = Coup annulé : { $move }
erase-title = Effacer les tours annulés ?
erase-text = Continuer d’ici efface les tours joués ensuite par { $names }.
erase-correct = Pour changer un seul score sans les perdre, rétablissez-les, puis corrigez ce score.
erase-yes = Les effacer
erase-no = Les rétablir
picture-kind = Image
picture-saved = L’image est enregistrée.
undo-roll-title = Revenir sur ce lancer ?
help-marks = Pour { $name }, la partie comptera comme jouée avec aide : ni record, ni médaille.
undo-roll-again = Les dés ressortiront pareils.
undo-roll-yes = Oui, revenir
concede-ask = Abandonner
concede-or-draw = Abandonner ou convenir d’un nul
concede-title = Finir la partie maintenant ?
concede-text = Le résultat comptera. Annuler ce coup rouvre la partie.
concede-resign = { $names } abandonne
concede-draw = { $names } font match nul
concede-play-on = Continuer
log-title = Coups
log-empty = Personne n’a encore joué.
ending-winners =
    { $count ->
        [0] Match nul
        [1] { $names } gagne !
       *[other] { $names } gagnent ex æquo !
    }
ending-shared = Ex æquo !
ending-alone = Terminé, { $name } !
ending-tally = Victoires
ending-places = Places
ending-place = Place { $place } : { $name }, { $score }.
ending-family-best = { $name } bat le record de la famille : { $score }, contre { $before } !
ending-personal-best = { $name } bat son record : { $score }, contre { $before } !
ending-more-bests = Record personnel aussi pour { $names }.
ending-keys = Appuyez sur N pour rejouer, ou sur V pour le bilan.
ending-return-key = R lance le match retour.
ending-return-match = Match retour
ending-same-deal = même carte, côtés inversés
ending-new-deal = autre carte
ending-rematch =
    { $players ->
        [1] Rejouer
       *[other] Revanche
    }

result-title = Résultat
result-winner = Victoire
result-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
result-medal = Une médaille pour { $name } : première victoire contre { $robot } !
result-next-robot = Ensuite : { $robot }
result-best-moment = Meilleur moment
result-chance-rose = Les chances de gagner sont passées de { $before } à { $after }.
result-expected-rose = Le total attendu est passé de { $before } à { $after }.
result-accuracy = { $share } de meilleurs coups sur la partie.
