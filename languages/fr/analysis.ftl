analysis-title = Analyse
analysis-open = Analyser cette position
analysis-board = Plateau d’analyse
analysis-blurb = Créez une position et voyez ce que vaut chaque coup.
analysis-moves = Chaque coup
analysis-only-move = Le seul coup
analysis-edit = Modifier
analysis-play-on = Continuer
analysis-play-on-text = Choisissez qui joue à partir d’ici. La partie est enregistrée, mais reste hors statistiques.
error-bad-address = La position est incomplète dans l’adresse. Le lien a-t-il été copié en entier ?

edit-title = Créer une position
edit-analyse = Analyser
edit-rules = Règles
edit-to-move = Qui joue
