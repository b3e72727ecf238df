theme-title = Thème
theme-dark = sombre seul
theme-light = clair seul
theme-all = Les { $count } thèmes
theme-is-dark = Ce thème n’existe qu’en sombre.
theme-is-light = Ce thème n’existe qu’en clair.
theme-add = Ajouter le vôtre
theme-kind = Feuille de style Bootstrap
theme-way-back = Si un thème rend l’écran illisible, { $keys } rétablit le thème par défaut.
theme-way-back-web = Si un thème rend l’écran illisible, ajoutez #default-theme à la fin de l’adresse.
theme-remove = Supprimer le thème { $name }
theme-remove-text = Il quitte la galerie. Son fichier d’origine reste intact.
theme-trial-title = Garder ce thème ?
theme-trial =
    Si vous ne le gardez pas, le thème précédent revient dans { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }.
theme-keep = Le garder
theme-go-back = Revenir
theme-refused = Le thème n’a pas été ajouté
theme-fault-unreadable = Impossible de lire le fichier.
theme-fault-too-large = Le fichier dépasse 2 Mio.
theme-fault-not-css = Ce n’est pas un fichier CSS.
theme-fault-not-bootstrap = Ce n’est pas une feuille de style Bootstrap 5 : le fichier ne définit aucune variable --bs- de Bootstrap.
