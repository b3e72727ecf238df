settings-title = Réglages
setting-mode = Clair ou sombre
setting-mode-system = Système
setting-mode-light = Clair
setting-mode-dark = Sombre
setting-language = Langue
setting-language-system = Système
setting-motion = Animation
setting-motion-normal = Normale
setting-motion-slow = Lente
setting-motion-fast = Rapide
setting-motion-off = Non
setting-pace = Rythme
setting-pace-usual = Normal
setting-pace-quick = Rapide
setting-pace-note = Rapide : les robots se dépêchent et, au Yams, votre premier lancer est automatique.
setting-sound = Son
setting-sound-on = Oui
setting-sound-off = Non
full-screen = Plein écran
full-screen-leave = Quitter le plein écran
setting-vibration = Vibration au lancer
setting-vibration-on = Oui
setting-vibration-off = Non
setting-meter = Afficher les chances
setting-meter-off = Non
setting-meter-on = Oui
setting-sorted = Dés du Yams
setting-sorted-off = En vrac
setting-sorted-on = Triés
setting-size = Taille du texte
setting-size-note = Dans les limites de la fenêtre.
sound-mute = Couper le son
sound-unmute = Activer le son

keycap-ctrl = Ctrl
keycap-shift = Maj
keycap-enter = Entrée
keycap-home = Début
keycap-end = Fin
keys-title = Raccourcis clavier
keys-in-every-game = Dans tous les jeux
keys-everywhere = Partout
keys-position = Faire le point avec le lecteur d’écran
keys-zoom = Texte plus grand, plus petit ou normal
keys-quit = Quitter
keys-rematch = Revanche, une fois la partie finie
keys-review = Bilan, une fois la partie finie
keys-how-to = Comment jouer
keys-fullscreen = Activer ou quitter le plein écran
keys-mute = Activer ou couper le son
keys-theme = Revenir au thème par défaut

backup-title = Parties enregistrées
backup-save = Sauvegarder
backup-restore = Restaurer
backup-note = Parties, joueurs, thèmes et réglages en un seul fichier. Restaurer les ajoute aux vôtres, sans rien effacer.
backup-kind = Sauvegarde Hotseat
backup-done-title = C’est sauvegardé
backup-done = Parties, joueurs, thèmes et réglages : tout est dans « { $file } ».
backup-download-title = Voyez vos téléchargements
file-download = Le téléchargement de « { $file } » a été demandé au navigateur.
backup-failed = La sauvegarde a échoué
restore-done-title = C’est restauré
restore-failed = La restauration a échoué
restore-added =
    { $count ->
        [one] { $count } partie ajoutée
       *[other] { $count } parties ajoutées
    }.
restore-updated =
    { $count ->
        [one] { $count } partie mise
       *[other] { $count } parties mises
    } à jour.
restore-unchanged =
    { $count ->
        [one] { $count } partie était
       *[other] { $count } parties étaient
    } déjà là.
restore-left-out = Parties illisibles, laissées de côté : { $games }.
restore-parted =
    { $count ->
        [one] { $count } partie a continué différemment sur les deux appareils : l’historique en garde les deux versions.
       *[other] { $count } parties ont continué différemment sur les deux appareils : l’historique garde les deux versions de chacune.
    } Supprimez celle qui ne doit pas compter.
restore-renamed = { $from } s’appelle maintenant { $to }.
restore-nights =
    { $count ->
        [one] { $count } soirée jeux ajoutée ou mise
       *[other] { $count } soirées jeux ajoutées ou mises
    } à jour.
restore-themes =
    { $count ->
        [one] { $count } thème ajouté
       *[other] { $count } thèmes ajoutés
    }.
restore-settings = Les réglages que vous n’aviez pas choisis ici ont été repris de la sauvegarde.
restore-nothing = La sauvegarde ne contient ni partie, ni nouveau réglage.
backup-fault-empty = Le fichier est vide.
backup-fault-too-large = Le fichier dépasse 1 Gio.
backup-fault-not-a-backup = Ce n’est pas une sauvegarde Hotseat.
backup-fault-record = Ce fichier contient une seule partie, pas une sauvegarde. Choisissez Importer dans l’historique.
backup-fault-damaged = La sauvegarde est endommagée, ou n’a pas été copiée en entier.
backup-fault-newer = La sauvegarde vient d’une version plus récente de Hotseat.
